"""Read what a tutor has typed so far."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from fractions import Fraction

from engine.checking.numbers import Stated, mark
from engine.expressions.tree import Number
from engine.finishing.cast import LETTERS, Member
from engine.finishing.scripts import described, words_of
from engine.languages.finding import Found, Span, finder
from engine.languages.language import Language
from engine.models.continuer import Word

_BRACES = str.maketrans("{}", "()")  # a tutor's braces are no slots
_PERIODS = ("second", "minute", "hour", "day", "week", "month")


@dataclass(frozen=True)
class Opening:
    text: str
    words: tuple[Word, ...]  # as the model reads it, with a letter for each person and noun
    cast: Mapping[str, Member]
    numbers: tuple[Number, ...]
    amounts: Mapping[str, Fraction]  # the first number that counts each letter
    pattern: str


def read_opening(text: str, language: Language) -> Opening:
    marked = mark(text, language)
    found = finder(language).find(marked.text, [(each.start, each.end) for each in marked.stated])
    cast: dict[str, Member] = {}
    letters: dict[str, str] = {}
    amounts: dict[str, Fraction] = {}
    values = {(each.start, each.end): each.number.value for each in marked.stated}
    for each in sorted(found, key=lambda each: not each.number):  # what is counted gets the first letters
        member = Member(each.what, each.role)
        free = [letter for letter in LETTERS.get(member.kind, "") if letter not in cast]
        if member.identity not in letters and free:
            cast[free[0]], letters[member.identity] = member, free[0]
        if each.number and member.identity in letters:
            amounts.setdefault(letters[member.identity], values[each.number])
    _add_echoes(found, cast, amounts, values)
    cast |= {
        LETTERS[noun.kind]: Member(noun)
        for noun in (finder(language).echoes(marked.text, found, list(values)) if values else ())
    }
    keyed = {
        each.start: (each, cast[letter].key(letter))
        for each in found
        if (letter := letters.get(Member(each.what).identity))
    }
    marks = keyed | {each.start: (each, _number_key(each)) for each in marked.stated}
    words = tuple(_words(marked.text.translate(_BRACES), [marks[start] for start in sorted(marks)], language))
    pattern = "".join(
        " " * word.text.startswith(" ") + "_" if word.key[0] == "<" else word.text for word in words
    )
    numbers = tuple(each.number for each in marked.stated)
    return Opening(text, words, cast, numbers, amounts, pattern)


def _add_echoes(
    found: list[Found], cast: dict[str, Member], amounts: dict[str, Fraction], values: Mapping[Span, Fraction]
) -> None:
    counted = {each.number: Member(each.what) for each in reversed(found) if each.number}
    for letter, span in zip("XO", values, strict=False):
        if span in counted and (
            letter == "X" or counted[span].identity != cast.get("X", counted[span]).identity
        ):
            cast[letter], amounts[letter] = counted[span], values[span]
    periods = (
        Member(each.what) for each in found if not each.number and Member(each.what).identity in _PERIODS
    )
    if period := next(periods, None):
        cast["Y"] = period


def _number_key(stated: Stated) -> str:
    size = sum(stated.number.value > step for step in (1, 12, 100, 1000))
    return f"<{stated.kind} {size}>"


def _words(text: str, marks: list[tuple[Found | Stated, str]], language: Language) -> Iterator[Word]:
    done = 0
    for each, key in marks:
        between = text[done : each.start]
        yield from (described(word, language) for word in words_of(between, language))
        spelled = " " * between.endswith(" ") + text[each.start : each.end]
        unit = isinstance(each, Found) and Member(each.what).kind in ("unit", "currency")
        yield Word(spelled, key, "NUM" if isinstance(each, Stated) else "UNIT" if unit else "NOUN")
        done = each.end
    yield from (described(word, language) for word in words_of(text[done:], language))
