"""Clean the public corpora, and split them so that near copies and translations stay on one side."""

import zlib
from collections import defaultdict
from collections.abc import Hashable, Iterable, Iterator, Sequence
from dataclasses import replace
from fractions import Fraction
from itertools import combinations

import regex
from rapidfuzz import fuzz

from engine.checking.numbers import mark, numerals
from engine.errors import GanithaError
from engine.expressions.answers import answers, makes_sense
from engine.expressions.parser import parse
from engine.expressions.tree import REMAINDERS, Expression, Number, evaluate, map_leaves, number, operations
from engine.expressions.writing import source_text
from engine.languages import language
from engine.models.reading import actions_for
from engine.training.examples import Example
from engine.typed import ascii_forms

_NEAR = 80  # percent of characters in order, among texts with the same numbers
_HELD_OUT = 20  # one group in this many
_LONGEST_TEXT = 420


def clean(example: Example, answer: str = "") -> Example | None:
    """The example in regular form; None unless it asks something that its expression answers from its numbers."""
    spoken = language(example.lang)
    marked = mark(example.text, spoken)
    if "\ufffd" in marked.text or len(marked.text) > _LONGEST_TEXT or not spoken.recognises(marked.text):
        return None
    if example.fault != "sound":
        return example
    try:
        expression = map_leaves(parse(example.expression), _shortest)
        if not (operations(expression) and makes_sense(expression) and spoken.asks(marked.text)):
            return None
        if answer and not close(answers(expression)[0].value, evaluate(parse(answer))):
            return None
    except GanithaError:
        return None
    rounds = any(operation.operator in REMAINDERS for operation in operations(expression))
    counted = False if answers(expression)[0].value.denominator > 1 else rounds or None
    return (
        replace(example, expression=source_text(expression), counted=counted)
        if actions_for(expression, marked)
        else None
    )


def _shortest(leaf: Expression) -> Expression:
    return number(leaf.value) if isinstance(leaf, Number) and not leaf.style else leaf


def close(ours: Fraction, published: Fraction) -> bool:
    """Published answers are often rounded to a few places."""
    return abs(ours - published) <= (
        0 if ours.denominator == 1 == published.denominator else Fraction(1, 199)
    )


def split(examples: Sequence[Example], barred: Iterable[str]) -> tuple[list[Example], list[Example]]:
    """Training and held-out examples. Any that is akin to a `barred` text is in neither."""
    texts = [ascii_forms(text).casefold() for text in [*(example.text for example in examples), *barred]]
    leaders = list(range(len(texts)))

    def leader(index: int) -> int:
        while leaders[index] != index:
            leaders[index] = leaders[leaders[index]]
            index = leaders[index]
        return index

    for first, second in _kin(texts, [example.group for example in examples]):
        leaders[leader(first)] = leader(second)
    dropped = {leader(index) for index in range(len(examples), len(texts))}
    sides: tuple[list[Example], list[Example]] = ([], [])
    seen = set()
    for index, example in enumerate(examples):
        if leader(index) not in dropped and texts[index] not in seen:
            seen.add(texts[index])
            sides[zlib.crc32(texts[leader(index)].encode()) % _HELD_OUT == 0].append(example)
    return sides


def _kin(texts: Sequence[str], groups: Sequence[str]) -> Iterator[tuple[int, int]]:
    """Pairs in one group, or alike but for their numbers, or with the same numbers and nearly the same words."""
    firsts: dict[Hashable, int] = {}
    by_numbers = defaultdict(list)
    for index, text in enumerate(texts):
        yield index, firsts.setdefault(regex.sub(r"[^\p{L}\p{M}]", "", text), index)
        if index < len(groups) and groups[index]:
            yield index, firsts.setdefault(("group", groups[index]), index)
        by_numbers[frozenset(each.number.value for each in numerals(text))].append(index)
    for indices in by_numbers.values():
        yield from (
            (a, b) for a, b in combinations(indices, 2) if fuzz.ratio(texts[a], texts[b], score_cutoff=_NEAR)
        )
