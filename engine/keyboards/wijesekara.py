"""Sinhala on the Wijesekara layout, where strokes are typed in the order that they are written."""

import regex

from engine.keyboards.scripts import JOINER, ScriptComposer

KOMBUVA, TWO_KOMBUVAS, HAL = "ෙ", "ෛ", "්"
JOIN, TOUCH, REPAYA = HAL + JOINER, JOINER + HAL, "ර" + HAL + JOINER
PLACEHOLDER = "◌"
_CONSONANT = "[ක-ෆ]"
_LINK = f"(?:{JOIN}|{TOUCH})"
_SIGNS = "[\u0dca-\u0ddf\u0df2]*"
_LAST_SYLLABLE = regex.compile(f"((?:{_CONSONANT}{_LINK})*{_CONSONANT}{_LINK}?)({_SIGNS})$")
_SYLLABLE = regex.compile(f"({REPAYA}(?={_CONSONANT}))?((?:{_CONSONANT}{_LINK})*{_CONSONANT})({_SIGNS})|(.)")
_STROKE = regex.compile(f"{JOIN}[රය]|{_LINK}|.")


class Wijesekara(ScriptComposer):
    def __init__(self, method: str) -> None:
        super().__init__(method)
        self.word_keys = self._letters = self.table["letters"]
        self._suffix: str = self.table["alt_suffix"]
        self._alt = {key + self._suffix: letter for key, letter in self.table["alt"].items()}
        self._strokes = regex.compile("|".join([*map(regex.escape, self._alt), "."]))
        self._keys = {letter: key for key, letter in (self._letters | self._alt).items()}
        self._keys |= {TWO_KOMBUVAS: self._keys[KOMBUVA] * 2, "ඓ": self._keys[KOMBUVA] + self._keys["එ"]}
        for (first, second), whole in self.table["pairs"].items():
            self._keys.setdefault(whole, self._keys[first] + self._keys[second])

    @property
    def preedit(self) -> str:
        text, waiting = self._read(self.keys)
        return self.keys if self._is_symbol else text + (waiting and PLACEHOLDER + waiting)

    def legend(self, key: str) -> str:
        return str(self._letters.get(key) or self._alt.get(key) or self._punctuation(key))

    def with_alt(self, key: str) -> str:
        return key + self._suffix if key in self.table["alt"] else ""

    def convert(self, keys: str) -> str:
        # A kombuva that never got its consonant is dropped: it would attach itself to the one before.
        return self._read(keys)[0]

    def spell(self, word: str) -> str:
        keys = ""
        for repaya, cluster, signs, other in _SYLLABLE.findall(word):
            after = self._spelled(signs + other)
            rest = after.lstrip(self._keys[KOMBUVA]) if cluster else after
            keys += after.removesuffix(rest) + self._spelled(cluster) + self._keys.get(repaya, "") + rest
        return keys

    def _spelled(self, text: str) -> str:
        return "".join(self._keys.get(stroke, "") for stroke in _STROKE.findall(text))

    def _continues(self, key: str) -> bool:
        return key in self._letters or self.keys[-1:] + key in self._alt

    def _read(self, keys: str) -> tuple[str, str]:
        """The text, and any kombuva that is still waiting for its consonant."""
        text = waiting = ""
        for key in self._strokes.findall(keys):
            stroke = self._alt.get(key) or self._letters.get(key, key)
            last = _LAST_SYLLABLE.search(text)
            start, cluster, signs = (text[: last.start()], last[1], last[2]) if last else (text, "", "")
            if stroke == KOMBUVA:
                waiting = TWO_KOMBUVAS if waiting else KOMBUVA
                continue
            if stroke == REPAYA:
                text = start + stroke + cluster + signs
            elif JOINER in stroke:
                text = start + cluster + stroke + signs
            elif "ක" <= stroke[0] <= "ෆ" and cluster.endswith((JOIN, TOUCH)):
                text = start + cluster + stroke + (signs or waiting)
            elif "ක" <= stroke <= "ෆ" and len(stroke) == 1:
                text += stroke + waiting
            elif waiting and stroke == "එ":
                text += "ඓ"
            elif whole := self.table["pairs"].get(text[-1:] + stroke):
                text = text[:-1] + whole
            else:
                text += stroke
            waiting = ""
        return text, waiting
