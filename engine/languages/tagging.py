"""Coarse parts of speech, from the word alone. `python -m engine.training.tagging` learns the tables."""

import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path

from resources import FOLDER

# ASK is a question word. PART covers particles, detached case endings and Chinese measure words.
TAGS: tuple[str, ...] = (
    *("NOUN", "NAME", "NUM", "UNIT", "VERB", "ADJ", "ADV"),
    *("PRON", "DET", "ADP", "CONJ", "PART", "ASK", "PUNCT"),
)
LONGEST_ENDING = 7

_JOINERS = dict.fromkeys(map(ord, "\u200b\u200c\u200d\ufeff"))


def plain(word: str) -> str:
    """A word as the tables spell it: no joiners, which keyboards vary in, and no abbreviation's dot."""
    word = unicodedata.normalize("NFC", word.translate(_JOINERS)).strip().replace("’", "'")
    return word.rstrip(".") or word


def tag_by_shape(word: str) -> str:
    """The tag of a numeral, sign or mark in any language, or "" for a word."""
    kinds = {unicodedata.category(character) for character in word}
    if "Nd" in kinds or kinds == {"No"}:
        return "NUM"
    if "Sc" in kinds or word[:1] in ("%", "％", "°", "℃"):
        return "UNIT"
    return "" if any(kind[0] == "L" for kind in kinds) else "PUNCT"


@dataclass(frozen=True)
class Table:
    words: Mapping[str, str]
    endings: Mapping[str, str]

    def tag(self, word: str) -> str:
        word = plain(word)
        if found := tag_by_shape(word) or self.words.get(word) or self.words.get(word.lower()):
            return found
        return "NAME" if word[0].isupper() else self.tag_by_ending(word)

    def tag_by_ending(self, word: str) -> str:
        for length in range(min(len(word), LONGEST_ENDING), 0, -1):
            if found := self.endings.get(word[-length:]):
                return found
        return "NOUN"

    def written(self) -> str:
        """A line is a tag, then `word` or `-ending`."""
        entries = {**self.words, **{f"-{ending}": found for ending, found in self.endings.items()}}
        return "".join(sorted(f"{found} {entry}\n" for entry, found in entries.items()))

    @classmethod
    def read(cls, text: str) -> "Table":
        rows = [line.split(" ") for line in text.splitlines()]
        return cls(
            {entry: found for found, entry in rows if entry[0] != "-"},
            {entry[1:]: found for found, entry in rows if entry[0] == "-"},
        )


def table_file(lang: str) -> Path:
    return FOLDER / "tags" / f"{lang}.txt"


@cache
def _table(lang: str) -> Table:
    return Table.read(table_file(lang).read_text(encoding="utf-8"))


@lru_cache(maxsize=1 << 16)
def tag(word: str, lang: str) -> str:
    """One of `TAGS`, for a word, a single Han character, a numeral or a mark."""
    return _table(lang).tag(word)
