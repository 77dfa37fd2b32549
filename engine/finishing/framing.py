"""Frames: the kinds of opening. The model's first word names one, and the rest of what it writes belongs to that."""

import re
from collections.abc import Mapping
from functools import cache
from typing import Any

from engine.finishing.scripts import GUARD
from engine.finishing.vetting import has_frame
from resources import read_yaml

STORY = "story"  # the facts are all there, and a question of the story corpus follows
_FAINTEST, _LEAST_SHARE = 0.02, 0.25


def frame_word(frame: str) -> str:
    return f"{{frame!{frame}}}"


@cache
def _conditions(lang: str) -> Mapping[str, Any]:
    found: Mapping[str, Any] = read_yaml(f"frames/{lang}.yaml")
    return found


def example_opening(lang: str) -> str:
    return str(_conditions(lang)["example"])


def admits(frame: str, text: str, lang: str) -> bool:
    """Endings about seats need an opening about seats, however like one another opening looks to the model."""
    conditions = _conditions(lang)
    return bool(re.search(conditions["needs"].get(frame, ""), text, re.IGNORECASE)) and all(
        frame in frames.split() or not re.search(pattern, text, re.IGNORECASE)
        for pattern, frames in conditions["reserved"].items()
    )


def likely_frames(first_words: Mapping[str, float], text: str, lang: str) -> list[str]:
    """The frames that the model believes in and the text admits, the likeliest first."""
    named = ((GUARD.fullmatch(word), chance) for word, chance in first_words.items() if chance >= _FAINTEST)
    chances = {found[2]: chance for found, chance in named if found and has_frame(found[2], lang)}
    chances = {frame: chance for frame, chance in chances.items() if admits(frame, text, lang)}
    least = _LEAST_SHARE * sum(chances.values())
    return sorted(
        (frame for frame in chances if chances[frame] >= least), key=chances.__getitem__, reverse=True
    )
