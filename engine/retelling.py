"""The same story again: with new numbers, or for another language."""

import random
from dataclasses import replace

from engine.expressions.answers import answer_text
from engine.expressions.tree import numbers
from engine.languages import language
from engine.languages.language import Person
from engine.stories.drawing import draw, with_numbers, without_numbers
from engine.stories.planning import Plan
from engine.stories.story import Member
from engine.stories.world import concepts


def renumbered(plan: Plan, rng: random.Random) -> Plan | None:
    """New numbers of about the same size, with a new answer. None when the story has no others."""
    blank, old = without_numbers(plan.story), plan.story.expression
    stated = [leaf for leaf in numbers(plan.story.root.value) if not leaf.style]
    largest = int(max((leaf.value for leaf in stated), default=0))
    near = replace(plan.controls, least=min(largest // 3, plan.controls.limit // 3))
    for controls in [near] * 4 + [replace(near, least=0)] * 8:
        if (drawn := draw(blank, controls, rng)) is not None:
            story = with_numbers(blank, drawn)
            if answer_text(story.expression) != answer_text(old):
                return Plan(story, story.expression, plan.controls)
    return None


def carried_over(plan: Plan, lang: str, rng: random.Random) -> Plan | None:
    """The plan with its cast in another language. None when that language has no word for one of its things."""
    story, spoken = plan.story, language(lang)
    people = rng.sample(spoken.people(story.region.code), len(spoken.people(story.region.code)))
    cast: list[Member] = []
    for member in story.cast:
        if isinstance(member, Person):
            cast.append(next(p for p in people if p.gender == member.gender and p not in cast))
        elif member.id in spoken.nouns:
            cast.append(concepts()[member.id])
        elif story.mentions(member):
            return None
        else:
            cast.append(member)
    return replace(plan, story=replace(story, cast=tuple(cast)))
