"""Read the wordings, and choose among their alternatives. docs/stories.md has the format."""

import random
import re
from collections.abc import Collection, Iterator, Mapping
from functools import cache
from pathlib import Path

from engine.errors import GanithaError
from engine.realising import Draft
from engine.slots import SLOT
from engine.stories.story import Story

FOLDER = Path(__file__).parent / "wordings"
FLAGS = ("past", "then", "rest", "mass", "liquid", "length")
# The flags that a beat can have together.
FLAG_SETS = [
    (*tense, *measure)
    for tense in ((), ("past",), ("past", "then"), ("past", "then", "rest"))
    for measure in ((), ("mass",), ("liquid",), ("length",))
]

_INNERMOST = re.compile(r"\[([^\[\]<>]*)]|<(\w+):([^\[\]<>]*)>")
_BAR = "\ue000"  # stands for a slot's own | while the choices around it are made


@cache
def wordings(lang: str) -> Mapping[str, list[str]]:
    """Each gloss's lines, by keys such as `tell:give`, `ask:give` and `open:market`."""
    return sections(FOLDER / lang)


def sections(folder: Path) -> dict[str, list[str]]:
    """The lines under each == heading of a folder's files. A heading's words are joined by colons."""
    found: dict[str, list[str]] = {}
    for path in sorted(folder.glob("*.txt")):
        lines: list[str] | None = None
        for line in map(str.strip, path.read_text(encoding="utf-8-sig").splitlines()):
            if line.startswith("=="):
                lines = found.setdefault(":".join(line.split()[1:]), [])
            elif line and not line.startswith("#"):
                if lines is None:
                    raise GanithaError(f"{path.name} has a wording before its first == heading.")
                lines.append(SLOT.sub(lambda slot: slot[0].replace("|", _BAR), line))
    return found


def _options(choice: re.Match[str], flags: Collection[str]) -> list[str]:
    if choice[1] is not None:
        return choice[1].split("|")
    options = choice[3].split("|")
    if choice[2] not in FLAGS or len(options) != 2:
        raise ValueError(f"{choice[0]} needs one of the flags {', '.join(FLAGS)}, and two options")
    return [options[choice[2] not in flags]]


def _tidy(line: str) -> tuple[str, ...]:
    return tuple(" ".join(half.replace(_BAR, "|").split()) for half in line.split("=>"))


def choose(line: str, flags: Collection[str], rng: random.Random) -> tuple[str, ...]:
    """One reading of a line: a fact, or a question and its answer sentence."""
    replaced = 1
    while replaced:
        line, replaced = _INNERMOST.subn(lambda choice: rng.choice(_options(choice, flags)), line)
    return _tidy(line)


def readings(line: str, flags: Collection[str]) -> Iterator[tuple[str, ...]]:
    """Every reading of a line, some perhaps more than once."""
    if choice := _INNERMOST.search(line):
        for option in _options(choice, flags):
            yield from readings(line[: choice.start()] + option + line[choice.end() :], flags)
    else:
        yield _tidy(line)


def all_readings(line: str) -> set[tuple[str, ...]]:
    """Every reading of a line, in any story."""
    used = {flag for flag in FLAGS if f"<{flag}:" in line}
    return {
        reading
        for flags in {frozenset(used.intersection(s)) for s in FLAG_SETS}
        for reading in readings(line, flags)
    }


@cache
def corpus_pieces(lang: str, key: str) -> frozenset[str]:
    """Every sentence that the corpus has for a gloss, answer sentences included."""
    return frozenset(
        piece for line in wordings(lang)[key] for reading in all_readings(line) for piece in reading
    )


def compose(story: Story, lang: str, rng: random.Random) -> Draft:
    """Tell a story in the corpus's own words. This is training text: the app never prints it."""
    lines = wordings(lang)
    return tuple(
        piece for beat in story.beats for piece in choose(rng.choice(lines[beat.gloss.key]), beat.flags, rng)
    )
