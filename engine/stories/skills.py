"""The curriculum: skills, their grades, and the size of numbers in each grade."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from typing import Any

from engine.errors import GanithaError
from engine.messages import messages
from resources import read_yaml


@dataclass(frozen=True, eq=False)
class Skill:
    """An entry of skills.yaml."""

    id: str
    grades: Sequence[int]
    sizes: str
    rules: Sequence[str] = ()
    expressions: Sequence[str] = ()
    families: Sequence[str] = ()
    measure: str = ""
    controls: Mapping[str, Any] = field(default_factory=dict)

    def title(self, lang: str) -> str:
        return str(messages(lang)["skills"][self.id])

    def nearest_grade(self, grade: int | None) -> int:
        return min(
            self.grades, key=lambda own: abs(own - (grade or self.grades[(len(self.grades) - 1) // 2]))
        )


@cache
def _curriculum() -> Mapping[str, Any]:
    found: Mapping[str, Any] = read_yaml("world/skills.yaml")
    return found


@cache
def skills() -> Mapping[str, Skill]:
    return {id: Skill(id, **entry) for id, entry in _curriculum()["skills"].items()}


def skill(id: str) -> Skill:
    if id not in skills():
        raise GanithaError(f"There is no skill {id!r}. `ganitha skills` lists them.")
    return skills()[id]


def grades() -> list[int]:
    return sorted({grade for each in skills().values() for grade in each.grades})


def size(row: str, grade: int) -> tuple[int, int]:
    """The largest number, and the largest smaller factor, in the row's nearest grade."""
    by_grade = _curriculum()["sizes"][row]
    limit, factor = by_grade[min(by_grade, key=lambda own: abs(own - grade))]
    return limit, factor
