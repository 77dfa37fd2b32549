"""Tell a continuation that was proofread from a slip of the model's, by checksums."""

import re
import zlib
from array import array
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from pathlib import Path

from engine.finishing.cast import KIND_OF, LETTERS
from engine.finishing.scripts import ANSWER, MEANING
from resources import FOLDER

TENSES = {"past": ("past",), "present": ()}  # with the flags of each
SUBJECT = re.compile(r"(\{(?:\w+ )?)([A-Z])\b")  # a slot's letter, with what stands before it


def checksums_file(lang: str) -> Path:
    return FOLDER / f"proofread/{lang}-endings.bin"


def _checksum(part: str, words: Sequence[str]) -> int:
    """Which of two people or things a slot names is for the check to judge."""
    text = SUBJECT.sub(lambda found: found[1] + LETTERS[KIND_OF[found[2]]][0], "".join(words))
    return zlib.crc32(f"{part} {text}".encode())


def frame_checksums(
    frame: str, tails: Iterable[Sequence[str]], endings: Iterable[Sequence[str]]
) -> Iterator[int]:
    """A tail is what the model may write of one of the frame's openings."""
    yield _checksum(frame, ())
    for words in tails:
        yield from (_checksum(f"{frame} tail", words[cut:]) for cut in range(len(words)))
    for words in endings:
        yield _checksum(f"{frame} whole", words)
        yield from (_checksum(f"{frame} ending", words[cut:]) for cut in range(words.index(ANSWER)))


def tense_checksums(frame: str, tense: str, endings: Iterable[Sequence[str]]) -> Iterator[int]:
    """For endings that suit only an opening in this tense."""
    for words in endings:
        yield from (_checksum(f"{frame} {tense}", words[cut:]) for cut in range(words.index(ANSWER)))


@cache
def _known(lang: str) -> frozenset[int]:
    return frozenset(array("I", checksums_file(lang).read_bytes()))


def has_frame(frame: str, lang: str) -> bool:
    return _checksum(frame, ()) in _known(lang)


def tense_of(ending: Sequence[str], frame: str, lang: str) -> str:
    """One of TENSES, or "" for an ending that suits both."""
    words = ending[: ending.index(MEANING)]
    found = [tense for tense in TENSES if _checksum(f"{frame} {tense}", words) in _known(lang)]
    return found[0] if len(found) == 1 else ""


def proofread_tail(words: Sequence[str], frame: str, lang: str) -> Sequence[str] | None:
    """The words that finish the opening's own sentence before an ending starts. None for a slip."""
    if MEANING not in words:
        return None
    known, words = _known(lang), words[: words.index(MEANING)]
    if _checksum(f"{frame} ending", words) in known:
        return words[:0]
    tails = (words[:cut] for cut in range(1, len(words)) if _checksum(f"{frame} tail", words[:cut]) in known)
    return next((tail for tail in tails if _checksum(f"{frame} whole", words[len(tail) :]) in known), None)
