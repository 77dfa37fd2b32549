"""Reads Sinhala numbers that are written in words."""

from collections.abc import Iterable, Iterator, Mapping
from fractions import Fraction
from typing import Any

import regex

from engine.languages.language import NumberWord

LETTER = r"[\p{Sinhala}\u200d]"


def _any_of(words: Iterable[str]) -> str:
    return "(?:" + "|".join(sorted(words, key=len, reverse=True)) + ")"


class Numerals:
    """A numeral is joining stems (විසි, දෙ), then a free stem (පහ) or a counted word (දෙනෙක්)."""

    def __init__(self, words: Mapping[str, Any]) -> None:
        joining, free = words["joining"], words["free"]
        self._values = {
            stem: Fraction(value)
            for table in (joining, free, words["amounts"])
            for value, stems in table.items()
            for stem in stems
        }
        self._leading = words["leading"]

        def stems(table: Mapping[int, list[str]], low: int, high: int) -> str:
            return f"(?P<stem>{_any_of(s for value in table if low <= value <= high for s in table[value])})"

        def below_hundred(table: Mapping[int, list[str]]) -> str:
            return f"(?:(?:{stems(joining, 20, 90)} ?)?{stems(table, 1, 9)}|{stems(table, 10, 90)})"

        # සිය alone means "one's own", so it counts only after a digit's stem.
        hundreds = f"{stems(joining, 1, 9)} ?{stems(joining, 100, 100)}"
        joined = f"(?:(?:{hundreds} ?)?{below_hundred(joining)}|{hundreds})"
        thousands = f"(?:(?:{joined} ?)?{stems(joining, 1000, 10**9)} ?){{0,3}}"
        last = (
            f"(?:(?:{joined} ?)?{stems(free, 1000, 10**9)}"
            f"|(?:{stems(joining, 1, 9)} ?)?{stems(free, 100, 100)}"
            f"|(?:{hundreds} ?)?{below_hundred(free)})"
        )
        # An ending stays outside the span, as it does after digits, unless that would split a syllable.
        ending = rf"(?:{_any_of(words['vowel_endings'])}|(?={_any_of(words['endings'])}?(?!{LETTER})))"
        ending += rf"(?={_any_of(words['endings'])}?(?!{LETTER}))"
        amount = _any_of(stem for stems in words["amounts"].values() for stem in stems)
        self._pattern = regex.compile(
            rf"(?<!{LETTER})(?!{_any_of(words['look_alikes'])})(?<!{_any_of(words['not_after'])} )(?:"
            rf"(?P<stem>{amount})(?<!්){ending}"
            rf"|{thousands}{last}(?:(?P<half> ?{words['and_a_half']})|(?P<over>ෙන් (?:{words['share']} )?)"
            rf"(?:{stems(free, 1, 9)}|{_any_of(words['parts'])}))?{ending}"
            rf"|{thousands}{joined}(?= ?{_any_of(words['counted'])})"
            rf"|(?P<stem>{_any_of(self._leading)})(?: {below_hundred(free)}{ending}|(?= \d))"
            rf")(?! ?{_any_of(words['ordinal'])})"
        )

    def read(self, text: str) -> Iterator[NumberWord]:
        for match in self._pattern.finditer(text):
            stems = match.captures("stem")
            if match["over"]:
                below = sum(start < match.start("over") for start in match.starts("stem"))
                whole, part = self._add(stems[:below]), self._add(stems[below:]) or Fraction(1)
                value = part / whole
                if part >= whole:  # no fraction: දෙකෙන් හතර බෙදන්න is "divide four by two"
                    gap = match.end("over")
                    both = NumberWord(match.start(), gap - 1, whole), NumberWord(gap, match.end(), part)
                    yield from (word for word in both if word.value != 1)
                    continue
            else:
                value = self._add(stems) + (Fraction(1, 2) if match["half"] else 0)
            if value != 1:
                yield NumberWord(match.start(), match.end(), value)

    def _add(self, stems: list[str]) -> Fraction:
        if len(stems) > 1 and stems[0] in self._leading:  # ලක්ෂ දෙක is two lakhs
            return self._values[stems[0]] * self._add(stems[1:])
        total = group = Fraction(0)
        for value in map(self._values.__getitem__, stems):
            if value >= 1000:
                total, group = total + (group or 1) * value, Fraction(0)
            elif value == 100:
                group = (group or 1) * value
            else:
                group += value
        return total + group
