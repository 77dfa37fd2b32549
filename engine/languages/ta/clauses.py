"""Split a Tamil opening round its numbers, and outline it for the frames' conditions."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from engine.languages.finding import Found, Span
from engine.languages.language import Noun, Person
from engine.languages.ta.endings import plain_forms

_DOUBLED = re.compile("(?<=[ைுாக])[கசதப]்$")
_SENTENCE = re.compile(r"(?<=[ஂ-ௗ]{5})[.;] ")
_REST = re.compile(r"\.?((?: [ஂ-ௗ]+)*?)(?:([.,;])(?: (.+))?)?")


@dataclass(frozen=True)
class Clause:
    """A number, what it counts, and the words on each side."""

    head: str
    noun: Noun | None
    case: str
    words: tuple[str, ...]  # from the noun to the next mark or number
    stuff: Noun | None  # what the noun measures, which is the first of those words
    mark: str
    after: str  # from the mark to the next number
    digits: str = ""

    @property
    def verb(self) -> str:
        return self.words[-1] if self.words else ""


def undoubled(word: str) -> str:
    return _DOUBLED.sub("", word)


def case_of(typed: str, noun: Noun) -> str:
    if typed == noun.word or noun.traits.get("written"):
        return ""
    cases = [case for form in (typed, undoubled(typed)) for _, case in plain_forms(form) if case]
    return next(
        (case for case in ("accum", "datum", "locum", "out") if case in cases), cases[0] if cases else ""
    )


def _counted(text: str, found: Sequence[Found], number: Span) -> tuple[Noun | None, str, Span]:
    for each in found:
        if each.number == number and isinstance(each.what, Noun):
            span = min(each.start, number[0]), max(each.end, number[1])
            return each.what, case_of(text[each.start : each.end], each.what), span
    return None, "", number


def clauses(text: str, found: Sequence[Found], numbers: Sequence[Span]) -> list[Clause]:
    """One for each number, or none if anything but Tamil words stands after one."""
    counts = [_counted(text, found, number) for number in numbers]
    edges = [0, *(edge for *_, span in counts for edge in span), len(text)]
    read = []
    for at, (noun, case, (start, end)) in enumerate(counts):
        if not (rest := _REST.fullmatch(text[end : edges[2 * at + 3]].rstrip())):
            return []
        stuffs = (each.what for each in found if end < each.start <= end + 2 and not each.number)
        stuff = next((each for each in stuffs if isinstance(each, Noun) and each.kind == "stuff"), None)
        head = _SENTENCE.split(text[edges[2 * at] : start])[-1].strip()
        words = tuple(rest[1].split())
        digits = text[slice(*numbers[at])]
        read.append(Clause(head, noun, case, words, stuff, rest[2] or "", rest[3] or "", digits))
    return read


def outline(text: str, found: Sequence[Found], numbers: Sequence[Span]) -> str:
    """The text with @ before each person, and #kind:case for each number and its noun: @ரவியிடம் #thing உள்ளன."""
    marks = {(each.start, each.start): "@" for each in found if isinstance(each.what, Person)}
    for number in numbers:
        noun, case, span = _counted(text, found, number)
        kind = "" if not noun else noun.concept if noun.kind == "unit" else noun.kind
        marks[span] = f"#{kind}:{case}".rstrip(":")
    for (start, end), mark in sorted(marks.items(), reverse=True):
        text = text[:start] + mark + text[end:]
    return text
