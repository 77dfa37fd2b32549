"""The same sheet again: with other numbers, or in another language."""

import zlib
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from engine.problems import Problem
from engine.worksheets.entries import Entry, entry_of
from engine.worksheets.sheet import Worksheet

if TYPE_CHECKING:
    from engine.core import Engine

_TRIES = 3  # for numbers that no earlier version has


def other_versions(worksheet: Worksheet, engine: "Engine") -> Iterator[Worksheet]:
    """Version B, C and so on without end. An entry whose numbers cannot change is the same in each."""
    # The seed comes from the sheet, so that a key printed tomorrow fits the copies printed today.
    seed = zlib.crc32("".join(entry.text for entry in worksheet.entries).encode(errors="replace"))
    stories = _stories(worksheet.entries)
    used = {id: {problem.text} for id, problem in stories.items()}
    while True:
        waiting = stories
        found: dict[int, Entry] = {}
        for _ in range(_TRIES):
            if waiting:
                seed += 1
                told = _told(waiting, engine.renumber(list(waiting.values()), seed))
                found |= told
                waiting = {id: stories[id] for id, entry in told.items() if entry.text in used[id]}
        for id, entry in found.items():
            used[id].add(entry.text)
        yield worksheet.swapping(found)


def renumbered(entries: Sequence[Entry], engine: "Engine") -> dict[int, Entry]:
    """By id, each entry that can take new numbers, with them."""
    stories = _stories(entries)
    return _told(stories, engine.renumber(list(stories.values())))


def in_language(worksheet: Worksheet, lang: str, engine: "Engine") -> Worksheet:
    """The sheet in another language. An entry that cannot be carried over stays in its own."""
    stories = _stories([entry for entry in worksheet.entries if entry.lang != lang])
    told = _told(stories, engine.translate(list(stories.values()), lang))
    # A typed title and instructions are in the old language, so they give way to the new one's own.
    layout = replace(worksheet.layout, lang=lang, title="", instructions="")
    return replace(worksheet.swapping(told), layout=layout)


def _stories(entries: Sequence[Entry]) -> dict[int, Problem]:
    return {entry.id: entry.problem for entry in entries if entry.problem}


def _told(stories: Mapping[int, Problem], told: Sequence[Problem | None]) -> dict[int, Entry]:
    return {id: replace(entry_of(new), id=id) for id, new in zip(stories, told, strict=True) if new}
