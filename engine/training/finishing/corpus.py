"""Read the openings and endings that the model learns from. docs/finishing.md has the format."""

import unicodedata
from array import array
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from itertools import product
from pathlib import Path

from engine.finishing.fitting import slots_of
from engine.finishing.framing import STORY
from engine.finishing.scripts import ANSWER, GUARD
from engine.finishing.vetting import TENSES, frame_checksums, tail_checksum, tense_checksums
from engine.finishing.words import words_of
from engine.languages import language
from engine.stories.rules import Rule, rules
from engine.training.wordings import all_readings, sections, wordings
from engine.training.wordings import readings as line_readings

FOLDER = Path(__file__).parent
_SAFE = "+"  # marks an opening that makes sense whatever fills its slots
_TYPED = "-"  # marks an opening that tutors type, and that the model may write none of
_FROM = "^"  # marks the word of an opening from which the model may write; doubled, only after two like words
_FAMILIES = ("things", "comparing")  # whose questions suit a tutor's own facts


@dataclass(frozen=True)
class Frame:
    """Openings of one kind, and every ending that can follow each of them."""

    name: str
    openings: list[str]
    endings: list[str]


@cache
def frames(lang: str) -> list[Frame]:
    found = sections(FOLDER / lang)
    named = ((key.split(":"), lines) for key, lines in found.items())
    return [
        Frame(name, lines, [line for each in sets for line in found[f"end:{each}"]])
        for (kind, name, *sets), lines in named
        if kind == "open"
    ]


def opening_words(reading: str, lang: str) -> tuple[list[str], int]:
    """Its words, and the first that the model may write. Guards go last, so that whatever it writes carries them."""
    text = reading.lstrip(_SAFE + _TYPED)
    words = words_of(_bare(text.replace(_FROM, "")), language(lang))
    if _FROM in text:
        return words + _guards(reading), len(words_of(_bare(text.partition(_FROM)[0]), language(lang)))
    if reading.startswith(_TYPED):
        return words + _guards(reading), len(words)
    # What a bare number counts is the tutor's to say too.
    filled = (
        at + 2 * (not s.subject) for at, word in enumerate(words, 1) for s in slots_of(word) if not s.options
    )
    return words + _guards(reading), 1 if reading.startswith(_SAFE) else min(
        max(filled, default=len(words)), len(words)
    )


def is_marked(reading: str) -> bool:
    """Whether an opening says where tutors stop."""
    return _FROM in reading


def ending_words(text: str, answer: str, lang: str) -> list[str]:
    spoken, bare = language(lang), _bare(text)
    joined = bare if unicodedata.category(bare[0]) == "Po" else spoken.space + bare
    return [*words_of(joined, spoken), ANSWER, *words_of(_bare(answer), spoken), *_guards(text + answer)]


def _bare(text: str) -> str:
    return " ".join(GUARD.sub("", text).split())


def _guards(text: str) -> list[str]:
    return sorted({guard[0] for guard in GUARD.finditer(text)})


def story_questions() -> list[Rule]:
    return [rule for rule in rules().values() if rule.ask and rule.family in _FAMILIES]


def question_words(lang: str) -> Iterator[list[str]]:
    """The questions of the story corpus that the model learns too."""
    for key in {rule.ask.key for rule in story_questions() if rule.ask}:
        for line in wordings(lang)[key]:
            yield from (ending_words(question, answer, lang) for question, answer in all_readings(line))


@cache
def readings(lang: str) -> dict[str, tuple[list[tuple[list[str], int]], list[list[str]]]]:
    """For each frame, its openings as `opening_words` gives them, and its endings as words."""
    found: dict[str, tuple[list[tuple[list[str], int]], list[list[str]]]] = {
        STORY: ([], sorted(question_words(lang)))
    }
    for frame in frames(lang):
        openings = (opening_words(text, lang) for line in frame.openings for (text,) in all_readings(line))
        endings = [
            ending_words(text, answer, lang)
            for line in frame.endings
            for text, answer, _ in all_readings(line)
        ]
        found[frame.name] = (list(openings), endings)
    return found


def checksums(lang: str) -> bytes:
    sums = {each for name, parts in readings(lang).items() for each in frame_checksums(name, *parts)}
    for frame in frames(lang):
        texts = (text for line in frame.openings for (text,) in all_readings(line))
        marked = (text for text in texts if text.count(_FROM) == 1)
        sums.update(tail_checksum(frame.name, *opening_words(text, lang)) for text in marked)
    for frame, (tense, flags) in product(frames(lang), TENSES.items()):
        tensed = (each for line in frame.endings if "<past:" in line for each in line_readings(line, flags))
        sums.update(
            tense_checksums(
                frame.name, tense, (ending_words(text, answer, lang) for text, answer, _ in tensed)
            )
        )
    return array("I", sorted(sums)).tobytes()
