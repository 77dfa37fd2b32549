"""One story: the rules that it applies, who and what is in it, and its numbers."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cached_property

from engine.expressions.tree import Expression, Number, Operation, Variable, substitute, written
from engine.languages.language import Person
from engine.stories.rules import KINDS, Gloss, Rule
from engine.stories.world import Concept, Region, concepts

Member = Concept | Person
Leaf = Number | Variable
SETTING = 0  # the setting's place in every cast


@dataclass(frozen=True, eq=False)
class Step:
    """A rule applied. `roles` gives each letter's place in the cast, and `parts` stand in the order of telling."""

    rule: Rule
    roles: Mapping[str, int]
    numbers: Mapping[str, Leaf]
    parts: Mapping[str, "Step"]
    first: bool = False  # told before its parts

    @cached_property
    def symbols(self) -> Mapping[str, Expression]:
        return {**self.numbers, **{symbol: part.value for symbol, part in self.parts.items()}}

    @cached_property
    def value(self) -> Expression:
        return substitute(self.rule.value, self.symbols)

    def told(self) -> Iterator["Step"]:
        """This step and all beneath it, in the order of telling."""
        if self.first:
            yield self
        for part in self.parts.values():
            yield from part.told()
        if not self.first:
            yield self

    def renumbered(self, change: Callable[[Leaf], Leaf]) -> "Step":
        numbers = {symbol: change(leaf) for symbol, leaf in self.numbers.items()}
        return replace(
            self, numbers=numbers, parts={s: part.renumbered(change) for s, part in self.parts.items()}
        )

    def has_event(self) -> bool:
        return any("event" in step.rule.marks for step in self.told())


@dataclass(frozen=True)
class Beat:
    """One thing to say: a fact, the opening or the question. `flags` tell the wording what surrounds it."""

    gloss: Gloss
    step: Step
    flags: tuple[str, ...]
    roles: Mapping[str, int]

    @property
    def offered(self) -> set[str]:
        """The letters and numbers that its wording may use."""
        return {*self.roles, *self.gloss.mentions, *self.step.rule.mentions, "K", "R"} - (
            set() if "L" in self.gloss.mentions else {"L"}
        )


@dataclass(frozen=True, eq=False)
class Story:
    root: Step
    cast: tuple[Member, ...]
    region: Region
    opens: bool = False  # begins with a sentence that names the setting
    aside: Step | None = None  # holds a number that the question does not need

    @property
    def setting(self) -> Concept:
        return self.concept(SETTING)

    @property
    def steps(self) -> list[Step]:
        return [*self.root.told(), *filter(None, [self.aside])]

    @property
    def expression(self) -> Expression:
        value = self.root.value
        if "fractional" in self.root.rule.marks and isinstance(value, Operation):
            assert isinstance(value.left, Number) and isinstance(value.right, Number)
            return written(f"{value.left.text}/{value.right.text}")
        return value

    @cached_property
    def beats(self) -> list[Beat]:
        """The facts in order, and last the question."""
        tense = ("past",) if self.root.has_event() else ()
        beats: list[Beat] = []
        previous: Rule | None = None
        for step in self.root.told():
            if step.rule.tell:
                after = ("then",) * bool(previous and "event" in previous.marks)
                after += ("rest",) * bool(previous and previous.loses)
                beats.append(Beat(step.rule.tell, step, tense + after + self._measure(step), step.roles))
                previous = step.rule
        if self.opens:
            hero = next(
                b.roles[name] for b in beats for name in b.gloss.mentions if KINDS.get(name) == "person"
            )
            beats.insert(0, Beat(Gloss(f"open:{self.setting.id}", "{A}"), self.root, tense, {"A": hero}))
        if self.aside and self.aside.rule.tell:
            beats.append(Beat(self.aside.rule.tell, self.aside, tense, self.aside.roles))
        assert self.root.rule.ask
        return [
            *beats,
            Beat(self.root.rule.ask, self.root, tense + self._measure(self.root), self.root.roles),
        ]

    def _measure(self, step: Step) -> tuple[str, ...]:
        return (self.concept(step.roles["S"]).measure,) if "S" in step.roles else ()

    def concept(self, place: int) -> Concept:
        member = self.cast[place]
        assert isinstance(member, Concept)
        return member

    def unit(self, step: Step, letter: str) -> Concept:
        """What `K`, `J` or `R` stands for in a step."""
        if letter == "R":
            return concepts()[self.region.currency]
        size = step.rule.units.get(letter, "")
        if size not in ("", "large", "small"):
            return concepts()[self.region.units[size]]
        measure = self.concept(step.roles["S"]).measure
        return concepts()[self.region.units.get(f"{size}_{measure}", self.region.units[measure])]

    def member(self, beat: Beat, name: str) -> Member:
        """Who or what a slot names: a letter, or a fixed unit by its id."""
        if name in KINDS:
            return self.cast[beat.roles[name]]
        return self.unit(beat.step, name) if len(name) == 1 else concepts()[name]

    def mentions(self, member: Member) -> bool:
        if self.opens and member is self.setting:
            return True
        return any(self.member(beat, name) == member for beat in self.beats for name in beat.gloss.subjects)

    def renumbered(self, change: Callable[[Leaf], Leaf]) -> "Story":
        return replace(
            self, root=self.root.renumbered(change), aside=self.aside and self.aside.renumbered(change)
        )
