"""Compare expressions as mathematics: `a + b` is `b + a`, but `2 + 2` is not `2 * 2`."""

import random
from collections.abc import Collection, Iterator
from fractions import Fraction
from functools import lru_cache
from itertools import product

from engine.errors import GanithaError
from engine.expressions.answers import answers
from engine.expressions.tree import Expression, Number, Operation, Variable, map_leaves, numbers, spelled_out

_CHAINS = {"+": "+-", "-": "+-", "*": "*/", "/": "*/"}


def equivalent(first: Expression, second: Expression, stated: Collection[Fraction] = ()) -> bool:
    """Whether both give the same answers, and would still do so with other numbers in the story.

    The numbers that both use are swapped for others. One that only one side uses stays, as it may be worked out
    already (2500 for `2 * 1000 + 500`), unless each side uses a `stated` number that the other passes over.
    """
    first, second = spelled_out(first), spelled_out(second)
    ours, theirs = ({leaf.value for leaf in numbers(side)} - {0, 1} for side in (first, second))
    changing = ours & theirs
    if ours and theirs and not changing:  # 4 * 6 against 3 * 8
        return False
    if (ours - theirs) & set(stated) and (theirs - ours) & set(stated):
        changing |= set(stated)
    try:
        return all(
            _answers(first, changing, trial) == _answers(second, changing, trial)
            for trial in range(2 + 4 * _rounds(first, second))
        )
    except GanithaError:
        return False


def _rounds(*sides: Expression) -> bool:
    """Rounding can hide a difference in one trial, so it gets more."""
    return any(isinstance(side, Operation) and side.operator not in _CHAINS for side in sides)


def _answers(expression: Expression, changing: Collection[Fraction], trial: int) -> list[Fraction]:
    def swap(leaf: Number | Variable) -> Expression:
        if trial and isinstance(leaf, Number) and leaf.value in changing:
            return Number(_stand_in(leaf.value, trial), "")
        return leaf

    found = [answer.value for answer in answers(map_leaves(expression, swap))]
    # Which unknown is called x is the writer's choice.
    return sorted(found) if isinstance(expression, Operation) and expression.operator == ";" else found


@lru_cache(maxsize=4096)
def _stand_in(value: Fraction, trial: int) -> Fraction:
    # Squaring keeps the order of sizes and spreads them, so that quotients stay far from zero when rounded.
    return value * value * 1000 + random.Random(f"{value} {trial}").randrange(1, 1000)


def regroupings(expression: Expression) -> Iterator[Expression]:
    """Each way to bracket the same sums and products: `a - b - c` gives `a - (b + c)` too."""
    if not isinstance(expression, Operation):
        yield expression
    elif chain := _CHAINS.get(expression.operator):
        terms = list(_terms(expression, chain, True))
        for choice in product(*(list(regroupings(term)) for term, _ in terms)):
            yield from _bracketings(
                [(term, keeps) for term, (_, keeps) in zip(choice, terms, strict=True)], chain
            )
    else:
        for left, right in product(regroupings(expression.left), regroupings(expression.right)):
            yield Operation(expression.operator, left, right)


def _terms(expression: Expression, chain: str, keeps: bool) -> Iterator[tuple[Expression, bool]]:
    """A chain's terms, each with whether it is added (or multiplied) rather than taken away (or divided by)."""
    if isinstance(expression, Operation) and expression.operator in chain:
        yield from _terms(expression.left, chain, keeps)
        yield from _terms(expression.right, chain, keeps == (expression.operator == chain[0]))
    else:
        yield expression, keeps


def _bracketings(terms: list[tuple[Expression, bool]], chain: str) -> Iterator[Expression]:
    if not any(keeps for _, keeps in terms):
        return
    if len(terms) == 1:
        yield terms[0][0]
    for mask in range(1, 2 ** len(terms) - 1):
        left = [term for place, term in enumerate(terms) if mask >> place & 1]
        right = [term for place, term in enumerate(terms) if not mask >> place & 1]
        inverse = [(term, not keeps) for term, keeps in right]
        for sign, others in ((chain[0], right if mask & 1 else []), (chain[1], inverse)):
            for a, b in product(_bracketings(left, chain), _bracketings(others, chain)):
                yield Operation(sign, a, b)
