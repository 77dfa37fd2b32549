"""Frames: the kinds of opening. The model's first word names one, and the rest of what it writes belongs to that."""

import re
from collections.abc import Iterator, Mapping, Set
from functools import cache
from typing import Any

from engine.finishing.scripts import GUARD
from engine.finishing.vetting import has_frame
from resources import read_yaml

STORY = "story"  # the facts are all there, and a question of the story corpus follows
_FAINTEST, _LEAST_SHARE = 0.02, 0.25

Condition = str | list["Condition"]  # a pattern, a sign after =, or several that must all hold


def frame_word(frame: str) -> str:
    return f"{{frame!{frame}}}"


@cache
def _conditions(lang: str) -> Mapping[str, Any]:
    found: Mapping[str, Any] = read_yaml(f"frames/{lang}.yaml")
    return found


@cache
def _compiled(pattern: str) -> re.Pattern[str]:
    """The four languages together have more patterns than `re` keeps."""
    return re.compile(pattern, re.IGNORECASE)


def _holds(condition: Condition, text: str, shown: Set[str]) -> bool:
    if not isinstance(condition, str):
        return all(_holds(each, text, shown) for each in condition)
    if condition.startswith("="):
        return all(shows(shown, need) for need in condition[1:].split())
    return bool(_compiled(condition).search(text))


def shows(shown: Set[str], need: str) -> bool:
    """A need is a sign, `-sign` for its absence, or `one|other`."""
    return need[1:] not in shown if need[0] == "-" else not shown.isdisjoint(need.split("|"))


def example_opening(lang: str) -> str:
    return str(_conditions(lang)["example"])


def labels(text: str, lang: str) -> list[tuple[int, int]]:
    """Where a number only names something, as in "Class 3B"."""
    pattern = _conditions(lang).get("labels")
    return [found.span() for found in _compiled(pattern).finditer(text)] if pattern else []


def signs(text: str, lang: str, known: Set[str] = frozenset()) -> frozenset[str]:
    """The names of what the text shows, for an ending's guards to ask for."""
    shown = set(known)
    for name, condition in _conditions(lang).get("signs", {}).items():
        if _holds(condition, text, shown):
            shown.add(name)
    return frozenset(shown)


def unlinked(pattern: str, lang: str) -> str:
    """The same for two completions that differ only in how their clauses are joined."""
    links = _conditions(lang).get("links")
    return _compiled(links).sub(" ", pattern).casefold() if links else pattern


def quotes(text: str, lang: str) -> Iterator[tuple[str, str]]:
    """Letters, each with words of the text that an ending may repeat as they are."""
    for letter, pattern in _conditions(lang).get("quotes", {}).items():
        if (found := _compiled(pattern).search(text)) and (words := next(filter(None, found.groups()), "")):
            yield letter, words


def admits(frame: str, text: str, lang: str, shown: Set[str] = frozenset()) -> bool:
    """Endings about seats need an opening about seats, however like one another opening looks to the model."""
    conditions = _conditions(lang)
    return _holds(conditions["needs"].get(frame, ""), text, shown) and all(
        frame in frames.split() or not _holds(pattern, text, shown)
        for pattern, frames in conditions["reserved"].items()
    )


def likely_frames(
    first_words: Mapping[str, float], text: str, lang: str, shown: Set[str] = frozenset()
) -> list[str]:
    """The frames that the text admits, and that are sure or that the model believes in, the likeliest first."""
    sure = _conditions(lang).get("sure", "").split()
    named = ((GUARD.fullmatch(word), chance) for word, chance in first_words.items())
    chances = {
        found[2]: chance
        for found, chance in named
        if found and found[1] == "frame" and (chance >= _FAINTEST or found[2] in sure)
        if has_frame(found[2], lang) and admits(found[2], text, lang, shown)
    }
    least = _LEAST_SHARE * sum(chances.values())
    likely = (frame for frame in chances if chances[frame] >= least or frame in sure)
    return sorted(likely, key=chances.__getitem__, reverse=True)
