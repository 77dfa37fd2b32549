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

SUBJECT = re.compile(r"(\{(?:\w+ )?)([A-Z])\b")  # a slot's letter, with what stands before it


def checksums_file(lang: str) -> Path:
    return FOLDER / f"proofread/{lang}-endings.bin"


def _checksum(part: str, words: Sequence[str]) -> int:
    """Which of two people or things a slot names is for the check to judge."""
    text = SUBJECT.sub(lambda found: found[1] + LETTERS[KIND_OF[found[2]]][0], "".join(words))
    return zlib.crc32(f"{part} {text}".encode())


def _checksums(openings: Iterable[Sequence[str]], endings: Iterable[Sequence[str]]) -> Iterator[int]:
    for words in openings:
        yield from (_checksum("opening", words[cut:]) for cut in range(len(words)))
    for words in endings:
        yield _checksum("whole", words)
        yield from (_checksum("ending", words[cut:]) for cut in range(words.index(ANSWER)))


def packed(openings: Iterable[Sequence[str]], endings: Iterable[Sequence[str]]) -> bytes:
    return array("I", sorted(set(_checksums(openings, endings)))).tobytes()


@cache
def _known(lang: str) -> frozenset[int]:
    return frozenset(array("I", checksums_file(lang).read_bytes()))


def is_proofread(words: Sequence[str], lang: str) -> bool:
    """Whether the words end an ending of the corpus, or end one of its openings and add a whole ending."""
    if MEANING not in words:
        return False
    known, words = _known(lang), words[: words.index(MEANING)]
    return _checksum("ending", words) in known or any(
        _checksum("opening", words[:cut]) in known and _checksum("whole", words[cut:]) in known
        for cut in range(1, len(words))
    )
