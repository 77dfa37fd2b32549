"""Make a script fit its opening: cast what the opening lacks, and draw the numbers that the script adds."""

import math
import random
from collections.abc import Mapping
from dataclasses import dataclass, field
from fractions import Fraction
from functools import cache
from typing import Any

from engine.errors import GanithaError
from engine.expressions.answers import answer_style, answers, leaves_remainder
from engine.expressions.tree import (
    REMAINDERS,
    Expression,
    Number,
    Variable,
    decimal_places,
    evaluate,
    nodes,
    number,
    operations,
    substitute,
)
from engine.finishing.cast import ECHOES, KIND_OF, LETTERS, Member
from engine.finishing.framing import shows
from engine.finishing.opening import Opening
from engine.finishing.scripts import GUARD, STATED, TEXT, Script
from engine.languages.language import Language
from engine.slots import ANSWERS, Slot, slots_in
from engine.stories.rules import quantities
from engine.stories.world import Concept, Region, concepts
from resources import read_yaml

_ATTEMPTS = 60
_POCKET_MONEY = 500  # rupees
_USUAL = 40
_BARE = "bare"  # the sign of an opening that stops at a number, and leaves it to the script to say of what


@cache
def roles() -> Mapping[str, Mapping[str, Any]]:
    found: Mapping[str, Mapping[str, Any]] = read_yaml("world/roles.yaml")
    return found


def slots_of(text: str) -> list[Slot]:
    return slots_in(GUARD.sub("", text))


@cache
def _known(language: Language, region: Region, kind: str) -> list[Concept]:
    return [
        c
        for id, c in concepts().items()
        if c.kind == kind and id in language.nouns and c.known_in(region.code)
    ]


class Unfit(Exception):
    """The script cannot follow this opening."""


def refuse_strangers(opening: Opening, text: str) -> None:
    """Raises `Unfit` where a script speaks of someone or something as known, and the opening has none such."""
    slots = slots_of(text)
    named = {each.subject for each in slots}
    new = named - opening.cast.keys()
    counted = {each.subject for each in slots if each.number not in ("", *ANSWERS)}
    asked = {each.subject for each in slots if each.number in ANSWERS}
    # After money or boxes alone, it is for the script to say what they buy or hold.
    amounts = opening.amounts.keys() - set(ECHOES)
    bare = _BARE in opening.signs
    open_ended = len(opening.numbers) - bare == len(amounts) and amounts <= {"R", "C"}
    if (
        new & set(ECHOES)
        or ("A" in new and opening.numbers)
        or (new & set("TMSP") and not open_ended)
        or (new & set("UWVQE")) - counted
        or ("C" in new and "C" not in asked and all(each.number != "h" for each in slots))  # "3 such boxes"
        or ({"B", "Z"} <= named and ("A" not in opening.cast or "B" not in new))  # B would do what a team did
        or (asked & set("UWQ")) - counted - opening.amounts.keys()
        or {letter for letter, _ in GUARD.findall(text)} & set("TMSP") - new - opening.cast.keys()
        or (new & set("KJ") and not (open_ended and "S" in {*opening.cast, *new}))
        or (
            not opening.amounts and opening.words and opening.words[-1].tag == "NUM" and not bare
        )  # 24 of what?
        or not all(shows(opening.signs, need) for name, need in GUARD.findall(text) if name == TEXT)
    ):
        raise Unfit


@dataclass
class Fitting:
    """One try at one script. `cast` and `numbers` begin as the opening's, and grow."""

    opening: Opening
    language: Language
    region: Region
    rng: random.Random
    cast: dict[str, Member] = field(init=False)
    numbers: dict[str, Number] = field(init=False)

    def __post_init__(self) -> None:
        self.cast = dict(self.opening.cast)
        self.numbers = dict(zip(STATED, self.opening.numbers, strict=False))

    def fit(self, script: Script) -> Expression:
        """The script's expression over real numbers. Raises `Unfit`."""
        whole = script.text + script.answer_sentence
        refuse_strangers(self.opening, whole)
        self.complete_cast(whole)
        added = [each for each in slots_of(script.text) if each.number and not each.options]
        names = [*self.numbers, *(each.number for each in added)]
        used = {node.name for node in nodes(script.expression) if isinstance(node, Variable)}
        # A number that the question does not need is the sign of an opening that was misunderstood.
        if sorted(names) != sorted(used) or len(self.opening.numbers) > len(STATED):
            raise Unfit
        limits = [(name, limit) for name, limit in GUARD.findall(whole) if name not in (*KIND_OF, TEXT)]
        asked = (each.subject for each in slots_of(script.answer_sentence) if each.number == "ans")
        measured = any(self.cast[letter].kind in ("unit", "currency") for letter in asked if letter)
        for _ in range(_ATTEMPTS if added else 1):
            self.draw(added)
            expression = substitute(script.expression, self.numbers)
            if self._sound(expression, [self.numbers[each.number].value for each in added], measured):
                known = self.numbers | dict(zip(ANSWERS, answers(expression), strict=False))
                # Nobody pays for a pencil with the largest note.
                sensible = "t" not in known or known["ans"].value <= 0.8 * known["t"].value
                if sensible and all(name in known and _within(known[name], limit) for name, limit in limits):
                    self.numbers = known
                    return expression
        raise Unfit

    def complete_cast(self, text: str) -> None:
        guards = [(letter, need) for letter, need in GUARD.findall(text) if letter in KIND_OF]
        slots = slots_of(text)
        priced = any(roles().get(each.number, {}).get("of") == "price" for each in slots)
        named = {*(each.subject for each in slots), *(letter for letter, _ in guards)}
        for letter in (letter for letter in KIND_OF if letter in named):  # contents come before containers
            needs = [need for each, need in guards if each == letter]
            if letter not in self.cast:
                self.cast[letter] = self._newcomer(letter, needs + ["priced"] * (priced and letter in "TUSV"))
            if not all(map(self.cast[letter].concept.meets, needs)):
                raise Unfit
        for id in named - {"", *KIND_OF}:
            self.cast[id] = Member(self.language.nouns[id])

    def _newcomer(self, letter: str, needs: list[str]) -> Member:
        kind, spoken, region = KIND_OF[letter], self.language, self.region
        taken = {member.identity for member in self.cast.values()}
        if kind == "person":
            return Member(self.rng.choice([p for p in spoken.people(region.code) if p.name not in taken]))
        if kind == "currency":
            return Member(spoken.nouns[region.currency])
        options = [c for c in _known(spoken, region, kind) if c.id not in taken and all(map(c.meets, needs))]
        contents = self._first("TSMP")
        if kind == "unit" and "S" in self.cast:  # litres for water
            unit = region.units.get("small_" * (letter == "J") + self.cast["S"].concept.measure)
            options = [concept for concept in options if concept.id == unit]
        elif kind == "container" and contents:
            options = [concept for concept in options if concept.id in contents.containers]
        elif kind in ("thing", "stuff", "animal"):
            options = [c for c in options if c.meets("-shopware") and c.meets("-general")]
            if box := self._first("C"):
                options = [concept for concept in options if box.id in concept.containers]
            fellow = self._first(LETTERS[kind])  # roses go with lilies
            options = [c for c in options if not fellow or c.sort == fellow.sort] or options
        if not options:
            raise Unfit
        return Member(spoken.nouns[self.rng.choice(options).id])

    def _first(self, letters: str) -> Concept | None:
        return next((self.cast[letter].concept for letter in letters if letter in self.cast), None)

    def draw(self, added: list[Slot]) -> None:
        amounts = dict(self.opening.amounts)
        for each in added:
            if each.number not in roles():
                raise Unfit
            self.numbers[each.number] = self._number(each, amounts)
            if "share" in roles()[each.number]:
                amounts.setdefault(each.subject, self.numbers[each.number].value)

    def _number(self, each: Slot, amounts: Mapping[str, Fraction]) -> Number:
        role = roles()[each.number]
        if "choices" in role:
            choices = quantities()[role["choices"]].choices
            if each.subject == "R":  # a note that the region has
                choices = tuple(c for c in choices if 20 <= c.value / self.region.rupee <= 10_000)
            return self.rng.choice(choices)
        low, high = role.get("range", (2, math.inf))
        step = Fraction(role.get("step", 1))
        if "times" in role:
            step = self._about(each.subject, amounts)
            low, high = (step * times for times in role["times"])
        elif role.get("of") == "holds":
            box, contents = self._first("C"), self._first("TSMP")
            if not box or not contents or box.id not in contents.containers:
                raise Unfit
            low, high = contents.containers[box.id]
        elif role.get("of") == "price":
            goods = self._first("TS" if each.number == "p" else "UV")
            if not goods or not goods.price:
                raise Unfit
            low, high = (price * self.region.rupee for price in goods.price)
            step, high = (
                Fraction(50 if low >= 400 else 10 if low >= 100 else 5 if high >= 50 else 1),
                max(high, 3),
            )
        elif "share" in role:
            about = self._about(each.subject, amounts)
            step = _step(about, each.subject in self.cast and self.cast[each.subject].kind == "currency")
            low = max(about * role["share"][0], low if step >= 1 else step)
            high = min(about * role["share"][1], high)
        first, last = math.ceil(low / step), math.floor(high / step)
        return number(self.rng.randint(first, max(first, last)) * step)

    def _about(self, subject: str, amounts: Mapping[str, Fraction]) -> Fraction:
        """The size that a new number should be near."""
        kin = [amount for letter, amount in amounts.items() if KIND_OF.get(letter) == KIND_OF.get(subject)]
        if found := [amounts[subject]] if subject in amounts else kin:
            return found[0]
        if subject == "R":
            return Fraction(round(_POCKET_MONEY * self.region.rupee) + 10)
        if self.opening.numbers and (not subject or not self.opening.amounts):
            return self.opening.numbers[0].value
        noun = self._first("S" if subject == "K" else subject[:1])
        return Fraction(min(noun.most // 2, _USUAL) if noun and noun.most else _USUAL // 2)

    def _sound(self, expression: Expression, drawn: list[Fraction], measured: bool) -> bool:
        """`measured` says that the answer need not be whole."""
        given = [each.value for each in self.opening.numbers]
        if len(set(drawn) - set(given)) < len(drawn):
            return False
        broken = any(each.value.denominator > 1 and each.style != "percent" for each in self.opening.numbers)
        # A fraction of a decimal would be answered with something like 54/25.
        measured = measured and broken and not answer_style(expression)
        try:
            for node in operations(expression):
                left, right, value = evaluate(node.left), evaluate(node.right), evaluate(node)
                if node.operator in REMAINDERS and not leaves_remainder(node, left, right):
                    return False
                share = max(left, right) <= 1 and node is not expression  # as in 1 - 20%
                short = measured and (decimal_places(value) or 9) <= 2
                if value <= 0 or value == 1 or not (value.denominator == 1 or short or share):
                    return False
        except GanithaError:
            return False
        return True


def _within(amount: Number, limit: str) -> bool:
    """A limit is the most that it may be, or with a + after it the least."""
    return amount.value >= int(limit[:-1]) if limit.endswith("+") else amount.value <= int(limit)


def _step(about: Fraction, money: bool) -> Fraction:
    """New numbers are as round, or as fine, as the opening's."""
    if about.denominator > 1:
        return Fraction(1, 4) if money or about.denominator == 4 else Fraction(1, 10)
    return Fraction(next((step for step in (100, 50, 10, 5) if about % step == 0 and about >= 20 * step), 1))
