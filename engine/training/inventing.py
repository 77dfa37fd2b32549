"""Invent stories without limit, for training and for reading the wordings in context."""

import random
from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import count

from engine.expressions.tree import Variable, operations
from engine.languages import language
from engine.stories.casting import Casting
from engine.stories.controls import Controls
from engine.stories.drawing import draw, with_numbers
from engine.stories.matching import aside_for, bare_way, handed_down, ordered, place_roles, reads_well
from engine.stories.rules import Rule, makers, rules
from engine.stories.skills import skills
from engine.stories.story import Step, Story
from engine.stories.world import concepts, regions

_CONTROLS = Controls(limit=100_000, factor=99)


class Inventor:
    def __init__(self, lang: str, rng: random.Random) -> None:
        self.rng = rng
        home = language(lang).home_region
        codes = [home] * 5 + list(regions())
        self.castings = [Casting(language(lang), regions()[code], rng) for code in codes]
        self.questions = [rule for rule in rules().values() if rule.ask]
        listed = (
            [each for each in self.questions if each.name in skill.rules] for skill in skills().values()
        )
        self.by_skill = [own for own in listed if own]
        self.settings = [
            concepts()[id] for id, noun in language(lang).nouns.items() if noun.kind == "setting"
        ]
        self._names = count()

    def story(self, questions: Sequence[Rule] = ()) -> Story:
        """A cast story of up to four operators, or what its question needs. Its numbers are still to draw."""
        rng = self.rng
        rule = self._question(questions)
        for attempt in count():
            kinds = ["setting"]
            depth = rng.choice((0, 0, 1, 1, 1, 2, 2, 3))
            root = self._step(rule, kinds, {}, False, [depth])
            if reads_well(root, kinds) and (len(operations(root.value)) <= 4 or not depth):
                aside = aside_for(root, kinds, rng) if rng.random() < 0.2 else None
                if story := rng.choice(self.castings).cast(root, aside, kinds):
                    return story
            if attempt > 5000:
                break
        raise ValueError(f"no story can be cast for the rule {rule.name}")

    def numbered(self, questions: Sequence[Rule] = ()) -> Story:
        """A story with numbers that make sense."""
        rule = self._question(questions)
        for _ in range(500):
            story = self.story([rule])
            if (drawn := draw(story, _CONTROLS, self.rng)) is not None:
                return with_numbers(story, drawn)
        raise ValueError(f"no numbers can be drawn for the rule {rule.name}")

    def _question(self, among: Sequence[Rule]) -> Rule:
        """Half are drawn by skill, as teachers ask for them, or a skill with few stories would seldom come up."""
        rng = self.rng
        return rng.choice(among or (rng.choice(self.by_skill) if rng.random() < 0.5 else self.questions))

    def moved(self, story: Story) -> Story:
        """The same story in any setting."""
        setting = self.rng.choice(self.settings)
        return replace(story, cast=(setting, *story.cast[1:]))

    def _step(
        self, rule: Rule, kinds: list[str], given: Mapping[str, int], still: bool, spare: list[int]
    ) -> Step:
        """`spare` holds the number of operators that the parts may still add."""
        roles = place_roles(rule, kinds, given)
        still = still or "still" in rule.marks
        chosen = {}
        for symbol in self.rng.sample(rule.parts, len(rule.parts)):
            options = [r for r in makers(rule.let[symbol].quantity) if not (still and "event" in r.marks)]
            least = min(option.size for option in options)
            room = max(0 if "plain" in rule.marks else spare[0], least)
            longer = [option for option in options if 0 < option.size <= room]
            if not longer or (self.rng.random() < 0.25 and least == 0):
                longer = [option for option in options if option.size == least]
            part = self.rng.choice(longer)
            spare[0] -= part.size
            chosen[symbol] = self._step(part, kinds, handed_down(rule, symbol, part, roles), still, spare)
        own = [symbol for symbol in bare_way(rule).binding if symbol not in chosen]
        numbers = {symbol: Variable(f"N{next(self._names)}") for symbol in own}
        return ordered(
            Step(rule, roles, numbers, {symbol: chosen[symbol] for symbol in rule.parts}), self.rng
        )
