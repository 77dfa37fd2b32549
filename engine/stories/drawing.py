"""Draw numbers that make sense at every step of a story."""

import math
import random
from collections.abc import Iterator
from fractions import Fraction

from engine.errors import GanithaError
from engine.expressions.answers import leaves_remainder, solve
from engine.expressions.tree import (
    ARITHMETIC,
    REMAINDERS,
    UNKNOWNS,
    Expression,
    Number,
    Operation,
    Variable,
    decimal_places,
    evaluate,
    is_equation,
    nodes,
    number,
    numbers,
    operations,
    substitute,
)
from engine.stories.controls import MAX_TABLE, Controls, carries
from engine.stories.ranges import Range, ranges
from engine.stories.rules import Use
from engine.stories.story import Leaf, Story

_ATTEMPTS = 40
_LOPSIDED = 20  # nobody adds 3 to 16,931
_ROUND_SUMS = ((10_000, 50), (1000, 10), (200, 5), (0, 1))  # from this much up, money goes in these steps
_ANY = Range()


class _Miss(Exception):
    """This attempt cannot end well."""


def draw(
    story: Story, controls: Controls, rng: random.Random, typed: Expression | None = None
) -> dict[str, Number] | None:
    """A number for each variable, or None if none were found. `typed` must make sense step by step as well."""
    return _Drawing(story, controls, rng, typed).run()


def with_numbers(story: Story, drawn: dict[str, Number]) -> Story:
    return story.renumbered(lambda leaf: drawn[leaf.name] if isinstance(leaf, Variable) else leaf)


def without_numbers(story: Story) -> Story:
    """The same story with every number still to draw."""
    names = (Variable(f"N{index}") for index in range(1000))
    return story.renumbered(lambda _: next(names))


class _Drawing:
    def __init__(
        self, story: Story, controls: Controls, rng: random.Random, typed: Expression | None
    ) -> None:
        self.story, self.controls, self.rng = story, controls, rng
        self.formula = story.root.value
        own: list[Leaf] = [leaf for step in story.steps for leaf in step.numbers.values()]
        self.variables = list(dict.fromkeys(leaf for leaf in own if isinstance(leaf, Variable)))
        given = [leaf for leaf in own if isinstance(leaf, Number)]
        self.usual = not given and not controls.tables
        largest = max((float(leaf.value) for leaf in given), default=0) if self.variables else math.inf
        self.ranges = ranges(story, self.usual, largest)
        # Once a measured number has decimals, the steps that follow from it may have them too.
        self.broken = controls.decimals or any(
            n.value.denominator > 1 and not self.ranges[n].style for n in given
        )
        self.fractions = any(leaf.style == "fraction" for leaf in given)
        for node in operations(typed) if typed and self.variables else ():
            if node.operator not in "=;":
                self.ranges.setdefault(node, _ANY)
        self.open = {node: any(isinstance(leaf, Variable) for leaf in nodes(node)) for node in self.ranges}
        self.solved = is_equation(self.formula) and not set(self.variables) & set(nodes(self.formula))
        self.reach = max(
            (b.high for node, b in self.ranges.items() if self.open[node] and not b.free), default=math.inf
        )
        self.values: dict[str, Fraction] = {}

    def run(self) -> dict[str, Number] | None:
        if self._hopeless():
            return None
        for _ in range(_ATTEMPTS if self.variables else 1):
            self.values = {}
            try:
                if self.solved:
                    self.values = solve(self.formula)
                self._free(self.formula, math.inf)
                for variable in self.variables:
                    self._free(variable, math.inf)
                if self._sound() and (drawn := self._written()) is not None:
                    return drawn
            except (_Miss, GanithaError, ZeroDivisionError):
                continue
        return None

    def _hopeless(self) -> bool:
        open_ranges = [bounds for node, bounds in self.ranges.items() if self.open[node] and not bounds.free]
        return (
            any(bounds.low > min(bounds.high, self.controls.limit) for bounds in open_ranges)
            or self.reach < self.controls.least
            or not all(self._plausible(n, evaluate(n)) for n in self.ranges if not self.open[n])
        )

    # Proposing numbers. Nothing here is trusted: _sound judges each proposal.

    def _known(self, node: Expression) -> bool:
        return all(leaf.name in self.values for leaf in nodes(node) if isinstance(leaf, Variable))

    def _free(self, node: Expression, cap: float) -> Fraction:
        """Draw whatever the node lacks, aiming at or below `cap`, and return its value."""
        if isinstance(node, Operation) and node.operator == ";":
            return self._free(node.left, cap) + self._free(node.right, cap)
        if isinstance(node, Operation) and node.operator == "=":
            sides = (node.right, node.left) if isinstance(node.right, Operation) else (node.left, node.right)
            first, second = sides[::-1] if self._known(sides[1]) else sides
            return self._force(second, self._free(first, cap))
        if self._known(node):
            return evaluate(node, self.values)
        bounds = self.ranges.get(node, _ANY)
        cap = min(cap, bounds.high) if bounds.free else min(cap, bounds.high, self.controls.limit)
        if isinstance(node, Variable):
            self.values[node.name] = self._sample(bounds, cap)
            return self.values[node.name]
        assert isinstance(node, Operation)
        if node.operator == "+":
            self._free(node.right, cap - float(self._free(node.left, cap)))
        elif node.operator == "*":
            self._product(node, cap)
        elif node.operator == "/" and not bounds.free and bounds.high > 1:
            self._quotient(node, bounds, cap)
        elif node.operator == "/":
            self._free(node.left, float(self._free(node.right, math.inf)))
        elif node.operator == "-":
            self._free(node.right, float(self._free(node.left, math.inf)))
        else:
            self._tabled(node.right)
            self._free(node.left, float(self._free(node.right, math.inf)) * cap)
        return evaluate(node, self.values)

    def _product(self, node: Operation, cap: float) -> None:
        first, second = self.rng.sample([node.left, node.right], 2)
        if self._known(second) or self.ranges.get(second, _ANY).style:
            first, second = second, first
        self._tabled(first)
        value = self._free(
            first, cap if self.ranges.get(first, _ANY).free else min(cap, self.controls.factor)
        )
        if self._known(second):
            return
        if self.ranges.get(first, _ANY).style and isinstance(second, Variable):
            most = min(self.ranges[second].high, self.controls.limit) / value.denominator
            self._force(second, value.denominator * self._sample(_ANY, most, least=1))
        else:
            self._free(second, MAX_TABLE if self.controls.tables else cap / value)

    def _quotient(self, node: Operation, bounds: Range, cap: float) -> None:
        if self._known(node.left) and not self._known(node.right):
            total = evaluate(node.left, self.values)
            self._force(node.right, total / self._divisor(total))
            return
        self._tabled(node.right)
        room = min(self.ranges.get(node.left, _ANY).high, self.controls.limit)
        divisor = self._free(node.right, room / 2)
        most = min(cap, room / divisor, MAX_TABLE if self.controls.tables else math.inf)
        self._force(node.left, divisor * self._sample(Range(bounds.low, measured=bounds.measured), most))

    def _tabled(self, node: Expression) -> None:
        if self.controls.tables and not self._known(node) and not self.ranges.get(node, _ANY).style:
            self._force(node, Fraction(self.rng.choice(self.controls.tables)))

    def _force(self, node: Expression, target: Fraction) -> Fraction:
        """Draw whatever the node lacks so that its value is `target`."""
        bounds = self.ranges.get(node, _ANY)
        if not bounds.low <= target <= bounds.high or target <= 0:
            raise _Miss
        if self._known(node):
            if evaluate(node, self.values) != target:
                raise _Miss
        elif isinstance(node, Variable):
            self.values[node.name] = target
        elif isinstance(node, Operation) and node.operator in "+-*/":
            self._split(node, target)
        else:
            raise _Miss
        return target

    def _split(self, node: Operation, target: Fraction) -> None:
        sign = node.operator
        if self._known(node.left):
            left = evaluate(node.left, self.values)
            undo = {"+": target - left, "-": left - target, "*": target / left, "/": left / target}
            self._force(node.right, undo[sign])
            return
        if sign == "*" and not self._known(node.right):
            self._force(node.right, self._divisor(target))
        right = self._free(node.right, float(target) if sign == "+" else math.inf)
        undo = {"+": target - right, "-": target + right, "*": target / right, "/": target * right}
        self._force(node.left, undo[sign])

    def _divisor(self, total: Fraction) -> Fraction:
        whole = total.numerator
        small = [d for d in range(2, min(math.isqrt(whole), 1000) + 1) if whole % d == 0]
        if not small:
            raise _Miss
        divisor = self.rng.choice(small)
        return Fraction(self.rng.choice((divisor, whole // divisor)))

    def _sample(self, bounds: Range, cap: float, least: int = 2) -> Fraction:
        if bounds.choices:
            options = [choice.value for choice in bounds.choices if bounds.low <= choice.value <= cap]
            if not options:
                raise _Miss
            return self.rng.choice(options)
        scale = 10**self.controls.decimals if bounds.measured and bounds is not _ANY else 1
        low, high = max(math.ceil(bounds.low * scale), least), math.floor(cap * scale)
        if low > high:
            raise _Miss
        if self.rng.random() < 0.6:
            drawn = self.rng.randint(low, high)
        else:
            drawn = round(low * (high / low) ** self.rng.random())  # small sizes get their turn
        if bounds.money:
            drawn -= drawn % next(step for least, step in _ROUND_SUMS if drawn >= least)
        return Fraction(drawn, scale)

    # Judging them.

    def _plausible(self, node: Expression, value: Fraction) -> bool:
        bounds = self.ranges[node]
        if value <= 0 or not bounds.low <= float(value) <= bounds.high:
            return False
        whole = value.denominator == 1
        if not whole and not bounds.measured:
            return False
        short = (decimal_places(value) or 9) <= 2
        if not self.open[node] or bounds.free or self.solved:
            return whole or short or not bounds.money
        if bounds.high <= 1:
            return not bounds.choices or any(value == choice.value for choice in bounds.choices)
        if value > self.controls.limit:
            return False
        if whole:
            return value > 1 or (isinstance(node, Operation) and node.operator == "rem")
        return bool(self.broken) and (short or (self.fractions and not bounds.money))

    def _sound(self) -> bool:
        values = {node: evaluate(node, self.values) for node in self.ranges}
        if not all(self._plausible(node, value) for node, value in values.items()):
            return False
        drawn = [values[variable] for variable in self.variables if not self.ranges[variable].free]
        fixed = {leaf.value for leaf in numbers(self.formula)}
        if len(set(drawn) - fixed) < len(drawn) or not all(self._conditions()):
            return False
        worked = [
            (node, evaluate(node.left, self.values), evaluate(node.right, self.values))
            for node in operations(self.formula)
            if node.operator not in "=;"
        ]
        for node, left, right in worked:
            if node.operator in REMAINDERS and self.open[node] and not leaves_remainder(node, left, right):
                return False
        return not drawn or self.solved or self._as_asked(worked, drawn, values)

    def _conditions(self) -> Iterator[bool]:
        for step in self.story.steps:
            for condition in (*step.rule.holds, *(step.rule.usually if self.usual else ())):
                if condition.right is not None and not isinstance(condition.right, Use):
                    sides = (substitute(side, step.symbols) for side in (condition.left, condition.right))
                    left, right = (evaluate(side, self.values) for side in sides)
                    yield left < right if condition.relation == "<" else math.gcd(int(left), int(right)) == 1

    def _as_asked(
        self,
        worked: list[tuple[Operation, Fraction, Fraction]],
        drawn: list[Fraction],
        values: dict[Expression, Fraction],
    ) -> bool:
        controls = self.controls
        carried = []
        for node, left, right in worked:
            result, sides = ARITHMETIC[node.operator](left, right), (node.left, node.right)
            if node.operator in "+-":
                carried.append(carries(left if node.operator == "+" else result, right))
                fits = not all(map(self.open.get, sides)) or max(left, right) <= _LOPSIDED * min(left, right)
            else:
                exempt = not self.open[node] or any(self.ranges.get(side, _ANY).free for side in sides)
                fits = exempt or controls.allows_product(left if node.operator == "*" else result, right)
            if not fits:
                return False
        denominators = {value.denominator for value in drawn}
        return (
            max(value for node, value in values.items() if not self.ranges[node].free)
            >= min(controls.least, self.reach / 4)
            and (controls.carrying is None or not carried or any(carried) == controls.carrying)
            and (not controls.decimals or denominators != {1})
            and (controls.like is None or (len(denominators) == 1) == controls.like)
        )

    def _written(self) -> dict[str, Number] | None:
        drawn = {v.name: number(self.values[v.name], self.ranges[v].style) for v in self.variables}
        if is_equation(self.formula):
            solution = {
                unknown.name: self.values[unknown.name] for unknown in UNKNOWNS if unknown in self.ranges
            }
            if solve(substitute(self.formula, drawn)) != solution:
                return None
        return drawn
