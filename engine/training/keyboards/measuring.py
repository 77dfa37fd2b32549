"""Measure the input methods. Public corpora are read only here, and nothing of them is kept."""

import random
import re
import time
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import jieba
from pypinyin import lazy_pinyin

from engine.keyboards import composer_for, type_keys
from engine.keyboards.pinyin import Pinyin
from engine.keyboards.pinyin_words import dictionary
from engine.keyboards.scripts import ScriptComposer
from engine.training.corpora import json_objects
from engine.training.keyboards import m17n
from engine.training.keyboards.pinyin_lists import HAN, general_counts
from engine.training.keyboards.words import well_formed, words_in

MATH23K_TEST = 4632  # its first records; the ranking's constants were set on later ones
_NO_CONTEXT = "x"  # a word that the dictionary knows no followers of
_MULTIMWP = {"zh": "Chinese", "si": "Sinhala", "ta": "Tamil"}
# How people who do not know a scheme spell: no capitals, no long vowels, no marks.
_CARELESS = (
    (r"[_\\]", ""), ("^w", "n"), ("x", "n"), ("zb|B", "mb"), ("z(?=[dgj])", "n"), ("dh", "d"), ("A+", "e"),
    (r"([aeiou])\1", r"\1"),
)  # fmt: skip


@dataclass(frozen=True)
class Ranks:
    count: int
    first: float
    top_five: float

    def __str__(self) -> str:
        return f"{self.first:.1%} first, {self.top_five:.1%} in the top five, of {self.count:,}"


def _ranks(trials: Iterable[tuple[str, Iterable[str]]]) -> Ranks:
    """Each trial is the text that was meant, and the candidates."""
    places = [next((at for at, each in enumerate(found) if each == meant), 5) for meant, found in trials]
    return Ranks(len(places), places.count(0) / len(places), sum(at < 5 for at in places) / len(places))


def script_composer(method: str) -> ScriptComposer:
    composer = composer_for(method)
    assert isinstance(composer, ScriptComposer)
    return composer


def untypable(method: str, words: Iterable[str]) -> list[str]:
    """The words that do not come out of their own keys, pressed one by one."""
    composer = script_composer(method)

    def typed(word: str) -> str:
        return "".join(map(composer.press, composer.spell(word))) + composer.flush()

    return [word for word in words if typed(word) != word]


def m17n_differences(method: str, words: Iterable[str]) -> Iterator[tuple[str, str, str]]:
    """The keys, this method's text and m17n's, wherever the two differ."""
    composer = script_composer(method)
    for keys in map(composer.spell, words):
        # m17n has Wijesekara's third level on Alt only.
        named = [
            f"A-{key[0]}" if key[1:] else key
            for key in re.findall(r".]|." if composer.with_alt("o") else ".", keys)
        ]
        ours, theirs = type_keys(method, keys)[0], m17n.replay(method, named)
        if ours != theirs:
            yield keys, ours, theirs


def multimwp(corpora: Path, lang: str) -> list[str]:
    paths = sorted((corpora / "multimwp").glob(f"*-{_MULTIMWP[lang]}.txt"))
    return [line for path in paths for line in path.read_text(encoding="utf-8-sig").splitlines() if line]


def public_words(corpora: Path, lang: str) -> Counter[str]:
    return Counter(filter(well_formed, words_in(" ".join(multimwp(corpora, lang)))))


def chinese_problems(corpora: Path) -> dict[str, list[list[str]]]:
    """Problems as words: Math23K as its authors cut it, MultiMWP as jieba does."""
    rows = list(json_objects(corpora / "math23k" / "Math_23K.json"))[:MATH23K_TEST]
    return {
        "Math23K": [row["segmented_text"].split() for row in rows],
        "MultiMWP": [jieba.lcut(line) for line in multimwp(corpora, "zh")],
    }


def _top_five() -> Callable[[str, str], tuple[str, ...]]:
    """The candidates for keys after some text. Only that text's last word counts, so answers are reused."""
    composer = Pinyin("pinyin")
    known: dict[tuple[str, str], tuple[str, ...]] = {}

    def candidates(keys: str, before: str) -> tuple[str, ...]:
        if (case := (keys, dictionary().last_word(before))) not in known:
            composer.cancel()
            composer.keys, composer.before = keys, before
            known[case] = composer.candidates[:5]
        return known[case]

    return candidates


def _spelled_words(problems: Iterable[list[str]]) -> Iterator[tuple[str, str, str]]:
    """Each Chinese word, its keys, and the words just before it."""
    for words in problems:
        for at, word in enumerate(words):
            if HAN.fullmatch(word):
                yield word, "".join(lazy_pinyin(word)), "".join(words[max(0, at - 4) : at])


def pinyin_ranks(problems: Iterable[list[str]], in_context: bool = True) -> Ranks:
    """Each word is typed in full, and none is learned. In context, it follows its problem's text."""
    candidates = _top_five()
    return _ranks(
        (word, candidates(keys, before if in_context else _NO_CONTEXT))
        for word, keys, before in _spelled_words(problems)
    )


@cache
def _frequency_list() -> dict[str, list[str]]:
    listed = defaultdict(list)
    for word, _ in general_counts().most_common():
        listed["".join(lazy_pinyin(word))].append(word)
    return listed


def frequency_list_ranks(problems: Iterable[list[str]]) -> Ranks:
    """The baseline: jieba's words with the same spelling, the most frequent first."""
    return _ranks((word, _frequency_list()[keys]) for word, keys, _ in _spelled_words(problems))


def clause_ranks(problems: Iterable[list[str]]) -> Ranks:
    """Each run of 4 to 12 characters between numbers and punctuation is typed at one go."""
    candidates = _top_five()
    return _ranks(
        (run[0], candidates("".join(lazy_pinyin(run[0])), run.string[: run.start()]))
        for words in problems
        for run in HAN.finditer("".join(words))
        if 4 <= len(run[0]) <= 12
    )


def loose_ranks(method: str, words: Iterable[str]) -> Ranks:
    """Where a word stands in the list when it is spelled carelessly."""
    composer = script_composer(method)

    @cache
    def offered(word: str) -> tuple[str, ...]:
        composer.keys = composer.spell(word)
        for pattern, into in _CARELESS:
            composer.keys = re.sub(pattern, into, composer.keys)
        composer.keys = composer.keys.lower()
        return composer.candidates

    return _ranks((word, offered(word)) for word in words)


def keys_for(method: str, sentences: list[str], count: int) -> str:
    """The keys of some sentences. Pinyin is typed a clause at a time, which is its hardest work."""
    chosen = " ".join(random.Random(0).sample(sentences, count))
    if method == "pinyin":
        return "".join("".join(lazy_pinyin(run)) + " " for run in HAN.findall(chosen))
    return "".join(script_composer(method).spell(word) + " " for word in words_in(chosen))


def stroke_times(method: str, keys: str) -> list[float]:
    """Milliseconds for each key, with its pre-edit and candidates, in order of size."""
    composer = composer_for(method)
    composer.warm_up()
    times, text = [], ""
    for key in keys:
        start = time.perf_counter()
        text = text[-200:] + composer.press(key, text)
        _ = composer.preedit, composer.candidates
        times.append(1000 * (time.perf_counter() - start))
    return sorted(times)


def summary(times: list[float]) -> str:
    """Of times that are in order."""
    median, high = times[len(times) // 2], times[len(times) * 99 // 100]
    return f"{len(times):,} keys; ms: median {median:.2f}, 99th percentile {high:.2f}, most {times[-1]:.1f}"
