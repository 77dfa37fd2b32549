"""Read what a tutor has typed so far."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from fractions import Fraction

from engine.checking.numbers import Stated, mark
from engine.expressions.tree import Number
from engine.finishing.cast import KIND_OF, LETTERS, Member
from engine.finishing.framing import labels, quotes, signs
from engine.finishing.words import described, words_of
from engine.languages.finding import Found, Span, finder
from engine.languages.language import Language, Noun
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
    signs: frozenset[str] = frozenset()
    outline: str = ""  # what the frames' conditions are matched against


def read_opening(text: str, language: Language) -> Opening:
    marked = mark(text, language)
    named = labels(marked.text, language.code)
    stated = [each for each in marked.stated if _outside(each, named)]
    grammar = finder(language)
    found = grammar.find(marked.text, [(each.start, each.end) for each in stated])
    found = [each for each in found if _outside(each, named)]
    cast: dict[str, Member] = {}
    letters: dict[str, str] = {}
    amounts: dict[str, Fraction] = {}
    values = {(each.start, each.end): each.number.value for each in stated}
    for each in sorted(found, key=lambda each: not each.number):  # what is counted gets the first letters
        member = Member(each.what, each.role)
        free = [letter for letter in LETTERS.get(member.kind, "") if letter not in cast]
        if member.identity not in letters and free:
            cast[free[0]], letters[member.identity] = member, free[0]
        if each.number and member.identity in letters:
            amounts.setdefault(letters[member.identity], values[each.number])
    _add_echoes(found, cast, amounts, values)
    echoes = grammar.echoes(marked.text, found, list(values)) if values else grammar.scene(marked.text, found)
    cast |= {LETTERS[noun.kind]: Member(noun) for noun in echoes}
    plain = marked.text.translate(_BRACES)
    cast |= {
        letter: Member(Noun("", KIND_OF[letter], words)) for letter, words in quotes(plain, language.code)
    }
    marks = {
        (each.start, each.end): (cast[letter].key(letter), _tag(each))
        for each in found
        if (letter := letters.get(Member(each.what).identity))
    }
    marks |= {(each.start, each.end): (_number_key(each), "NUM") for each in stated}
    marks |= dict.fromkeys(named, ("<label>", "NAME"))
    words = tuple(_words(plain, marks, language))
    pattern = "".join(
        " " * word.text.startswith(" ") + "_" if word.key[0] == "<" else word.text for word in words
    )
    numbers = tuple(each.number for each in stated)
    sketch = grammar.sketch(marked.text, found, list(values))
    shown = signs(sketch.outline or marked.text, language.code, sketch.signs)
    return Opening(text, words, cast, numbers, amounts, pattern, shown, sketch.outline or text)


def _outside(each: Found | Stated, spans: list[Span]) -> bool:
    return not any(start < each.end and each.start < end for start, end in spans)


def _tag(each: Found) -> str:
    return "UNIT" if Member(each.what).kind in ("unit", "currency") else "NOUN"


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


def _words(text: str, marks: Mapping[Span, tuple[str, str]], language: Language) -> Iterator[Word]:
    """`marks` has the key and tag of each stretch that is read as one word."""
    done = 0
    for (start, end), (key, tag) in sorted(marks.items()):
        between = text[done:start]
        yield from (described(word, language) for word in words_of(between, language))
        yield Word(" " * between.endswith(" ") + text[start:end], key, tag)
        done = end
    yield from (described(word, language) for word in words_of(text[done:], language))
