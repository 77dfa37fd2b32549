"""The Tamil99 layout: a vowel after a consonant gives its sign, and many pullis come by themselves."""

import regex

from engine.keyboards.scripts import ScriptComposer

PULLI = "்"
_LETTER = regex.compile(r"(ஸ்ரீ)|([க-ஹ])(\p{M}?)|(.)")


class Tamil99(ScriptComposer):
    def __init__(self, method: str) -> None:
        super().__init__(method)
        self._consonants = self.table["consonants"] | self.table["grantha"]
        self.word_keys = self._letters = self._consonants | self.table["vowels"] | self.table["marks"]
        self._keys = {letter: key for key, letter in (*self._letters.items(), *self.table["signs"].items())}
        self._pairs = {*self.table["pairs"], *(letter * 2 for letter in self._consonants.values())}

    def convert(self, keys: str) -> str:
        text = ""
        bare = ""  # the last consonant, while it has no vowel
        paired = False  # it gave a pulli to the one before, and so takes none itself: க க க is க்கக
        for key in keys:
            if key in self._consonants:
                paired = not paired and bare + self._consonants[key] in self._pairs
                bare = self._consonants[key]
                text += PULLI * paired + bare
            else:
                text += (
                    self.table["signs"][key] if bare and key in self.table["signs"] else self._letters[key]
                )
                bare, paired = "", False
        return text

    def spell(self, word: str) -> str:
        """The shortest keys: no pulli that comes by itself, and அ only where it keeps two letters apart."""
        letters = [
            (whole or consonant or other, sign) for whole, consonant, sign, other in _LETTER.findall(word)
        ]
        keys, paired = "", False
        for (letter, sign), (following, _) in zip(letters, [*letters[1:], ("", "")], strict=False):
            pairs = not paired and letter + following in self._pairs
            paired = pairs and sign == PULLI
            keys += self._keys.get(letter, "")
            if sign and not paired:
                keys += self._keys.get(sign, "")
            elif not sign and letter in self._consonants.values() and (pairs or "அ" <= following <= "ஔ"):
                keys += self._keys[""]
        return keys
