"""Plan the stories of one sheet: varied, on its topics, and with numbers that make sense."""

import random
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from engine.expressions.tree import Expression, substitute
from engine.languages import language
from engine.request import Request
from engine.stories.casting import Casting
from engine.stories.controls import Controls
from engine.stories.drawing import draw, with_numbers
from engine.stories.goals import Goal, goals
from engine.stories.matching import Matcher, Way, aside_for, reads_well
from engine.stories.rules import Rule
from engine.stories.story import Member, Story
from engine.stories.topics import Topic, topic

_FIRST_TRIES = 40  # for each way, before a search that has never found a story is given up
_MOST_TRIES = 2000
_BURST = 6


@dataclass(frozen=True, eq=False)
class Plan:
    story: Story
    expression: Expression  # as the teacher typed it, where the story's own is grouped differently
    controls: Controls


@dataclass(eq=False)
class _Search:
    """One source of stories for a goal and topic. It learns which ways succeed."""

    ways: list[Way]
    meaning: Member | None
    strict: bool
    aside: bool
    tries: Counter[Way] = field(default_factory=Counter)
    wins: Counter[Way] = field(default_factory=Counter)
    spent: bool = False


class Planner:
    def __init__(self, request: Request, rng: random.Random) -> None:
        self.request, self.rng, self.matcher = request, rng, Matcher()
        spoken = language(request.lang)
        self.topics = [topic(word, spoken, request.own_words) for word in dict.fromkeys(request.topics)]
        self.goals = goals(request, self.matcher)
        self.casting = Casting(spoken, request.place, rng, request.pupils, idle_openings=False)
        self.asked: Counter[Rule] = Counter()
        self._searches: dict[tuple[Goal, Topic | None], list[_Search]] = {}
        self._fitting: set[tuple[Way, Member]] = set()  # each topic, with the ways that have had room for it

    def plan(self, goal: Goal, lead: Topic | None) -> Plan | None:
        """A story that uses `lead`, and whichever other topics fit. None when there is no such story."""
        if (goal, lead) not in self._searches:
            self._searches[goal, lead] = self._sources(goal, lead)
        others = [each.meanings[0] for each in self.topics if lead and each is not lead and each.meanings]
        for search in self._searches[goal, lead]:
            if self._worth(search) and (found := self._search(search, goal, others)):
                self.note(found.story)
                return found
        return None

    def note(self, story: Story) -> None:
        """Count a story as used, so that the next ones turn elsewhere."""
        self.asked[story.root.rule] += 1
        self.casting.used.update(story.cast)

    def _worth(self, search: _Search) -> bool:
        """A lenient search comes after a strict one, which has shown whether the topic has a place at all."""
        if search.strict or not search.meaning:
            return not search.spent
        return not search.spent and any((way, search.meaning) in self._fitting for way in search.ways)

    def _sources(self, goal: Goal, lead: Topic | None) -> list[_Search]:
        """Best first. An irrelevant number is a wish, which yields where a skill cannot have one."""
        return [
            _Search(ways, meaning, strict, aside)
            for ways in filter(None, goal.tiers)
            for meaning in (lead.meanings if lead else [None])
            for strict in (True, False)
            for aside in dict.fromkeys((self.request.irrelevant, False))
        ]

    def _search(self, search: _Search, goal: Goal, others: Sequence[Member]) -> Plan | None:
        tries, wins = search.tries, search.wins
        budget = _MOST_TRIES if wins else min(_FIRST_TRIES * max(len(search.ways), 5), _MOST_TRIES)
        for failures in range(budget // _BURST):
            # Favour questions that the sheet has not asked, and turn away from those that keep failing.
            weights = [
                (1 + 5 * wins[way]) / (5 + tries[way]) / (1 + self.asked[way.rule]) ** 2
                for way in search.ways
            ]
            (way,) = self.rng.choices(search.ways, weights)
            for attempt in range(_BURST):
                # Large numbers are a wish too: a child's own marbles never run to thousands.
                controls = replace(goal.controls, least=goal.controls.least >> (attempt // 2 + failures))
                tries[way] += 1
                if found := self._attempt(way, search, goal, controls, others):
                    wins[way] += 1
                    return found
        search.spent = not wins
        return None

    def _attempt(
        self, way: Way, search: _Search, goal: Goal, controls: Controls, others: Sequence[Member]
    ) -> Plan | None:
        rng, kinds = self.rng, ["setting"]
        root = self.matcher.step(way, kinds, rng)
        aside = aside_for(root, kinds, rng) if search.aside else None
        if (search.aside and not aside) or not reads_well(root, kinds):
            return None
        if search.meaning and (way, search.meaning) not in self._fitting:
            if not self.casting.has_room(root, kinds, search.meaning):
                return None
            self._fitting.add((way, search.meaning))
        topics = [search.meaning, *rng.sample(others, len(others))] if search.meaning else []
        story = self.casting.cast(root, aside, kinds, topics, goal.measure, search.strict)
        # The key must call x what the question asks for first.
        typed = None if way in goal.renamed else goal.typed
        if not story or (drawn := draw(story, controls, rng, typed)) is None:
            return None
        story = with_numbers(story, drawn)
        if typed and "fractional" not in root.rule.marks:
            return Plan(story, substitute(typed, drawn), controls)
        return Plan(story, story.expression, controls)
