"""What one Tamil word does to the next: the doubled hard consonant, and ஒரு or ஓர்."""

import re
from collections.abc import Mapping
from itertools import accumulate

from engine.languages.ta.endings import PULLI, VOWEL_SIGNS, decline, plural

MARK = "^"
_SLOT_ENDINGS = ("ை", "ஐ", "க்கு", "ற்கு", "ாக")
_WORD = re.compile(r"([ஂ-்]+)(\^?)(?= +(\S)(.?))")


class Sandhi:
    def __init__(self, lists: Mapping[str, list[str]], nouns: list[str], names: list[str]) -> None:
        words = {phrase.rpartition(" ")[2] for phrase in (*nouns, *lists["nouns"])}
        objects = {decline(form, "acc") for word in words for form in (word, plural(word))}
        self._words = objects.union(lists["words"])
        self._endings = tuple(lists["endings"])
        self._never = words.union(lists["never"])
        self._plain = {phrase for phrase in (*nouns, *names) if phrase.endswith(_SLOT_ENDINGS)}

    def note(self, phrase: str) -> None:
        """Learn a teacher's word or name, as letters cannot tell plain பலகை from accusative கமலை."""
        if phrase.endswith(_SLOT_ENDINGS):
            self._plain.add(phrase)

    def _slot_doubles(self, slot: str) -> bool:
        words = slot.split(" ")
        tails = (" ".join(words[start:]) for start in range(len(words)))
        return slot.endswith(_SLOT_ENDINGS) and self._plain.isdisjoint(tails)

    def _word_doubles(self, word: str) -> bool:
        return word not in self._never and (word in self._words or word.endswith(self._endings))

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
            if piece % 2 and end < ends[piece]:  # a slot's own words are already joined
                continue
            if word in ("ஒரு", "ஓர்"):
                letters[start:end] = "ஓர்" if first in VOWEL_SIGNS else "ஒரு"
            elif first in "கசதப" and second != PULLI and not word.endswith(PULLI):
                doubles = self._slot_doubles(pieces[piece]) if piece % 2 else self._word_doubles(word)
                if mark or doubles:
                    letters[end - 1] += first + PULLI
        joined = ["".join(letters[start:end]) for start, end in zip([0, *ends], ends, strict=False)]
        return [piece if index % 2 else piece.replace(MARK, "") for index, piece in enumerate(joined)]
