"""Find the numbers in a problem's text, as people type them."""

import re
from dataclasses import dataclass
from fractions import Fraction

from engine.expressions.tree import Number, number, written
from engine.languages.language import Language
from engine.typed import DIGITS, ascii_forms

_SPACED_THOUSANDS = re.compile(
    r"(?<![0-9/])(?<![0-9][.,])[0-9]{1,3}(?: [0-9]{3})+(?![0-9/-])"
)  # 4 800, as in Sri Lanka
_FRACTION = r"[0-9]{1,9}/(?!0+(?![0-9]))[0-9]{1,9}(?![0-9])"
_NUMERAL = re.compile(
    rf"(?:[0-9]+ ?)?\({_FRACTION}\)|(?:[0-9]+ )?{_FRACTION}|(?:{DIGITS}|(?<![^\s$])\.[0-9]+)(?: ?%)?"
)


@dataclass(frozen=True)
class Stated:
    """A number at `text[start:end]`."""

    start: int
    end: int
    number: Number
    in_words: bool = False

    @property
    def kind(self) -> str:
        """All that the models are shown of it, so that they cannot guess the operation from the sizes."""
        return (
            "word"
            if self.in_words
            else self.number.style or ("whole" if "." not in self.number.text else "decimal")
        )


KINDS = ("whole", "decimal", "fraction", "percent", "word")


@dataclass(frozen=True)
class Marked:
    """Regular text, with its numbers found."""

    language: Language
    text: str
    stated: tuple[Stated, ...]
    joined: frozenset[Fraction] = frozenset()  # read from digits with spaces, which may be two numbers

    @property
    def stretches(self) -> list[str]:
        """The text before each number, and after the last. A number word stays, after its place."""
        starts = [0, *(each.start if each.in_words else each.end for each in self.stated)]
        ends = [*(each.start for each in self.stated), len(self.text)]
        return [self.text[start:end].strip() for start, end in zip(starts, ends, strict=True)]


def numerals(text: str) -> list[Stated]:
    """The numbers written in ASCII digits."""
    found = []
    for match in _NUMERAL.finditer(text):
        plain = " ".join(re.sub(r",| (?=%)", "", match[0]).replace("(", " ").replace(")", "").split())
        value = written("0" + plain if plain[0] == "." else plain)
        found.append(Stated(match.start(), match.end(), value if value.style else number(value.value)))
    return found


def mark(text: str, language: Language) -> Marked:
    text = ascii_forms(
        re.sub(r"(?<=\d)，(?=\d)", "，\n", text)
    )  # a full-width comma parts numbers, and groups none
    if not language.space:  # a line break in unspaced text is no word break
        text = re.sub(r"(?<![0-9A-Za-z])(?<![0-9],) | (?![0-9A-Za-z])", "", text)
    joined = frozenset(Fraction(digits.replace(" ", "")) for digits in _SPACED_THOUSANDS.findall(text))
    text = _SPACED_THOUSANDS.sub(lambda digits: digits[0].replace(" ", ""), text)
    stated = numerals(text)
    for word in language.number_words(text):
        if not any(each.start < word.end and word.start < each.end for each in stated):
            stated.append(Stated(word.start, word.end, number(word.value), in_words=True))
    return Marked(language, text, tuple(sorted(stated, key=lambda each: each.start)), joined)
