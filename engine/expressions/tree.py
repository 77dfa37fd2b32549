"""The expression tree and its exact value."""

import math
import operator
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from fractions import Fraction
from functools import lru_cache

from engine.errors import GanithaError


@dataclass(frozen=True)
class Number:
    """`text` keeps how it was written: `12`, `2.5`, `2/4`, `1 1/2` or `15%`."""

    value: Fraction = field(hash=False)
    text: str

    @property
    def style(self) -> str:
        return "percent" if self.text.endswith("%") else "fraction" if "/" in self.text else ""


@dataclass(frozen=True)
class Variable:
    """A number to draw, or in an equation one of the unknowns."""

    name: str


@dataclass(frozen=True)
class Operation:
    """`ceil` and `floor` round the quotient of their two sides. `;` joins two equations."""

    operator: str
    left: "Expression"
    right: "Expression"


Expression = Number | Variable | Operation
UNKNOWNS = (Variable("x"), Variable("y"))
ARITHMETIC: Mapping[str, Callable[[Fraction, Fraction], Fraction]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": operator.truediv,
    "ceil": lambda a, b: Fraction(math.ceil(a / b)),
    "floor": lambda a, b: Fraction(a // b),
    "rem": operator.mod,
    "divmod": lambda a, b: Fraction(a // b),  # the remainder is the second answer
}
REMAINDERS = ("ceil", "floor", "rem", "divmod")
OPERATORS = (*ARITHMETIC, "=", ";")


@lru_cache(maxsize=8192)
def written(text: str) -> Number:
    """The number that plain ASCII text stands for."""
    total = sum(Fraction(part) for part in text.removesuffix("%").split())
    return Number(Fraction(total, 100) if text.endswith("%") else Fraction(total), text)


def decimal_places(value: Fraction) -> int | None:
    """How many places write the value exactly; None when over six, or no count does."""
    return next((places for places in range(7) if 10**places % value.denominator == 0), None)


def number(value: Fraction | int, style: str = "") -> Number:
    """Write a value in a style. The plain style is a decimal where one is exact, and else a fraction."""
    value = Fraction(value)
    if style == "percent":
        return Number(value, number(value * 100).text + "%")
    places = decimal_places(value)
    if not places or style == "fraction":
        return Number(value, str(value))
    whole, rest = divmod(int(abs(value) * 10**places), 10**places)
    return Number(value, f"{'-' if value < 0 else ''}{whole}.{rest:0{places}}")


def nodes(expression: Expression) -> Iterator[Expression]:
    """Every node, in pre-order."""
    yield expression
    if isinstance(expression, Operation):
        yield from nodes(expression.left)
        yield from nodes(expression.right)


def operations(expression: Expression) -> list[Operation]:
    return [node for node in nodes(expression) if isinstance(node, Operation)]


def numbers(expression: Expression) -> list[Number]:
    return [node for node in nodes(expression) if isinstance(node, Number)]


def is_equation(expression: Expression) -> bool:
    return isinstance(expression, Operation) and expression.operator in "=;"


def variables(expression: Expression) -> list[Variable]:
    """The numbers still to draw, once each."""
    unknowns = UNKNOWNS if is_equation(expression) else ()
    found = (node for node in nodes(expression) if isinstance(node, Variable) and node not in unknowns)
    return list(dict.fromkeys(found))


def map_leaves(expression: Expression, change: Callable[[Number | Variable], Expression]) -> Expression:
    if isinstance(expression, Operation):
        left, right = map_leaves(expression.left, change), map_leaves(expression.right, change)
        return Operation(expression.operator, left, right)
    return change(expression)


def substitute(expression: Expression, values: Mapping[str, Expression]) -> Expression:
    return map_leaves(expression, lambda x: values.get(x.name, x) if isinstance(x, Variable) else x)


def spelled_out(expression: Expression) -> Expression:
    """The same expression with each fraction and percentage as a division of plain numbers."""

    def spell(leaf: Number | Variable) -> Expression:
        if isinstance(leaf, Variable) or not leaf.style:
            return leaf
        if leaf.style == "percent":
            return Operation("/", spell(written(leaf.text[:-1])), number(100))
        *whole, part = leaf.text.split()
        quotient = Operation("/", *map(written, part.split("/")))
        return Operation("+", written(whole[0]), quotient) if whole else quotient

    return map_leaves(expression, spell)


def evaluate(expression: Expression, values: Mapping[str, Fraction] | None = None) -> Fraction:
    if isinstance(expression, Number):
        return expression.value
    if isinstance(expression, Variable):
        if not values or expression.name not in values:
            raise GanithaError(f"The expression needs a number in place of {expression.name}.")
        return values[expression.name]
    try:
        left, right = evaluate(expression.left, values), evaluate(expression.right, values)
        return ARITHMETIC[expression.operator](left, right)
    except ZeroDivisionError:
        raise GanithaError("The expression divides by zero.") from None
