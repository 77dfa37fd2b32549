"""Tell a sentence that was proofread from a slip of the generator's, by its checksum."""

import zlib
from array import array
from collections.abc import Iterable
from functools import cache
from pathlib import Path

from engine.realising import Draft
from engine.stories.story import Story
from resources import FOLDER

ANY = ("any",)


def checksums_file(lang: str) -> Path:
    return FOLDER / f"proofread/{lang}.bin"


def _checksum(key: str, flags: Iterable[str], sentence: str) -> int:
    return zlib.crc32(" ".join([key, *sorted(flags), sentence]).encode())


def packed(sentences: Iterable[tuple[str, Iterable[str], str]]) -> bytes:
    """The file's content, for each gloss key, flags and sentence. One that suits any story has the flags ANY."""
    return array("I", sorted({_checksum(*each) for each in sentences})).tobytes()


@cache
def _checksums(lang: str) -> frozenset[int]:
    return frozenset(array("I", checksums_file(lang).read_bytes()))


def is_proofread(draft: Draft, story: Story, lang: str) -> bool:
    """The readers pass "each box holds all at 6 eggs", as its meaning is clear. A teacher would not."""
    known, beats = _checksums(lang), [*story.beats, story.beats[-1]]
    return len(draft) == len(beats) and all(
        any(_checksum(beat.gloss.key, flags, sentence) in known for flags in (ANY, beat.flags))
        for beat, sentence in zip(beats, draft, strict=True)
    )
