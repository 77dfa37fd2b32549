"""The paper's four sets of problems, split so that no near copy of a held-out problem is trained on."""

import codecs
import random
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import regex
from rapidfuzz import fuzz, process

from engine.errors import GanithaError

_NEAR = 80  # rapidfuzz's ratio, between texts without their numbers and marks
_HELD_OUT = 10  # one problem in so many is for validation, and one for the test
_FEWEST_WORDS = 4


@dataclass(frozen=True)
class ProblemSet:
    name: str
    lang: str
    files: tuple[str, str]  # multi-sentence, then single-sentence


SETS = (
    ProblemSet(
        "English", "en", ("SimpleEnglish_multipleSentenceDataset", "SimpleEnglish_singleSentenceDataset")
    ),
    ProblemSet(
        "Algebra", "en", ("AlgebraEnglishMultipleSentenceDataset", "AlgebraEnglishSingleSentenceDataset")
    ),
    ProblemSet("Sinhala", "si", ("Sinhala_multipleSentenceDataset.txt", "Sinhala_SingleSentenceDataset.txt")),
    ProblemSet("Tamil", "ta", ("tamil_multipleSentenceDataset.txt", "Tamil_singleSentenceDataset")),
)


@dataclass(frozen=True)
class Split:
    train: list[str]
    validation: list[str]
    test: list[str]


def read(problems: ProblemSet, folder: Path) -> list[str]:
    """The distinct problems. The two files largely repeat each other, with commas for full stops."""
    distinct: dict[str, str] = {}
    for path in (folder / name for name in problems.files):
        if not path.is_file():
            raise GanithaError(f"{path} is missing. docs/liyanage.md says where to get it.")
        data = path.read_bytes()
        for line in data.decode(
            "utf-16" if data.startswith(codecs.BOM_UTF16_LE) else "utf-8-sig"
        ).splitlines():
            words = unicodedata.normalize("NFC", regex.sub("[\u200b\ufeff]", "", line)).lstrip("?").split()
            if len(words) >= _FEWEST_WORDS:
                text = " ".join(words)
                distinct.setdefault(regex.sub(r"[^\p{L}\p{M}\d]", "", text.lower()), text)
    return list(distinct.values())


def families(texts: Sequence[str]) -> list[list[str]]:
    """Texts that a chain of near copies joins."""
    bare = [" ".join(regex.findall(r"[\p{L}\p{M}\u200d]+", text.lower())) for text in texts]
    near = process.cdist(bare, bare, scorer=fuzz.ratio, score_cutoff=_NEAR)
    waiting, found = set(range(len(texts))), []
    while waiting:
        family = [min(waiting)]
        waiting.remove(family[0])
        for member in family:
            joining = sorted(waiting.intersection(near[member].nonzero()[0].tolist()))
            waiting.difference_update(joining)
            family += joining
        found.append([texts[member] for member in family])
    return found


def split(texts: Sequence[str]) -> Split:
    """About 80:10:10, by whole families. One that would be over a tenth of a held-out side is trained on."""
    groups, size = families(texts), len(texts) // _HELD_OUT
    random.Random(0).shuffle(groups)
    sides = Split([], [], [])
    for family in groups:
        held = min(sides.test, sides.validation, key=len)
        fits = len(family) <= min(max(size // 10, 1), size - len(held))
        (held if fits else sides.train).extend(family)
    return sides
