"""Find the ways in which rules compose to a given expression."""

import random
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cache

from engine.expressions.tree import UNKNOWNS, Expression, Number, Operation, Variable, is_equation, nodes
from engine.stories.rules import FACTOR, KINDS, Quantity, Rule, makers, quantities, rules
from engine.stories.story import SETTING, Step

Binding = Mapping[str, Expression]
_MOST_PEOPLE = 4
_RECEIVERS = ("friends", "shops", "guests")


@dataclass(frozen=True, eq=False)
class Way:
    """A rule whose symbols stand for these pieces of an expression."""

    rule: Rule
    binding: Binding
    still: bool = False  # nothing beneath it may be an event


@cache
def bare_way(rule: Rule) -> Way:
    """The rule alone, with a number to draw for each symbol."""
    symbols = {node.name for node in nodes(rule.value) if isinstance(node, Variable) and node not in UNKNOWNS}
    return Way(rule, {symbol: Variable(symbol) for symbol in sorted(symbols)}, "still" in rule.marks)


class Matcher:
    """Remembers what it has matched, so keep one for the length of a request."""

    def __init__(self) -> None:
        self._known: dict[tuple[Quantity, Expression, bool], list[Way]] = {}

    def questions(self, expression: Expression) -> list[Way]:
        """The ways to ask for an expression."""
        return self._ways([rule for rule in rules().values() if rule.ask], expression, False)

    def parts(self, way: Way, symbol: str) -> list[Way]:
        key = (way.rule.let[symbol].quantity, way.binding[symbol], way.still)
        if key not in self._known:
            self._known[key] = self._ways(makers(key[0]), key[1], way.still)
        return self._known[key]

    def _ways(self, candidates: list[Rule], expression: Expression, still: bool) -> list[Way]:
        ways = (
            Way(rule, binding, still or "still" in rule.marks)
            for rule in candidates
            if not (still and "event" in rule.marks)
            for binding in _unify(rule.value, expression, {})
        )
        return [way for way in ways if all(self._fits(way, symbol) for symbol in way.binding)]

    def _fits(self, way: Way, symbol: str) -> bool:
        piece = way.binding[symbol]
        if symbol == FACTOR:
            return isinstance(piece, Number)
        if symbol not in way.rule.parts:
            return _suits(way.rule.let[symbol].quantity, piece)
        return not ("plain" in way.rule.marks and isinstance(piece, Operation)) and bool(
            self.parts(way, symbol)
        )

    def step(
        self, way: Way, kinds: list[str], rng: random.Random, given: Mapping[str, int] | None = None
    ) -> Step:
        """Choose a rule for each part, and so on down. Each newcomer's kind is added to `kinds`."""
        roles = place_roles(way.rule, kinds, given or {})
        parts = {}
        for symbol in way.rule.parts:
            part = rng.choice(self.parts(way, symbol))
            parts[symbol] = self.step(part, kinds, rng, handed_down(way.rule, symbol, part.rule, roles))
        numbers = {
            s: leaf for s, leaf in way.binding.items() if s not in parts and not isinstance(leaf, Operation)
        }
        return ordered(Step(way.rule, roles, numbers, parts), rng)


def place_roles(rule: Rule, kinds: list[str], given: Mapping[str, int]) -> dict[str, int]:
    """Give each letter a place in the cast. One that the rule above did not hand down is someone new."""
    roles = {"L": SETTING, **given}
    for letter in rule.letters:
        if letter not in roles:
            roles[letter] = len(kinds)
            kinds.append(KINDS[letter])
    return roles


def handed_down(rule: Rule, symbol: str, part: Rule, roles: Mapping[str, int]) -> dict[str, int]:
    return {
        inner: roles[outer]
        for inner, outer in zip(part.result.letters, rule.let[symbol].letters, strict=True)
    }


def ordered(step: Step, rng: random.Random) -> Step:
    """Choose one of the orders of telling that the rule allows."""
    marks, parts = step.rule.marks, list(step.parts.items())
    if "swap" in marks and rng.random() < 0.4:
        parts.reverse()
    # A fact that leads must be followed at once by the plain fact that it leans on.
    leads = "lead" in marks and not any(part.parts for _, part in parts) and rng.random() < 0.3
    return Step(step.rule, step.roles, step.numbers, dict(parts), leads or "ahead" in marks)


def reads_well(root: Step, kinds: list[str]) -> bool:
    """Whether a pupil can follow it, and read its question in only one way."""
    steps = list(root.told())
    events = [step.rule.tell for step in steps if "event" in step.rule.marks and step.rule.tell]
    # With two lots of friends or shops, "each friend" could be one of either.
    receivers = [
        step
        for step in steps
        if any(
            use.quantity.name in _RECEIVERS
            for symbol, use in [("", step.rule.result), *step.rule.let.items()]
            if symbol not in step.parts
        )
    ]
    names = {step.rule.name for step in steps}
    if any(names.intersection(step.rule.never) for step in steps):
        return False
    # After an earlier loss, "how many were given" could count that one too.
    lost_twice = "only_loss" in root.rule.marks and any(step.rule.loses for step in steps if step is not root)
    return (
        kinds.count("person") <= _MOST_PEOPLE
        and len(events) == len(set(events))
        and len(receivers) < 2
        and not lost_twice
    )


def aside_for(root: Step, kinds: list[str], rng: random.Random) -> Step | None:
    """A fact with a number that is not needed. It stands before the question, which must then name its subject."""
    assert root.rule.ask
    if is_equation(root.rule.value):
        return None
    asked = set(root.rule.ask.mentions)
    told = {
        step.roles[name]
        for step in root.told()
        if step.rule.tell
        for name in step.rule.tell.mentions
        if name in KINDS
    }
    for letter, quantity in (("A", "aside"), ("M", "bystander")):
        if (
            letter in asked
            and root.roles[letter] in told
            and (asked & set("TSM") or root.rule.result.quantity.money)
        ):
            rule = rng.choice(makers(quantities()[quantity]))
            return Step(
                rule, place_roles(rule, kinds, {letter: root.roles[letter]}), {"n": Variable("aside")}, {}
            )
    return None


def _unify(pattern: Expression, piece: Expression, binding: Binding) -> Iterator[Binding]:
    if isinstance(pattern, Number):
        if isinstance(piece, Number) and piece.text == pattern.text:
            yield binding
    elif pattern in UNKNOWNS:
        if piece == pattern:
            yield binding
    elif isinstance(pattern, Variable):
        if binding.get(pattern.name, piece) == piece and piece not in UNKNOWNS:
            yield {**binding, pattern.name: piece}
    elif isinstance(piece, Operation) and piece.operator == pattern.operator:
        orders = [(piece.left, piece.right)]
        if piece.operator in "+*=;" and piece.left != piece.right:
            orders.append((piece.right, piece.left))
        for left, right in orders:
            for partial in _unify(pattern.left, left, binding):
                yield from _unify(pattern.right, right, partial)


def _suits(quantity: Quantity, piece: Expression) -> bool:
    """Whether a rule's own number can be this leaf, as far as is known before the cast is."""
    if not isinstance(piece, Number):
        return isinstance(piece, Variable) and not quantity.style
    # A fraction may also stand for a plain measure, as in 3/4 kg.
    as_measure = piece.style == "fraction" and quantity.measured and not (quantity.money or quantity.style)
    if piece.style != quantity.style and not as_measure:
        return False
    if quantity.fixed and all(piece.value != choice.value for choice in quantity.choices):
        return False
    whole = quantity.measured or piece.value.denominator == 1
    return whole and (quantity.money or quantity.low <= piece.value <= quantity.high)
