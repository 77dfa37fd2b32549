"""What a tutor asks to have finished, and what is offered."""

from dataclasses import dataclass

import regex

from engine.errors import GanithaError
from engine.expressions.tree import operations
from engine.languages import language
from engine.problems import Keyed
from engine.stories.world import Region, region
from engine.typed import visible
from resources import read_yaml

MAX_OPENING = 400  # characters
MAX_COMPLETIONS = 20
_STEP = regex.compile(r"[\p{P}\s]*(?:[\p{Han}0-9/%]+|(?:[^\s\p{Han}]*[^\s\p{P}] ){0,2}[^\s\p{Han}]+)\p{P}?")
STYLES = {"familiar": 0.6, "balanced": 1.0, "inventive": 1.5}  # times the language's own temperature


@dataclass(frozen=True)
class OpeningRequest:
    """Raises `GanithaError` if it is bad."""

    lang: str
    opening: str
    count: int = 5
    style: str = "balanced"
    region: str = ""  # the language's home region when empty
    seed: int | None = None

    def __post_init__(self) -> None:
        region(self.place.code)
        faults = {
            "Type the first words of a problem.": not visible(self.opening),
            f"The opening can have at most {MAX_OPENING} characters.": len(self.opening) > MAX_OPENING,
            f"The count must be from 1 to {MAX_COMPLETIONS}.": not 1 <= self.count <= MAX_COMPLETIONS,
            f"The style must be one of {', '.join(STYLES)}.": self.style not in STYLES,
        }
        if fault := next((message for message, found in faults.items() if found), None):
            raise GanithaError(fault)

    @property
    def place(self) -> Region:
        return region(self.region or language(self.lang).home_region)

    @property
    def temperature(self) -> float:
        return STYLES[self.style] * float(read_yaml("models/temperatures.yaml")[self.lang])


@dataclass(frozen=True)
class Completion(Keyed):
    """A whole problem that begins with the opening, exactly as it was typed."""

    def stepped(self, typed: str) -> str:
        """What is typed, with the next few words, or fewer where their clause ends."""
        step = _STEP.match(self.text, len(typed))
        return self.text[: step.end()] if step else self.text

    @property
    def shape(self) -> list[str]:
        return [operation.operator for operation in operations(self.expression)]
