"""Story rules: each says how one quantity follows from others, and what a wording of it must mention."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache, cached_property
from typing import Any

from engine.expressions.parser import parse
from engine.expressions.tree import UNKNOWNS, Expression, Number, Operation, numbers, operations, written
from resources import FOLDER, read_yaml

KINDS = {
    **dict.fromkeys("ABD", "person"),
    **dict.fromkeys("TU", "thing"),
    **dict.fromkeys("MW", "animal"),
    "S": "stuff",
    "P": "crowd",
    "C": "container",
    "L": "setting",
}
FACTOR = "f"  # how many of the small unit make the large one


@dataclass(frozen=True, eq=False)
class Quantity:
    """An entry of quantities.yaml."""

    name: str
    letters: tuple[str, ...]
    low: float = 1
    high: float = float("inf")
    usual: float = 0
    typical: float = float("inf")
    guess: float = float("inf")
    floor: float = 0
    of: str = ""
    times: float = 1
    money: bool = False
    measured: bool = False
    style: str = ""
    choices: tuple[Number, ...] = ()
    fixed: bool = False
    needs: str = ""
    suits: str = ""
    unit: str = ""


@dataclass(frozen=True)
class Use:
    """A quantity as a rule names it: `has B T`."""

    quantity: Quantity
    letters: tuple[str, ...]


@dataclass(frozen=True)
class Condition:
    """`left < right`, `left coprime right`, `left is whole`, or `left is` within a quantity's range."""

    left: Expression
    relation: str
    right: Expression | Use | None


@dataclass(frozen=True, eq=False)
class Gloss:
    """What one sentence must say, in plain English. `key` names the wordings that say it."""

    key: str
    text: str

    @cached_property
    def mentions(self) -> tuple[str, ...]:
        """What stands in its braces, in order: letters, number symbols and fixed units."""
        return tuple(dict.fromkeys(" ".join(re.findall(r"\{(.*?)}", self.text)).split()))

    @cached_property
    def subjects(self) -> tuple[str, ...]:
        return tuple(name for name in self.mentions if len(name) > 1 or name.isupper())


@dataclass(frozen=True, eq=False)
class Rule:
    name: str
    family: str
    result: Use
    value: Expression
    let: Mapping[str, Use]
    marks: frozenset[str]
    needs: Mapping[str, str]
    suits: Mapping[str, str]
    holds: tuple[Condition, ...]
    usually: tuple[Condition, ...]
    units: Mapping[str, str]
    never: tuple[str, ...]
    tell: Gloss | None
    ask: Gloss | None

    @cached_property
    def mentions(self) -> tuple[str, ...]:
        return tuple(
            dict.fromkeys(name for gloss in (self.tell, self.ask) if gloss for name in gloss.mentions)
        )

    @cached_property
    def parts(self) -> tuple[str, ...]:
        """The symbols that other rules tell of."""
        own = {*self.mentions, *(unknown.name for unknown in UNKNOWNS)}
        return tuple(symbol for symbol in self.let if symbol not in own)

    @cached_property
    def uses(self) -> tuple[Use, ...]:
        bounded = (condition.right for condition in self.holds if isinstance(condition.right, Use))
        return (self.result, *self.let.values(), *bounded)

    @cached_property
    def letters(self) -> tuple[str, ...]:
        used = [letter for use in self.uses for letter in use.letters]
        named = dict.fromkeys([*used, *self.mentions, *self.needs])
        return tuple(letter for letter in named if letter in KINDS)

    @cached_property
    def implies(self) -> bool:
        """Whether its value has a constant that the text does not state."""
        return bool(numbers(self.value) or self.units.get("K") == "large")

    @cached_property
    def size(self) -> int:
        return len(operations(self.value))

    @cached_property
    def answers(self) -> int:
        return 2 if isinstance(self.value, Operation) and self.value.operator in ("divmod", ";") else 1

    @cached_property
    def loses(self) -> bool:
        return "event" in self.marks and isinstance(self.value, Operation) and self.value.operator == "-"


@cache
def quantities() -> Mapping[str, Quantity]:
    found = {}
    for key, entry in read_yaml("world/quantities.yaml").items():
        name, *letters = key.split()
        choices = tuple(written(str(choice)) for choice in entry.pop("choices", ()))
        found[name] = Quantity(name, tuple(letters), choices=choices, **entry)
    return found


@cache
def rules() -> Mapping[str, Rule]:
    entries = {
        name: entry | {"family": path.stem}
        for path in sorted((FOLDER / "stories").glob("*.yaml"))
        for name, entry in read_yaml(path).items()
    }
    glosses = {
        (name, role): Gloss(f"{role}:{name}", entry[role])
        for name, entry in entries.items()
        for role in ("tell", "ask")
        if role in entry
    }
    return {name: _rule(name, entry, glosses) for name, entry in entries.items()}


@cache
def makers(quantity: Quantity) -> list[Rule]:
    """The rules that can tell of a quantity inside a longer story."""
    return [r for r in rules().values() if r.result.quantity is quantity and "last" not in r.marks]


def _rule(name: str, entry: Mapping[str, Any], glosses: Mapping[tuple[str, str], Gloss]) -> Rule:
    result, _, value = entry["is"].partition(" = ")
    tell, ask = (glosses.get((entry.get("words", {}).get(role, name), role)) for role in ("tell", "ask"))
    return Rule(
        name,
        entry["family"],
        _use(result),
        _formula(value),
        {symbol: _use(text) for symbol, text in entry["let"].items()},
        frozenset(entry.get("marks", ())),
        entry.get("needs", {}),
        entry.get("suits", {}),
        tuple(map(_condition, entry.get("holds", ()))),
        tuple(map(_condition, entry.get("usually", ()))),
        entry.get("units", {}),
        tuple(entry.get("never", ())),
        tell,
        ask,
    )


_formula = cache(parse)


def _use(text: str) -> Use:
    name, *letters = text.split()
    return Use(quantities()[name], tuple(letters))


def _condition(text: str) -> Condition:
    left, relation, right = re.split(" (<|is|coprime) ", text)
    if relation == "is":
        return Condition(_formula(left), relation, None if right == "whole" else _use(right))
    return Condition(_formula(left), relation, _formula(right))
