"""Find the faults that a program can find in the openings and endings, and show them in context."""

import random
import re
from collections.abc import Iterator
from contextlib import suppress

from engine.expressions.answers import answer_text
from engine.expressions.writing import printed_text
from engine.finishing.fitting import Unfit
from engine.finishing.framing import admits, labels
from engine.slots import SLOT
from engine.training.finishing.corpus import Frame, frames
from engine.training.finishing.cutting import Cut, Cutter
from engine.training.wordings import all_readings

_TRIES = 12


def _told(cutter: Cutter, cut: Cut) -> str:
    added, answer, expression = cutter.finished(cut)
    return f"{cut.opening.text}‖{added} ⇒ {answer} [{printed_text(expression)} → {answer_text(expression)}]"


def _trouble(cutter: Cutter, frame: Frame, opening: str, ending: str) -> str:
    line, cause = opening or ending, ""
    for reading in all_readings(line):
        if len(reading) != (1 if opening else 3):
            return "an ending, and nothing else, has => an answer sentence => and an expression"
        text = SLOT.sub("", "".join(reading[:2]))
        for start, end in reversed(labels(text, cutter.lang)):
            text = text[:start] + text[end:]
        if re.search(r"[\d\[\]<>{}|]", text):
            return "has a digit or a stray bracket"
    for _ in range(_TRIES if frame.endings else 0):
        try:
            _told(cutter, cut := cutter.of_frame(frame, opening, ending, "opening"))
            if not admits(frame.name, cut.opening.outline, cutter.lang, cut.opening.signs):
                cause = "never meets its frame's conditions in resources/frames"
                continue
        except Unfit:
            cause = cause or "never fits: its guards, or an unused, repeated or unfound number"
        except (KeyError, ValueError) as error:
            cause = f"has an unknown slot or form, or a word that the finder misses ({error})"
        else:
            return ""
    return cause


def faults(lang: str) -> Iterator[str]:
    cutter, seen = Cutter(lang, random.Random(0)), set()
    for frame in frames(lang):
        pairs = [(line, "") for line in frame.openings] + [
            ("", line) for line in frame.endings if line not in seen
        ]
        seen.update(frame.endings)
        for opening, ending in pairs:
            # Some lines suit few nouns or numbers, so one that fails is given many more tries.
            if all(troubles := [_trouble(cutter, frame, opening, ending)]) and all(
                _trouble(cutter, frame, opening, ending) for _ in range(5)
            ):
                yield f"{frame.name}: {troubles[0]}: {opening or ending}"


def samples(lang: str, count: int, seed: int, name: str = "") -> Iterator[str]:
    cutter = Cutter(lang, random.Random(seed))
    chosen = [frame for frame in frames(lang) if frame.endings and name in ("", frame.name)]
    for frame in cutter.rng.choices(chosen, [len(frame.openings) for frame in chosen], k=count):
        with suppress(Unfit, KeyError):
            yield f"{_told(cutter, cutter.of_frame(frame))} {frame.name}"
