"""The taggers that the tables are learned from, each giving the shared tags."""

import pickle
import random
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from functools import cache
from pathlib import Path

import regex

from engine.errors import GanithaError
from engine.expressions.answers import answers
from engine.languages import language
from engine.languages.language import Person
from engine.languages.tagging import plain
from engine.realising import Filler
from engine.slots import slots_in
from engine.training.inventing import Inventor
from engine.training.wordings import compose
from resources import read_yaml

Tagged = list[tuple[str, str]]
Teacher = Callable[[str], Tagged]

_HERE = Path(__file__).parent
_WORD = regex.compile(r"\d+(?:[.,/]\d+)*|['’]s\b|\p{Latin}+|[\p{L}\p{M}\u200d]+|\S")
_NLTK_MODEL = "taggers/averaged_perceptron_tagger/averaged_perceptron_tagger.pickle"
_DOUBLED = regex.compile("(?<=[^்])[கசதப]்$")  # Tamil repeats the next word's first stop
_MEASURES = ("unit", "currency")


def _listed(file: str, key: str) -> dict[str, str]:
    groups = read_yaml(_HERE / file).get(key, {})
    return {plain(entry): tag for tag, entries in groups.items() for entry in entries.split()}


@cache
def settled(lang: str) -> Mapping[str, str]:
    """Tags that overrule a teacher's: no teacher knows units, and few know these names."""
    own = language(lang)
    found: dict[str, str] = {}
    for person in (person for region in own.lexicon["names"] for person in own.people(region)):
        # A form may add a word of its own, such as a postposition or 's.
        forms = [_WORD.findall(own.person(person, form))[0] for form in own.person_forms if own.space]
        found |= dict.fromkeys([person.name, *forms], "NAME")
    for noun in own.nouns.values():
        if noun.kind in _MEASURES:
            for spelling in own.spellings(noun):
                found[spelling] = "UNIT"
                for each in (noun, own.guess(spelling, noun.kind)) if own.script != "Han" else ():
                    for form in own.noun_forms:
                        with suppress(KeyError):
                            found[own.noun(each, form)] = "UNIT"
    for person in (Person("", "girl"), Person("", "boy")):
        found |= {own.pronoun(person, form): "PRON" for form in (own.person_forms if own.space else ("",))}
    single = {plain(word): tag for word, tag in found.items() if " " not in word}
    return single | _listed("words.yaml", "all") | _listed("words.yaml", lang)


@cache
def _common_nouns(lang: str) -> set[str]:
    own = language(lang)
    return {plain(word) for noun in own.nouns.values() for word in own.spellings(noun)}


@cache
def corrected(word: str, tag: str, lang: str) -> str:
    """A teacher's tag, put right by what the lexicon and words.yaml know."""
    known = settled(lang)
    if found := known.get(plain(word)) or known.get(_DOUBLED.sub("", word)):
        return found
    if (found := known.get(word.lower())) and tag != "NAME":
        return found
    if any(each.end - each.start == len(word) for each in language(lang).number_words(word)):
        return "NUM"
    return "NOUN" if tag == "NAME" and plain(word).lower() in _common_nouns(lang) else tag


def stories(lang: str, count: int, seed: int) -> Iterator[Tagged]:
    """Composed stories in pieces. A filled slot has the tag of its kind, and wording has ""."""
    rng = random.Random(seed)
    inventor = Inventor(lang, rng)
    for _ in range(count):
        story = inventor.numbered(inventor.questions)
        sentences = list(zip(compose(story, lang, rng), story.beats, strict=False))
        tags = [""]
        for sentence, beat in sentences:
            for each in (each for each in slots_in(sentence) if not each.options):
                if not each.subject:
                    tags += ["NUM", ""]
                elif isinstance(member := story.member(beat, each.subject), Person):
                    tags += ["NAME", ""]
                else:
                    tags += ["UNIT" if member.kind in _MEASURES else "NOUN", ""]
        pieces = Filler(story, language(lang), answers(story.expression)).pieces(sentences)
        yield list(zip(pieces, tags, strict=True))


def _shared(lang: str, tagger: Teacher) -> Teacher:
    tags = _listed("tag_sets.yaml", lang)
    return lambda text: [(word, tags.get(tag, "NOUN")) for word, tag in tagger(text) if word.strip()]


def english(nltk_data: Path | None) -> Teacher:
    from nltk.tag.perceptron import PerceptronTagger

    if nltk_data is None or not (nltk_data / _NLTK_MODEL).is_file():
        raise GanithaError(f"English needs --nltk-data, a folder that holds {_NLTK_MODEL}.")
    tagger = PerceptronTagger(load=False)
    tagger.model.weights, tagger.tagdict, tagger.classes = pickle.loads(
        (nltk_data / _NLTK_MODEL).read_bytes()
    )
    tagger.model.classes = tagger.classes
    return _shared("en", lambda text: tagger.tag(_WORD.findall(text.replace("’", "'"))))


def sinhala() -> Teacher:
    from sinling import POSTagger

    tagger = POSTagger()
    return _shared("si", lambda text: tagger.predict([_WORD.findall(text)])[0])


def chinese() -> Teacher:
    from jieba import posseg

    return _shared("zh", lambda text: [(pair.word, pair.flag) for pair in posseg.cut(text, HMM=False)])


def slot_words(pieces: Tagged) -> Tagged:
    return [(word, tag) for piece, tag in pieces if tag for word in _WORD.findall(piece)]


def tamil(composed: list[Tagged]) -> Teacher:
    """A word has the tag of the slots that it has filled, or else that of its ending."""
    counts: defaultdict[str, Counter[str]] = defaultdict(Counter)
    for word, tag in (pair for pieces in composed for pair in slot_words(pieces)):
        counts[_DOUBLED.sub("", word)][tag] += 1
    endings = sorted(_listed("words.yaml", "ta endings").items(), key=lambda pair: -len(pair[0]))

    @cache
    def tagged(word: str) -> tuple[str, str]:
        bare = _DOUBLED.sub("", word)
        if bare in counts:
            return word, counts[bare].most_common(1)[0][0]
        return word, next((tag for ending, tag in endings if bare.endswith(ending)), "NOUN")

    return lambda text: list(map(tagged, _WORD.findall(text)))
