"""A worksheet, and the changes to its list of problems."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, replace
from typing import cast

from engine.printing.pages import Layout, Paper
from engine.problems import Problem
from engine.request import Request
from engine.stories.skills import skill
from engine.worksheets.entries import Entry, entry_of


@dataclass(frozen=True)
class Worksheet:
    layout: Layout
    region: str
    entries: tuple[Entry, ...] = ()

    @property
    def unresolved(self) -> dict[int, Entry]:
        """The entries whose keys may not be printed, by their numbers on the sheet."""
        return {number: entry for number, entry in enumerate(self.entries, 1) if not entry.resolved}

    @property
    def problems(self) -> list[Problem]:
        return [entry.problem for entry in self.entries if entry.problem]

    def place(self, id: int) -> int | None:
        return next((place for place, entry in enumerate(self.entries) if entry.id == id), None)

    def entry(self, id: int) -> Entry | None:
        return next((entry for entry in self.entries if entry.id == id), None)

    def swapping(self, changed: Mapping[int, Entry]) -> "Worksheet":
        """Each entry whose id is given is replaced where it stands."""
        return replace(self, entries=tuple(changed.get(entry.id, entry) for entry in self.entries))

    def adding(self, entries: Iterable[Entry], place: int | None = None) -> "Worksheet":
        place = len(self.entries) if place is None else place
        return replace(self, entries=(*self.entries[:place], *entries, *self.entries[place:]))

    def without(self, ids: Collection[int]) -> "Worksheet":
        return replace(self, entries=tuple(entry for entry in self.entries if entry.id not in ids))

    def moving(self, entry: Entry, place: int) -> "Worksheet":
        return self.without({entry.id}).adding([entry], max(place, 0))


def worksheet_of(problems: Iterable[Problem], request: Request) -> Worksheet:
    """The region sets the paper, and the grade the size of the text."""
    layout = Layout(request.lang, paper=cast(Paper, request.place.paper))
    if grade := request.grade or max((skill(id).nearest_grade(None) for id in request.skills), default=0):
        layout = replace(layout, grade=grade)
    return Worksheet(layout, request.place.code, tuple(map(entry_of, problems)))
