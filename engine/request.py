"""What a teacher asks for, and its limits."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from engine.errors import GanithaError
from engine.languages import language
from engine.languages.language import Person
from engine.stories.controls import MAX_TABLE
from engine.stories.skills import grades, skill
from engine.stories.topics import MAX_TOPICS
from engine.stories.world import Region, region

MAX_COUNT = 5000
MAX_LIMIT = 10_000_000
DEVICES = ("auto", "cpu", "cuda")
DIFFICULTIES = ("easy", "medium", "hard")


@dataclass(frozen=True)
class Request:
    """Give an expression, or skills, or a grade alone for a mix of its skills. Raises `GanithaError` if it is bad."""

    lang: str
    expression: str = ""
    skills: tuple[str, ...] = ()
    grade: int | None = None
    topics: tuple[str, ...] = ()
    count: int = 10
    region: str = ""  # the language's home region when empty
    seed: int | None = None
    difficulty: str = "medium"
    limit: int | None = None  # the largest number, in place of the grade's
    tables: tuple[int, ...] = ()
    carrying: bool | None = None
    irrelevant: bool = False  # add a number that the question does not need
    pupils: tuple[Person, ...] = ()  # names to use first
    own_words: Mapping[str, str] = field(default_factory=dict)  # topic words, each with its kind
    blocked: frozenset[str] = frozenset()  # wordings never to use, from `Problem.wordings`

    def __post_init__(self) -> None:
        region(self.place.code)
        for id in self.skills:
            skill(id)
        faults = {
            "Give an expression, a skill or a grade.": not (
                self.expression.strip() or self.skills or self.grade is not None
            ),
            "Give an expression or skills, not both.": self.expression.strip() and self.skills,
            f"The grade must be from 1 to {grades()[-1]}.": self.grade not in (None, *grades()),
            f"The count must be from 1 to {MAX_COUNT}.": not 1 <= self.count <= MAX_COUNT,
            f"Give at most {MAX_TOPICS} topic words.": len(self.topics) > MAX_TOPICS,
            f"The difficulty must be one of {', '.join(DIFFICULTIES)}.": self.difficulty not in DIFFICULTIES,
            f"The largest number must be from 5 to {MAX_LIMIT}.": self.limit is not None
            and not 5 <= self.limit <= MAX_LIMIT,
            f"A times table must be from 2 to {MAX_TABLE}.": not all(
                2 <= table <= MAX_TABLE for table in self.tables
            ),
        }
        if fault := next((message for message, found in faults.items() if found), None):
            raise GanithaError(fault)

    @property
    def place(self) -> Region:
        home = language(self.lang).home_region
        return region(self.region or home)
