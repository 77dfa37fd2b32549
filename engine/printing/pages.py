"""What is printed, and the teacher's choices of how."""

from dataclasses import dataclass
from typing import Literal, get_args

from engine.errors import GanithaError
from engine.printing.words import sheet_words

Paper = Literal["A4", "Letter"]
Space = Literal["blank", "ruled", "squared"]

# Lengths throughout this package are in points, 72 to the inch.
PAPER_SIZES = {"A4": (595.28, 841.89), "Letter": (612.0, 792.0)}
MARGIN = 48.0
KEY_SIZE = 10.5


@dataclass(frozen=True)
class Item:
    """A problem, with the worked steps and the answer sentence for its key."""

    text: str
    steps: tuple[str, ...] = ()
    answer: str = ""


@dataclass(frozen=True)
class Copy:
    """One sheet. `label` is the bare name of a version, such as "B"; `pupil` fills the name line."""

    items: tuple[Item, ...]
    label: str = ""
    pupil: str = ""


@dataclass(frozen=True)
class Layout:
    """An empty title or empty instructions mean the language's own."""

    lang: str
    school: str = ""
    title: str = ""
    instructions: str = ""
    paper: Paper = "A4"
    grade: int = 3
    space: Space = "blank"
    columns: int = 1
    key: bool = True

    def __post_init__(self) -> None:
        sheet_words(self.lang)
        for name, value, choices in (
            ("paper", self.paper, get_args(Paper)),
            ("working space", self.space, get_args(Space)),
            ("number of columns", self.columns, (1, 2)),
        ):
            if value not in choices:
                raise GanithaError(f"The {name} must be {' or '.join(map(str, choices))}, not {value!r}.")

    @property
    def shown_title(self) -> str:
        return self.title.strip() or sheet_words(self.lang).title

    @property
    def shown_instructions(self) -> str:
        return self.instructions.strip() or sheet_words(self.lang).instructions

    @property
    def text_size(self) -> float:
        return (16.0, 14.0, 13.0, 12.0, 12.0, 11.0)[min(max(self.grade, 1), 6) - 1]

    @property
    def square(self) -> float:
        """The side of a square of working space: 8, 7 or 6 mm, as hands get steadier."""
        return (8 if self.grade <= 2 else 7 if self.grade <= 4 else 6) * 72 / 25.4

    def version(self, copy: Copy) -> str:
        label = copy.label.strip()
        return sheet_words(self.lang).version.format(label=label) if label else ""

    def caption(self, copy: Copy) -> str:
        """What tells one copy, or its key, from another."""
        return " · ".join(filter(None, (self.version(copy), copy.pupil.strip())))
