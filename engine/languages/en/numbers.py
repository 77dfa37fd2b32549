"""Finds the quantities that English text writes in words."""

import re
from collections.abc import Iterable, Iterator, Mapping
from fractions import Fraction
from typing import Any

from engine.languages.language import NumberWord


def _any_of(words: Iterable[str]) -> str:
    return rf"(?:{'|'.join(words)})\b"


class NumberReader:
    """Reads with the `numbers` section of the lexicon."""

    def __init__(self, words: Mapping[str, Any]) -> None:
        self._cardinals: dict[str, int] = words["cardinals"]
        self._scales: dict[str, int] = words["scales"]
        self._multiples = {word: Fraction(value) for word, value in words["multiples"].items()}
        self._parts: dict[str, int] = words["parts"]
        self._coins = re.compile(rf"\b{_any_of(words['coins'])}|¢", re.IGNORECASE)

        ones = _any_of(word for word, value in self._cardinals.items() if 0 < value < 10)
        tens = _any_of(word for word, value in self._cardinals.items() if value >= 20)
        scale = _any_of(self._scales)
        large = _any_of(word for word, value in self._scales.items() if value >= 1000)
        part = rf"(?:{'|'.join(self._parts)})s?\b"
        ordinal = _any_of([*words["ordinals"], *(word for word, value in self._parts.items() if value > 4)])
        small = rf"(?:{tens}[ -]{ones}|{_any_of(self._cardinals)})"
        # The look-aheads keep "two hundred and three hundred" as two numbers.
        group = rf"(?:(?:{small}[ -])?hundred\b(?:(?: and)? {small}(?![ -](?:hundred\b|{part})))?|{small})"
        last = rf"(?: and|,(?= {ones} hundred))? (?>{group})(?! {large})"
        whole = rf"(?:(?:{group} )?{large}(?:,? {group} {large})*(?:{last})?|{group})"
        numerator = rf"(?:an?\b|{ones})"
        patterns = {
            "skip": _any_of(words["not_numbers"]) + rf"|{tens}-(?:{ordinal})|{scale} and {ordinal}",
            "mixed": rf"(?P<units>{whole})[ -]and[ -](?P<rest>{numerator}[ -]{part})",
            "half_scale": rf"half[ -](?:a[ -])?{scale}",
            "dozens": rf"(?:{whole} )?dozen\b",
            "fraction": rf"{small}[ -]{part}",
            "whole": whole,
            "multiple": _any_of(self._multiples),
            "part": rf"half\b|quarter\b|(?:(?<=\ba )|(?<=\ban )){part}(?= (?:of|as)\b)",
        }
        choices = "|".join(f"(?P<{name}>{pattern})" for name, pattern in patterns.items())
        # ASCII case folding: otherwise "ſix" would match, and be missing from the tables.
        self._pattern = re.compile(rf"(?<!\w)(?ai:{choices})(?!\w)")

    def read(self, text: str) -> Iterator[NumberWord]:
        for found in self._pattern.finditer(text):
            words = _words(found[0])
            end = found.end()
            match found.lastgroup:
                case "skip":
                    continue
                case "mixed":
                    value = self._whole(_words(found["units"])) + self._fraction(_words(found["rest"]))
                case "half_scale":
                    value = Fraction(self._scales[words[-1]], 2)
                case "dozens":
                    value = self._whole(words[:-1] or ["one"]) * self._scales["dozen"]
                case "multiple":
                    value = self._multiples[words[0]]
                case "whole":
                    value = self._whole(words)
                case _ if self._is_fraction(words, found):
                    value = self._fraction(words)
                case _:
                    end = found.start() + len(" ".join(words[:-1]))
                    value = self._whole(words[:-1])
            if text[found.start() : end].lower() not in ("", "one"):
                yield NumberWord(found.start(), end, value)

    def _is_fraction(self, words: list[str], found: re.Match[str]) -> bool:
        """False for "two quarters" among coins and "two fifth graders": only the count is a number."""
        if "-" in found[0] or re.match(r" (of|as)\b", found.string[found.end() :]):
            return True
        if words[-1].startswith("quarter"):
            return self._coins.search(found.string) is None
        return words[:-1] in ([], ["one"]) or words[-1].endswith("s")

    def _fraction(self, words: list[str]) -> Fraction:
        top = Fraction(1) if words[:-1] in ([], ["a"], ["an"]) else self._whole(words[:-1])
        return top / self._parts[words[-1].removesuffix("s")]

    def _whole(self, words: list[str]) -> Fraction:
        total = group = 0
        for word in words:
            if word == "hundred":
                group = (group or 1) * 100
            elif word in self._scales:
                total, group = total + (group or 1) * self._scales[word], 0
            elif word != "and":
                group += self._cardinals[word]
        return Fraction(total + group)


def _words(text: str) -> list[str]:
    return re.findall("[a-z]+", text.lower())
