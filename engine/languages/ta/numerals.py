"""Finds the numbers that Tamil text writes in words.

Compounds fuse inside a letter (இருபத்து + ஐந்து = இருபத்தைந்து), so words are matched as sounds.
"""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from fractions import Fraction
from typing import Any

from engine.languages.language import NumberWord
from engine.languages.ta.endings import ENDINGS, PULLI, VOWEL_SIGNS, decline

_VOWELS = {sign: vowel for vowel, sign in VOWEL_SIGNS.items()} | {PULLI: ""}
_WORD = re.compile("[ஂ-ௗ]+")
_DOUBLED = re.compile("(?<=[ாிுைக])[கசதப]்$")
_LINK = "(?:[உஇ](?:ய்|ப்(?=ப்)|த்(?=த்)|க்(?=க்))?)?"
_COMBINING = re.compile("(?:.பத்த|த்த(?<!பத்த)|ற்ற)[ுி]$")  # இருபத்து, ஆயிரத்து and நூற்று await more
_SCALE = 100  # from here up, a number multiplies a smaller one before it


def _sounds(word: str) -> str:
    return re.sub("([க-ஹ])([ா-்]?)", lambda letter: letter[1] + PULLI + _VOWELS[letter[2]], word)


def _either(words: Iterable[str]) -> str:
    return "|".join(sorted(words, key=len, reverse=True))


def _total(parts: tuple[Fraction, ...]) -> Fraction | None:
    """The number that the parts make together, if they make one: 2, 1000, 300, 40, 5 is 2345."""
    if len(parts) < 2:
        return parts[0] if parts else Fraction(0)
    top = max(parts)
    place = parts.index(top)
    before, after = parts[:place], parts[place + 1 :]
    times, rest = _total(before) if before else Fraction(1), _total(after)
    step = 10 ** (len(str(int(top))) - 1)
    if times is None or rest is None or (before and (top < _SCALE or top != step)):
        return None
    if after and not (0 < rest < step and (top % step == 0 or rest < 1) and top >= 1):
        return None
    return times * top + rest


@dataclass(frozen=True)
class _Word:
    start: int
    end: int
    text: str
    parts: tuple[Fraction, ...]  # empty when it is no number


class Numerals:
    def __init__(self, lists: Mapping[str, Any], units: Iterable[str]) -> None:
        finals = {_sounds(stem): Fraction(value) for stem, value in lists["stems"].items()}
        self._stems = finals | {_sounds(stem): Fraction(value) for stem, value in lists["prefixes"].items()}
        stems = _either(self._stems)
        self._part = re.compile(f"({stems}){_LINK}(?=(?:(?:{stems}){_LINK})*$)")
        endings = _either(map(_sounds, lists["endings"]))
        self._compound = re.compile(
            f"((?:(?:{stems}){_LINK})*(?:{_either(finals)}))(?:{endings}|(?<=[மல]்)|(?<=[ஐஇ])|(?<=த்த்|ற்ற்)இ)"
        )
        self._whole = {
            decline(word, case): Fraction(value) for word, value in lists["words"].items() for case in ENDINGS
        } | {word: Fraction(value) for word, value in lists["fixed"].items()}
        self._starts = {start: Fraction(value) for start, value in lists["starts"].items()}
        self._never = frozenset(lists["never"])
        self._shares = tuple(lists["shares"])
        self._measures = (*self._shares, *lists["measures"], *(unit[:-1] for unit in units if len(unit) > 3))
        self._quarter = lists["quarter"]

    def _read(self, word: str) -> tuple[Fraction, ...]:
        if word in self._never:
            return ()
        if word in self._whole:
            return (self._whole[word],)
        for start, value in self._starts.items():
            if word.startswith(start):
                return (value,)
        match = self._compound.fullmatch(_sounds(word))
        parts = tuple(self._stems[stem] for stem in self._part.findall(match[1])) if match else ()
        return parts if _total(parts) else ()

    def _words(self, text: str) -> Iterator[_Word]:
        for match in _WORD.finditer(text):
            word = _DOUBLED.sub("", unicodedata.normalize("NFC", match[0]))
            yield _Word(*match.span(), word, self._read(word))

    def find(self, text: str) -> Iterator[NumberWord]:
        words = list(self._words(text))

        def following(index: int) -> _Word:
            """The next word, or an empty one when more than space lies between."""
            end = words[index].end
            if index + 1 < len(words) and text[end : words[index + 1].start].isspace():
                return words[index + 1]
            return _Word(end, end, "", ())

        index = 0
        while index < len(words):
            first, parts = words[index], words[index].parts
            if first.text == self._quarter and following(index).text.startswith(self._measures):
                parts = (Fraction(1, 4),)  # elsewhere கால் is a leg
            while parts and (more := following(index).parts) and _total(parts + more):
                # Two plain numbers stay apart: இரண்டு நூறு ரூபாத் தாள்கள் are two notes.
                multiplies = more[0] >= 1000 and words[index].text.endswith(("ு", "ஓர்", "ரை", "ம்"))
                if not multiplies and not _COMBINING.search(words[index].text):
                    break
                parts += more
                index += 1
            value = _total(parts) if parts else None
            if value and words[index].text.endswith("ில்") and (top := following(index)).parts:
                share = _total(top.parts)
                named = top.text.startswith("ஒன்ற") or following(index + 1).text.startswith(self._shares)
                if named and share and share < value:  # மூன்றில் இரண்டு பங்கு
                    value = share / value
                    index += 1
            if value is not None and value != 1:
                yield NumberWord(first.start, words[index].end, value)
            index += 1
