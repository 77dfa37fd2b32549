"""Sinhala or Tamil spelled by sound in Latin letters, with suggestions for loose spellings."""

import re
from collections.abc import Iterable, Mapping

import regex

from engine.keyboards.scripts import JOINER, ScriptComposer
from engine.keyboards.suggestions import suggestions

_LETTER = regex.compile(r"(\P{M})([^\P{M}ංඃ]?)\u200d?|(.)")


def _by_spelling(letters: Mapping[str, str]) -> dict[str, str]:
    return {keys: letter for letter, spellings in letters.items() for keys in spellings.split()}


def _longest_first(spellings: Iterable[str]) -> re.Pattern[str]:
    return re.compile("|".join([*map(re.escape, sorted(spellings, key=len, reverse=True)), "."]))


class Phonetic(ScriptComposer):
    def __init__(self, method: str) -> None:
        super().__init__(method)
        self._method = method
        self._virama: str = self.table["virama"]
        self._vowels = _by_spelling({vowel: keys for vowel, _, keys in self.table["vowels"]})
        self._signs = _by_spelling({sign: keys for _, sign, keys in self.table["vowels"]})
        self._consonants = _by_spelling(self.table["consonants"])
        self._marks = _by_spelling(self.table["marks"])
        spellings = [*self._vowels, *self._consonants, *self._marks]
        self._sound = _longest_first(spellings)
        self._first_sound = _longest_first([*spellings, *self.table["initial"]])
        self._loosening = [(re.compile(pattern), into) for pattern, into in self.table["loosening"]]
        self.word_keys = {keys[0] for keys in spellings} | set("".join(spellings))
        self._marks |= {self.table["separator"]: "", self.table["joiner"]: JOINER}
        self.inner_keys = {self.table["separator"], self.table["joiner"]}

    @property
    def candidates(self) -> tuple[str, ...]:
        """The keys as they convert, then known words that sound alike, and last the keys themselves."""
        if not self.keys:
            return ()
        exact = self.convert(self.keys)
        known = suggestions(self._method, self.loosen(self.keys), exact)
        return tuple(dict.fromkeys([self.preedit, exact, *known, self.keys]))

    def loosen(self, keys: str) -> str:
        """What is left of a spelling without the differences that people do not hear or do not type."""
        keys = keys.lower()
        for pattern, into in self._loosening:
            keys = pattern.sub(into, keys)
        return keys

    def convert(self, keys: str) -> str:
        if not keys:
            return ""
        first = self._first_sound.findall(keys)[0]
        text = bare = ""  # `bare` is the last consonant, while it has no vowel
        for sound in (first, *self._sound.findall(keys, len(first))):
            consonant = self._consonants.get(sound, "")
            if not text and sound == first:
                consonant = self.table["initial"].get(sound, consonant)
            if consonant:
                joins = bool(bare) and bare not in self.table["joining"].get(consonant, bare)
                text += JOINER * joins + consonant + self._virama
            elif sound not in self._vowels:
                text += self._marks.get(sound, sound)
            elif bare:
                text = text[:-1] + self._signs[sound]
            else:
                text += self._vowels[sound]
            bare = consonant
        return text

    def spell(self, word: str) -> str:
        keys = ""
        for letter in _LETTER.finditer(word):
            wanted = word[: letter.end()].removesuffix(JOINER)
            tries = (
                keys + link + spelling
                for link in ("", self.table["separator"], self.table["joiner"])
                for spelling in self._spellings(letter[1] or letter[3], letter[2] or "")
            )
            keys = next((longer for longer in tries if self.convert(longer) == wanted), keys)
        return keys

    def _spellings(self, letter: str, sign: str) -> list[str]:
        if letter not in self.table["consonants"]:
            return [keys for keys, each in (self._vowels | self._marks).items() if each == letter]
        initial = [keys for keys, each in self.table["initial"].items() if each == letter]
        vowels = (
            [""] if sign == self._virama else [keys for keys, each in self._signs.items() if each == sign]
        )
        return [
            keys + vowel for keys in initial + self.table["consonants"][letter].split() for vowel in vowels
        ]
