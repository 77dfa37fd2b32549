"""The key: answers, and whether the numbers make sense on the way to them."""

from fractions import Fraction

from engine.errors import GanithaError
from engine.expressions.tree import (
    ARITHMETIC,
    REMAINDERS,
    UNKNOWNS,
    Expression,
    Number,
    Operation,
    evaluate,
    is_equation,
    nodes,
    number,
    numbers,
    operations,
)

Row = tuple[Fraction, Fraction, Fraction]  # a, b and c of ax + by = c


def linear_rows(expression: Expression) -> list[Row]:
    """Each equation in standard form. Raises `GanithaError` for one that is not linear."""
    rows = []
    for equation in (node for node in operations(expression) if node.operator == "="):
        gap = Operation("-", equation.left, equation.right)
        if any(o.operator not in "+-*" and set(UNKNOWNS) & set(nodes(o.right)) for o in operations(gap)):
            raise GanithaError("Only linear equations can be solved.")
        origin, at_x, at_y, far = (
            evaluate(gap, {"x": Fraction(x), "y": Fraction(y)})
            for x, y in ((0, 0), (1, 0), (0, 1), (101, 7919))
        )
        a, b = at_x - origin, at_y - origin
        if far != 101 * a + 7919 * b + origin:
            raise GanithaError("Only linear equations can be solved.")
        rows.append((a, b, -origin))
    return rows


def solve(expression: Expression) -> dict[str, Fraction]:
    """The one value of each unknown."""
    rows = linear_rows(expression)
    unknowns = [unknown.name for unknown in UNKNOWNS if unknown in nodes(expression)]
    if len(rows) == len(unknowns) == 1 and (slope := rows[0][0] + rows[0][1]):
        return {unknowns[0]: rows[0][2] / slope}
    if len(rows) == len(unknowns) == 2:
        (a, b, c), (d, e, f) = rows
        if determinant := a * e - b * d:
            return {"x": (c * e - b * f) / determinant, "y": (a * f - c * d) / determinant}
    raise GanithaError("The equation does not have exactly one solution.")


def answer_style(expression: Expression) -> str:
    """Fractions in give a fraction out."""
    return "fraction" if any(leaf.style == "fraction" for leaf in numbers(expression)) else ""


def answers(expression: Expression) -> list[Number]:
    """One answer, or two: a quotient and its remainder, or x and y."""
    if is_equation(expression):
        values = list(solve(expression).values())
    else:
        values = [evaluate(expression)]
        if isinstance(expression, Operation) and expression.operator == "divmod":
            values.append(evaluate(expression.left) % evaluate(expression.right))
    return [number(value, answer_style(expression)) for value in values]


def answer_text(expression: Expression) -> str:
    """`90`, `2.5`, `3/4`, `4 r 2` or `x = 3, y = 5`."""
    found = [answer.text for answer in answers(expression)]
    if is_equation(expression):
        return ", ".join(f"{name} = {text}" for name, text in zip(solve(expression), found, strict=True))
    return " r ".join(found)


def makes_sense(expression: Expression) -> bool:
    """Whether there is an answer, and no step on the way to it is negative."""
    try:
        if is_equation(expression):
            return min(solve(expression).values()) >= 0
        return all(evaluate(node) >= 0 for node in nodes(expression))
    except GanithaError:
        return False


def leaves_remainder(operation: Operation, left: Fraction, right: Fraction) -> bool:
    """Whether a rounding or remainder step has a quotient of two or more, and something left over."""
    return operation.operator in REMAINDERS and left > 2 * right > 0 and ARITHMETIC["rem"](left, right) > 0
