"""Find a problem to stand in another's place."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from engine.problems import Problem
from engine.request import Request
from engine.stories.skills import skills
from engine.worksheets.entries import Entry, entry_of

if TYPE_CHECKING:
    from engine.core import Engine


def replacement(entry: Entry, request: Request, beside: Sequence[Problem], engine: "Engine") -> Entry | None:
    """Another story for the request, of the entry's own skill where that is known."""
    for each in _requests(entry, replace(request, count=1, seed=None)):
        if problem := next(iter(engine.generate(each, beside)), None):
            return replace(entry_of(problem), id=entry.id)
    return None


def _requests(entry: Entry, request: Request) -> Iterator[Request]:
    if entry.problem and not request.expression:
        root = entry.problem.origin.plan.story.root
        asked = request.skills or [id for id, skill in skills().items() if request.grade in skill.grades]
        if not root.parts and (own := tuple(id for id in asked if root.rule.name in skills()[id].rules)):
            yield replace(request, skills=own)
    yield request
