"""Chinese by pinyin, with a list of candidates."""

from engine.keyboards.choices import Choices
from engine.keyboards.composer import WITHIN_NUMBERS, Composer
from engine.keyboards.pinyin_ranking import Candidate, Ranking
from engine.keyboards.pinyin_words import dictionary

_PAGING = {"-": -1, "=": 1}


class Pinyin(Composer):
    numbered = True

    def __init__(self, method: str, choices: Choices | None = None) -> None:
        super().__init__(method)
        self._choices = choices or Choices()
        self._picked: list[Candidate] = []  # words chosen for the first keys of a longer phrase
        self._ranking: Ranking | None = None
        self._found: tuple[str, list[Candidate]] = ("", [])

    @property
    def preedit(self) -> str:
        return self.settled + self._rest

    @property
    def candidates(self) -> tuple[str, ...]:
        return tuple(each.text for each in self._ranked)

    def legend(self, key: str) -> str:
        return (
            "ü"
            if key == "v"
            else str(self.table["punctuation"].get(key) or self.table["quotes"].get(key, key))
        )

    def choose(self, place: int) -> str:
        chosen, rest = self._ranked[place], self._rest
        # The first candidate needs no learning, and learning it would stop the word before from counting.
        if place and not chosen.text.isascii():
            self._choices.learn(rest[: chosen.used], chosen.text)
        self._picked.append(Candidate(chosen.text, len(rest) - len(rest[chosen.used :].lstrip("'"))))
        self._start_over()
        if self._rest:
            return ""
        text = self.settled
        if len(self._picked) > 1 and not any(map(str.isascii, text)):
            self._choices.learn(self.keys, text)
        self.cancel()
        return text

    def flush(self) -> str:
        text = ""
        while self._ranked:
            text += self.choose(self.highlighted)
        held = self.as_latin()
        return text + str(self.table["punctuation"].get(held, held))

    def enter(self) -> tuple[str, bool]:
        return (self.as_latin() if self._ranked else self.flush()), True

    def as_latin(self) -> str:
        text = self.preedit
        self.cancel()
        return text

    def backspace(self) -> None:
        if self._picked:
            self._picked.pop()
            self._start_over()
        else:
            super().backspace()
        if not self.keys:
            self.cancel()

    def cancel(self) -> None:
        super().cancel()
        self._picked = []
        self._start_over()

    def _start_over(self) -> None:
        self._ranking, self._found, self.highlighted = None, ("", []), 0

    @property
    def settled(self) -> str:
        return "".join(each.text for each in self._picked)

    @property
    def _rest(self) -> str:
        return self.keys[sum(each.used for each in self._picked) :]

    @property
    def _ranked(self) -> list[Candidate]:
        rest = self._rest
        if not rest[:1].islower():  # nothing, a Latin word that a capital began, or a mark after a digit
            return []
        if self._found[0] != rest:
            self._ranking = self._ranking or Ranking(dictionary(), self._choices, self.before + self.settled)
            found = self._ranking.candidates(rest)
            if self._is_symbol:
                found = [Candidate(rest, len(rest)), *(each for each in found if each.text != rest)]
            self._found = rest, found
        return self._found[1]

    def _press(self, key: str) -> str:
        if self._ranked:
            if key == " ":
                return self.choose(self.highlighted)
            if key in _PAGING and not self._is_symbol:
                self.turn(_PAGING[key])
                return ""
            if key in "123456789" and not self._is_symbol:
                return self.choose(self.page[int(key) - 1]) if int(key) <= len(self.page) else ""
        latin = self.keys[:1].isupper()
        letter = key.isascii() and key.isalpha()
        if (letter and latin) or (self._ranked and ((letter and key.islower()) or key == "'")):
            self.keys, self.highlighted = self.keys + key, 0
            return ""
        if self.keys + key in self.table["symbols"]:
            return self.as_latin() + key
        text = self.flush()
        self.before += text
        # After a digit, only the next key tells a decimal point from a full stop.
        if letter or (
            key in WITHIN_NUMBERS and key in self.table["punctuation"] and self.before[-1:].isdigit()
        ):
            self.keys = key
            return text
        if marks := self.table["quotes"].get(key):
            return text + str(marks[self.before.count(marks[0]) > self.before.count(marks[1])])
        return text + str(self.table["punctuation"].get(key, key))
