"""Write an expression, and the steps that work it out."""

from collections.abc import Mapping
from fractions import Fraction

from engine.expressions.answers import answer_style, answer_text, linear_rows, solve
from engine.expressions.tree import (
    REMAINDERS,
    Expression,
    Number,
    Operation,
    Variable,
    evaluate,
    is_equation,
    map_leaves,
    number,
    operations,
    spelled_out,
)

_RANK = {";": 0, "=": 1, "+": 2, "-": 2, "*": 3, "/": 3}
_PRINTED = {"*": "×", "/": "÷", "-": "−"}


def source_text(expression: Expression) -> str:
    """ASCII that `parse` reads back as the same tree."""
    return _write(expression, {})


def ascii_text(expression: Expression) -> str:
    """ASCII that any calculator reads: percentages and mixed numbers are spelled out."""

    def spell(leaf: Number | Variable) -> Expression:
        return spelled_out(leaf) if isinstance(leaf, Number) and set(leaf.text) & set("% ") else leaf

    return source_text(map_leaves(expression, spell))


def printed_text(expression: Expression) -> str:
    """As a teacher writes it, with × and ÷. `parse` reads this too."""
    return _write(expression, _PRINTED)


def _write(expression: Expression, signs: Mapping[str, str], rank: int = 0, divides: bool = False) -> str:
    if isinstance(expression, Variable):
        return expression.name
    if isinstance(expression, Number):
        return f"({expression.text})" if divides and expression.style == "fraction" else expression.text
    name = expression.operator
    if name in ("ceil", "floor"):
        return f"{name}({_write(Operation('/', expression.left, expression.right), signs)})"
    if name in REMAINDERS:
        return f"{name}({_write(expression.left, signs)}, {_write(expression.right, signs)})"
    left = _write(expression.left, signs, _RANK[name], name == "/")
    right = _write(expression.right, signs, _RANK[name] + 1, name == "/")
    text = f"{left}{'' if name == ';' else ' '}{signs.get(name, name)} {right}"
    return f"({text})" if _RANK[name] < rank else text


def worked_steps(expression: Expression, remainder: str = "r") -> list[str]:
    """One line for each calculation, in the order in which a pupil does them."""
    if is_equation(expression):
        return _solving(expression)
    steps: list[str] = []

    def work(node: Expression) -> Expression:
        if not isinstance(node, Operation):
            return node
        left, right = work(node.left), work(node.right)
        result = number(evaluate(node), answer_style(expression))
        if node.operator in REMAINDERS:
            whole, rest = divmod(evaluate(left), evaluate(right))
            steps.append(
                f"{printed_text(Operation('/', left, right))} = {whole} {remainder} {number(rest).text}"
            )
            if result.value > whole and node.operator == "ceil":
                steps.append(f"{whole} + 1 = {result.text}")
        else:
            steps.append(f"{printed_text(Operation(node.operator, left, right))} = {result.text}")
        return result

    work(expression)
    return list(dict.fromkeys(steps))


def key_line(expression: Expression, sign: str, answer: str, remainder: str = "r") -> str:
    """An expression with its answer. Teachers know 26 ÷ 6 = 4 r 2, and not rem(26, 6)."""
    if not any(operation.operator in REMAINDERS for operation in operations(expression)):
        return f"{printed_text(expression)} {sign} {answer}"
    steps = "; ".join(worked_steps(expression, remainder))
    return steps if steps.endswith(f"= {answer}") else f"{steps} → {answer}"


def _solving(expression: Expression) -> list[str]:
    """The equations; y eliminated and x's terms gathered; x; then x put back to find y."""
    steps = printed_text(expression).split("; ")
    rows, solution = linear_rows(expression), solve(expression)
    if len(rows) == 1:
        steps.append(_gathered(rows[0][0] + rows[0][1], *next(iter(solution.items()))))
    else:
        (a, b, _), (d, e, _) = rows
        steps += [_gathered(a * e - b * d, "x", solution["x"]), _gathered(Fraction(1), "x", solution["x"])]
        assert isinstance(expression, Operation)
        known = map_leaves(
            expression.left if b else expression.right,
            lambda leaf: number(solution["x"]) if leaf == Variable("x") else leaf,
        )
        steps.append(printed_text(known))
    last = answer_text(expression).split(", ")[-1]
    return list(dict.fromkeys([*steps, last]))


def _gathered(slope: Fraction, name: str, value: Fraction) -> str:
    slope = abs(slope)
    term: Expression = Variable(name)
    if slope != 1:
        term = (
            Operation("/", term, number(1 / slope))
            if slope.numerator == 1
            else Operation("*", number(slope), term)
        )
    return printed_text(Operation("=", term, number(slope * value)))
