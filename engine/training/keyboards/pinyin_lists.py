"""Build the pinyin dictionary from jieba's counts, pypinyin's readings and the project's own Chinese."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping
from functools import cache
from importlib.resources import files
from itertools import pairwise, product
from math import prod
from pathlib import Path

import jieba
import regex
from pypinyin import Style, lazy_pinyin, pinyin
from pypinyin.constants import PHRASES_DICT

from engine.keyboards.pinyin_words import LONGEST_WORD, NUMBER, START, cost_of
from engine.languages import language
from engine.training.keyboards.words import inflected, prose_sentences, wording_samples, words_in

GENERAL_WORDS = 98_000
SCHOOL_SHARE = 0.6  # of a word's probability, the rest being jieba's
WORDING_WEIGHT = 0.15  # wordings repeat their phrases far more than prose does
LEXICON_COUNT = 1.0
TERM_COUNT = 15  # the terms of school mathematics, which stories seldom use and teachers often do
TERMS = Path(__file__).with_name("school_terms.txt")
DISCOUNT = 0.6  # taken from each count: a word that was seen once may well be chance
NAME_COUNT = 8  # for the first name of a list, which is the most usual; the nth gets an nth of it
NUMERALS, NUMERAL_COUNT = "一二两三四五六七八九十几", 30
COMMON_READING = 0.08
RARE = 0.001  # jieba also counts traditional characters, which belong at the end of a list
HAN = regex.compile("[一-鿿]+")
_SYLLABLE = regex.compile("[a-z]*[aeiouv][a-z]*")


@cache
def general_counts() -> Counter[str]:
    lines = (files("jieba") / "dict.txt").read_text(encoding="utf-8").splitlines()
    rows = (line.split() for line in lines)
    return Counter(
        {word: int(count) for word, count, _ in rows if HAN.fullmatch(word) and len(word) <= LONGEST_WORD}
    )


def _lexicon_words() -> set[str]:
    chinese = language("zh")
    words = {person.name for region in chinese.lexicon["names"] for person in chinese.people(region)}
    words |= {word for noun in chinese.nouns.values() for word in chinese.spellings(noun)}
    words |= {*chinese.lexicon["school_words"].split(), *chinese.lexicon["numbers"]["units"].split()}
    return {word for word in words if HAN.fullmatch(word) and len(word) <= LONGEST_WORD}


def _school_text() -> Iterator[tuple[list[str], float]]:
    """Each sentence as words, with its weight. A number is `NUMBER`, a mark `START`, and a gap empty."""
    tokenizer = jieba.Tokenizer()
    for word in sorted(_lexicon_words() - set(general_counts())):
        tokenizer.add_word(word)

    def named(token: str) -> str:
        if HAN.fullmatch(token):
            return token
        return NUMBER if token[-1].isdigit() else "" if token == "_" or token.isalpha() else START

    # Counted nouns show which measure words follow a number.
    counted = sorted({text for text in inflected("zh") if text.startswith("5") and words_in(text)})
    sources = (
        (prose_sentences("zh"), 1.0),
        (wording_samples("zh"), WORDING_WEIGHT),
        (counted, WORDING_WEIGHT),
    )
    for sentences, weight in sources:
        for sentence in sentences:
            yield [START, *map(named, tokenizer.cut(sentence, HMM=False))], weight


@cache
def _character_readings() -> Mapping[str, Mapping[str, float]]:
    """Each character's share of each reading, by the words that it stands in."""
    seen: defaultdict[str, Counter[str]] = defaultdict(Counter)
    for word, count in general_counts().items():
        if word in PHRASES_DICT:
            for character, syllable in zip(word, lazy_pinyin(word), strict=True):
                seen[character][syllable] += count
    shares = {}
    for character in {character for word in general_counts() for character in word} | set(
        "".join(_lexicon_words())
    ):
        usual, *others = pinyin(character, Style.NORMAL, heteronym=True)[0]
        counts = seen[character]
        share = {each: counts[each] / (2 * counts.total()) for each in others if counts[each]}
        share[usual] = 1 - sum(share.values())
        shares[character] = {each: part for each, part in share.items() if _SYLLABLE.fullmatch(each)}
    return shares


def readings(word: str) -> dict[tuple[str, ...], float]:
    """A word's spellings and their shares. Where pypinyin must guess (边长), each usual one counts."""
    characters = _character_readings()
    if not all(map(characters.get, word)):
        return {}
    found: dict[tuple[str, ...], float] = {}
    if len(word) == 1:
        found = {(syllable,): share for syllable, share in characters[word].items()}
    else:
        if word not in PHRASES_DICT:
            common = [
                [each for each in characters[char].items() if each[1] >= COMMON_READING] for char in word
            ]
            found = {tuple(s for s, _ in way): prod(share for _, share in way) for way in product(*common)}
        found[tuple(lazy_pinyin(word))] = 1
    # People type üe after l and n as ue as well as ve.
    return found | {tuple(each.replace("ve", "ue") for each in way): share for way, share in found.items()}


def _simplified(word: str) -> bool:
    return all(character.encode("gb2312", "ignore") for character in word)


def _discounted(count: float) -> float:
    return max(count - DISCOUNT, count * (1 - DISCOUNT))


def _word_lines(chances: Mapping[str, float]) -> str:
    filed: defaultdict[str, list[tuple[int, str, str]]] = defaultdict(list)
    syllables: set[str] = set()
    for word, chance in chances.items():
        for spelling, share in readings(word).items():
            if all(map(_SYLLABLE.fullmatch, spelling)):
                syllables.update(spelling)
                endings = "'".join(each[1:] for each in spelling) or "'"
                filed["".join(each[0] for each in spelling)].append((cost_of(chance * share), word, endings))
    lines = (
        f"{initials}\t{' '.join(f'{word} {endings} {cost}' for cost, word, endings in sorted(entries))}"
        for initials, entries in sorted(filed.items())
    )
    return "\n".join([" ".join(sorted(syllables)), *lines, ""])


def _pair_lines(pairs: Mapping[str, Mapping[str, float]], chances: Mapping[str, float]) -> Iterable[str]:
    """What following each word adds to the cost of an unseen word, and of each seen one."""
    for previous, followers in sorted(pairs.items()):
        seen = sum(map(_discounted, followers.values()))
        total = seen + 2 * sum(min(count, 1) for count in followers.values()) + 2
        rest = 1 - seen / total
        gains = (
            f"{word} {cost_of(rest + _discounted(count) / total / chances[word])}"
            for word, count in sorted(followers.items())
        )
        yield f"{previous}\t{cost_of(rest)} {' '.join(gains)}\n"


def pinyin_lists() -> dict[str, str]:
    """The text of pinyin-words.txt and pinyin-pairs.txt."""
    school: defaultdict[str, float] = defaultdict(float, dict.fromkeys(_lexicon_words(), LEXICON_COUNT))
    chinese = language("zh")
    for names in chinese.lexicon["names"][chinese.home_region].values():
        for place, name in enumerate(names, 1):
            school[name] += NAME_COUNT / place
    for term in TERMS.read_text(encoding="utf-8").split():
        school[term] += TERM_COUNT
    for numeral in NUMERALS:
        school[numeral] += NUMERAL_COUNT
    pairs: defaultdict[str, defaultdict[str, float]] = defaultdict(lambda: defaultdict(float))
    for tokens, weight in _school_text():
        for previous, word in pairwise(tokens):
            if HAN.fullmatch(word) and len(word) <= LONGEST_WORD:
                school[word] += weight
                if previous:
                    pairs[previous][word] += weight
    # What follows 5 may follow 五, which the school text seldom writes out.
    after_numbers = sum(pairs[NUMBER].values())
    for numeral, (word, count) in product(NUMERALS, list(pairs[NUMBER].items())):
        if (share := NUMERAL_COUNT * count / after_numbers) >= WORDING_WEIGHT:
            pairs[numeral][word] += share
    general = general_counts()
    kept = {word for word, _ in general.most_common(GENERAL_WORDS)} | set(school)
    kept |= {character for word in general for character in word}
    school_total, general_total = sum(map(_discounted, school.values())), general.total()
    chances = {
        word: SCHOOL_SHARE * _discounted(school.get(word, 0)) / school_total
        + (1 - SCHOOL_SHARE) * (general[word] + 1) * (1 if _simplified(word) else RARE) / general_total
        for word in kept
    }
    return {"pinyin-words": _word_lines(chances), "pinyin-pairs": "".join(_pair_lines(pairs, chances))}
