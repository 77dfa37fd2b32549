"""What one Tamil word does to the next: the doubled hard consonant, and ஒரு or ஓர்."""

import re
from collections.abc import Iterable, Mapping
from itertools import accumulate

from engine.languages.ta.endings import PULLI, VOWEL_SIGNS, decline, plural

MARK = "^"
_WORD = re.compile(r"([ஂ-்]+)(\^?)(?= +(\S)(.?))")


class Sandhi:
    def __init__(self, lists: Mapping[str, list[str]], nouns: Iterable[str], names: Iterable[str]) -> None:
        words = {phrase.rpartition(" ")[2] for phrase in (*nouns, *lists["nouns"])}
        # Words in -ஐ that are no accusatives. The realiser adds a teacher's words as it meets them.
        self.plain = {word for word in (*words, *names, *lists["never"]) if word.endswith("ை")}
        self._never = frozenset(lists["never"])
        self._endings = tuple(lists["endings"])
        objects = {decline(form, "acc") for word in words for form in (word, plural(word))}
        self._words = frozenset(lists["words"]) | objects

    def _doubles(self, word: str, in_slot: bool) -> bool:
        if word in self.plain or word in self._never:
            return False
        if in_slot:
            return word.endswith(("ை", "ஐ", "க்கு", "ற்கு", "ாக"))
        return word in self._words or word.endswith(self._endings)

    def join(self, pieces: list[str]) -> list[str]:
        text = "".join(pieces)
        ends = list(accumulate(map(len, pieces)))
        letters = list(text)
        piece = 0
        for match in _WORD.finditer(text):
            word, mark, first, second = match.groups()
            start, end = match.span(1)
            while ends[piece] < end:
                piece += 1
            if word in ("ஒரு", "ஓர்"):
                letters[start:end] = "ஓர்" if first in VOWEL_SIGNS else "ஒரு"
            elif (
                first in "கசதப"
                and second != PULLI
                and not word.endswith(PULLI)
                and (mark or self._doubles(word, piece % 2 == 1))
            ):
                letters[end - 1] += first + PULLI
        joined = ["".join(letters[start:end]) for start, end in zip([0, *ends], ends, strict=False)]
        return [piece if index % 2 else piece.replace(MARK, "") for index, piece in enumerate(joined)]
