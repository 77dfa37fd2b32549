"""The values that are plausible at each point of a story."""

import math
from dataclasses import dataclass, replace

from engine.expressions.tree import Expression, Number, Variable, operations, substitute
from engine.stories.rules import FACTOR, KINDS, Use
from engine.stories.story import Step, Story


@dataclass(frozen=True)
class Range:
    low: float = 0
    high: float = math.inf
    measured: bool = True  # need not be whole
    money: bool = False
    style: str = ""
    choices: tuple[Number, ...] = ()
    free: bool = False  # outside the rules on size and wholeness: a unit's factor, or a ratio such as 1 - 20%

    def within(self, other: "Range") -> "Range":
        return Range(
            max(self.low, other.low),
            min(self.high, other.high),
            self.measured and other.measured,
            self.money or other.money,
            self.style or other.style,
            self.choices or other.choices,
            self.free or other.free,
        )


def range_of(use: Use, step: Step, story: Story, drawn: bool, given: float) -> Range:
    quantity = use.quantity
    nouns = [story.concept(step.roles[letter]) for letter in use.letters if KINDS[letter] != "person"]
    low, high = quantity.low, math.inf
    if quantity.of == "most":
        high = nouns[-1].most
        if drawn and nouns[-1].meets("guessed"):
            high = min(high, quantity.guess / quantity.times)
        if nouns[-1].kind in ("animal", "crowd") and story.setting.most and story.mentions(story.setting):
            high = min(high, story.setting.most)
    elif quantity.of == "holds":
        low, high = nouns[1].containers[nouns[0].id]
    elif quantity.of == "legs":
        low = high = nouns[0].legs
    elif quantity.of == "price":
        assert nouns[0].price
        low, high = nouns[0].price[0] if quantity.times == 1 else low, nouns[0].price[1]
    scale = story.region.rupee if quantity.money else 1
    high = min(high * quantity.times, quantity.high)
    low = max(low, quantity.usual, high * quantity.floor if quantity.floor else 0) if drawn else low
    low, high = low * scale, min(high * scale, max(quantity.typical * scale, 2 * given))
    if quantity.money:
        # Where the money is large, a cheap thing still needs a few whole prices to choose from.
        high = max(high, 3)
    return Range(low, high, quantity.measured, quantity.money, quantity.style, quantity.choices)


def ranges(story: Story, drawn: bool, given: float = 0) -> dict[Expression, Range]:
    """A range for each number of the story, and for each step on the way to its answer.

    `drawn` says that the teacher has fixed no number, so the usual sizes can be kept to. `given` is the largest
    that the teacher has fixed, and the others may grow to match it.
    """
    found: dict[Expression, Range] = {}

    def demand(node: Expression, bounds: Range) -> None:
        found[node] = found[node].within(bounds) if node in found else bounds

    for step in story.steps:
        rule = step.rule
        result = range_of(rule.result, step, story, drawn, given)
        for symbol, use in rule.let.items():
            demand(step.symbols.get(symbol, Variable(symbol)), range_of(use, step, story, drawn, given))
        if FACTOR in step.numbers:
            factor = story.region.factors[story.concept(step.roles["S"]).measure]
            demand(step.numbers[FACTOR], Range(factor, factor, free=True))
        for index, operation in enumerate(operations(rule.value)):
            node = substitute(operation, step.symbols)
            if operation.operator in "=;":
                continue
            if index == 0:
                demand(node, replace(result, low=0) if operation.operator == "rem" else result)
            else:
                high = 1 if result.high < 1 else math.inf
                share = any(
                    found[step.numbers[symbol]].style
                    for symbol in step.numbers
                    if Variable(symbol) == operation.right
                )
                free = "loose" in rule.marks or (share and operation.operator in "+-")
                demand(node, Range(0, high, result.measured or free, free=free))
        if not operations(rule.value) and step is not story.aside:
            demand(step.value, result)
        for condition in rule.holds:
            if condition.relation == "is":
                bounds = (
                    range_of(condition.right, step, story, drawn, given)
                    if isinstance(condition.right, Use)
                    else None
                )
                demand(substitute(condition.left, step.symbols), bounds or Range(measured=False))
    return found
