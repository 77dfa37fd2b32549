"""Serve a request: plan, write many, check, and keep those that differ."""

import random
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field

from rapidfuzz import fuzz, process

from engine.problems import Problem
from engine.request import Request
from engine.stories.goals import Goal
from engine.stories.planning import Plan, Planner
from engine.stories.topics import Topic

_BATCH = 48  # problems sought at once, so that the first appear early and cancelling is prompt
_MOST_ALIKE = 78  # percent of characters in order that two patterns near each other may share
_NEAR = 40  # problems
_CHOOSY_ROUNDS = 2  # in which a problem must pass the check clearly
_STRICT_ROUNDS, _ROUNDS = 4, 20  # after the first, the least alike of the new patterns is enough


@dataclass(eq=False)
class _Place:
    """A place on the sheet, still to fill."""

    goal: Goal
    lead: Topic | None
    rounds: int = 0
    candidates: list[Problem] = field(default_factory=list)  # written for it, and not yet checked


class Generation:
    """Iterate for checked problems as they come. After that, `notes` says what could not be done."""

    def __init__(
        self,
        request: Request,
        write: Callable[[Sequence[Plan], str, random.Random], list[Problem | None]],
        passes: Callable[[Sequence[Problem], bool], list[bool]],
        beside: Iterable[Problem] = (),
    ) -> None:
        self.request, self._write, self._passes = request, write, passes
        self.rng = random.Random(request.seed)
        self.planner = Planner(request, self.rng)
        self.notes: list[str] = []
        self.tally: Counter[str] = Counter()  # candidates written, whole, sent to the check, and passed
        self._patterns: list[str] = []
        self._taken: set[object] = set()
        self._ready: dict[tuple[Goal, Topic | None], Plan | None] = {}
        for problem in beside:
            self._keep(problem)
            self.planner.note(problem.origin.plan.story)

    def __iter__(self) -> Iterator[Problem]:
        places, made = self._places(), 0
        unused = [topic for topic in self.planner.topics if topic.meanings]
        possible = bool(places)
        while places:
            batch, places = places[:_BATCH], places[_BATCH:]
            filled = self._round(batch)
            for problem in filled.values():
                made += 1
                unused = [t for t in unused if not any(map(problem.origin.plan.story.mentions, t.meanings))]
                yield problem
            places = [place for place in batch if place not in filled and place.rounds < _ROUNDS] + places
        if made:
            self.notes += [f"“{topic.word}” was not used: {self._why_unused(topic)}." for topic in unused]
        if possible and made < self.request.count:
            self.notes.append(
                f"Only {made} of {self.request.count} different problems passed the check. "
                "Ask for fewer, or with more skills, other topics or other numbers."
            )

    def _why_unused(self, topic: Topic) -> str:
        if any(plan for (_, lead), plan in self._ready.items() if lead is topic):
            return "there was no room for it, so ask for more problems"
        return "no story for this request can hold it"

    def _can(self, goal: Goal, lead: Topic | None) -> bool:
        if (goal, lead) not in self._ready:
            self._ready[goal, lead] = self.planner.plan(goal, lead)
        return self._ready[goal, lead] is not None

    def _places(self) -> list[_Place]:
        """Share the sheet among the goals, and give each place the least used topic that its goal can hold."""
        request, topics = self.request, [topic for topic in self.planner.topics if topic.meanings]
        self.notes += [f"“{t.word}” was not used: {t.trouble}." for t in self.planner.topics if t.trouble]
        goals = self.rng.sample(self.planner.goals, len(self.planner.goals))
        chosen = bool(request.skills or request.expression.strip())
        places: list[_Place] = []
        led: Counter[Topic | None] = Counter()
        # A grade's mix keeps to the skills that can hold a topic, if any can. A chosen skill is served regardless.
        passes: list[list[Topic | None]] = [[*topics, None]] if chosen else [[*topics], [None]]
        for leads in passes:
            serving = list(goals)
            while serving and len(places) < request.count:
                goal = serving.pop(0)
                ranked = sorted(leads, key=lambda lead: (lead is None, led[lead]))
                if place := next((_Place(goal, lead) for lead in ranked if self._can(goal, lead)), None):
                    places.append(place)
                    led[place.lead] += 1
                    serving.append(goal)
                elif chosen:
                    self.notes.append(
                        f"No story fits “{goal.title}”. Try other numbers, fewer steps or looser controls."
                    )
        if not places and not chosen:
            self.notes.append("No story of this grade fits these controls. Try looser ones.")
        if led[None] and len(led) > 1:
            titles = dict.fromkeys(f"“{place.goal.title}”" for place in places if not place.lead)
            self.notes.append(f"No topic word fits {', '.join(titles)}, so those problems have none.")
        return places

    def _round(self, places: list[_Place]) -> dict[_Place, Problem]:
        """Write a few candidates for each place, and check the one that is least like the others."""
        wanted = []
        for place in places:
            place.rounds += 1
            plans = (self.planner.plan(place.goal, place.lead) for _ in range(min(place.rounds, 4)))
            wanted += [(place, plan) for plan in plans if plan]
        written = self._write([plan for _, plan in wanted], self.request.lang, self.rng)
        self.tally.update(written=len(written), whole=sum(map(bool, written)))
        for (place, _), problem in zip(wanted, written, strict=True):
            place.candidates += [problem] if problem else []
        picked: dict[_Place, Problem] = {}
        for place in places:
            if problem := self._least_alike(place, list(picked.values())):
                place.candidates.remove(problem)
                picked[place] = problem
        passed = self._passes(list(picked.values()), all(place.rounds <= _CHOOSY_ROUNDS for place in picked))
        self.tally.update(checked=len(passed), passed=sum(passed))
        filled = {
            place: problem for (place, problem), good in zip(picked.items(), passed, strict=True) if good
        }
        for problem in filled.values():
            self._keep(problem)
        return filled

    def _least_alike(self, place: _Place, pending: list[Problem]) -> Problem | None:
        taken = {each for other in pending for each in (other.pattern, other.wordings)}
        place.candidates = [each for each in place.candidates if self._new(each)]
        near = [*self._patterns[-_NEAR:], *(other.pattern for other in pending)]
        likeness = {
            each: nearest[1] if (nearest := process.extractOne(each.pattern, near, scorer=fuzz.ratio)) else 0
            for each in place.candidates
            if taken.isdisjoint((each.pattern, each.wordings))
        }
        best = min(likeness, key=likeness.__getitem__, default=None)
        return best if best and (likeness[best] < _MOST_ALIKE or place.rounds > _STRICT_ROUNDS) else None

    def _new(self, problem: Problem) -> bool:
        allowed = self.request.blocked.isdisjoint(problem.wordings)
        return allowed and self._taken.isdisjoint((problem.pattern, problem.wordings))

    def _keep(self, problem: Problem) -> None:
        self._patterns.append(problem.pattern)
        self._taken |= {problem.pattern, problem.wordings}
