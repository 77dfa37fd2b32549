"""Typing a script whose words follow from their keys: Sinhala and Tamil, in any layout."""

from abc import abstractmethod
from collections.abc import Collection

import regex

from engine.keyboards.composer import Composer

JOINER = "\u200d"
_LAST_SYLLABLE = regex.compile(r"(?:[\p{Sinhala}\p{Tamil}](?<=\p{L})\p{M}*\u200d?)(?<!\u200d)\Z")
_VOWEL_OR_SIGN = regex.compile(r"[\p{M}අ-ඖஅ-ஔ]")
# Rakaransaya and yansaya are each one sign to the eye, and a joiner cannot be seen at all.
_LAST_SIGN = regex.compile(r"(?:(?<!ර)්\u200d[රය]|\u200d?.\u200d?)\Z")


def erased(before: str) -> int:
    """How many characters Backspace takes from the end of committed text: one sign, with any joiner."""
    found = _LAST_SIGN.search(before[-4:])
    return len(found[0]) if found else min(len(before), 1)


class ScriptComposer(Composer):
    """The pre-edit is the whole word, converted again at each key."""

    word_keys: Collection[str]  # the keys that may begin a word
    inner_keys: Collection[str] = ()  # those that may only continue one

    @abstractmethod
    def convert(self, keys: str) -> str:
        """The text of one word's keys."""

    @abstractmethod
    def spell(self, word: str) -> str:
        """Keys that type the word. For an ill-formed word they give something else."""

    @property
    def preedit(self) -> str:
        return self.keys if self._is_symbol else self.convert(self.keys)

    def legend(self, key: str) -> str:
        return self.convert(key) if key in self.word_keys else self._punctuation(key)

    def flush(self) -> str:
        if self.highlighted:
            return self.choose(self.highlighted)
        text = self.keys if self._is_symbol else self.convert(self.keys)
        self.cancel()
        return text

    def reopen(self, before: str, key: str) -> int:
        last = _LAST_SYLLABLE.search(before[-4:])
        if self.keys or not last or key not in self.word_keys or not _VOWEL_OR_SIGN.match(self.convert(key)):
            return 0
        keys = self.spell(last[0])
        if self.convert(keys) != last[0] or self.convert(keys + key) == last[0] + self.convert(key):
            return 0
        self.keys, self.before = keys, before[: -len(last[0])]
        return len(last[0])

    def _continues(self, key: str) -> bool:
        return key in self.word_keys or (bool(self.keys) and key in self.inner_keys)

    def _punctuation(self, key: str) -> str:
        return str(self.table.get("punctuation", {}).get(key, key))

    def _press(self, key: str) -> str:
        if self.keys + key in self.table["symbols"] and not key.isalpha():
            return self.as_latin() + key
        if not self._continues(key):
            return self.flush() + self._punctuation(key)
        self.keys, self.highlighted = self.keys + key, 0
        return ""
