"""One problem on a worksheet, with its key and how far that key can be trusted."""

from dataclasses import dataclass, field
from enum import StrEnum
from itertools import count

from engine.errors import GanithaError
from engine.expressions.answers import answer_text
from engine.expressions.tree import Expression
from engine.problems import Problem, Reason

new_id = count(1).__next__


class Status(StrEnum):
    """The check's four verdicts, and the two states in which no verdict stands."""

    CHECKED = "checked"
    MISMATCH = "mismatch"
    FLAWED = "flawed"
    UNSURE = "unsure"
    UNCHECKED = "unchecked"
    CONFIRMED = "confirmed"


@dataclass(frozen=True)
class Entry:
    lang: str
    text: str
    key: Expression | None = None
    status: Status = Status.UNCHECKED
    reasons: tuple[Reason, ...] = ()
    reading: Expression | None = None
    sentence: str = ""  # printed on the key
    spare_sentence: str = ""  # set aside when the words changed; the tutor may keep it
    locked: bool = False
    # Held only while the words and the key are still the generator's.
    problem: Problem | None = field(default=None, compare=False, repr=False)
    # The entry as it was before a run of edits, whose numbers are known to be those of its key.
    before: "Entry | None" = field(default=None, compare=False, repr=False)
    id: int = field(default_factory=new_id, compare=False)  # the same through every edit

    @property
    def confirmed(self) -> bool:
        return self.status == Status.CONFIRMED

    @property
    def resolved(self) -> bool:
        """Whether its key may be printed."""
        return self.status in (Status.CHECKED, Status.CONFIRMED) and bool(self.answer)

    @property
    def answer(self) -> str:
        return answer_of(self.key)

    @property
    def question(self) -> tuple[str, str, Expression | None]:
        """What `Engine.check` is asked. A finding belongs to an entry only while this stays the same."""
        return self.lang, self.text, self.key


def answer_of(key: Expression | None) -> str:
    """Empty where there is no key, or it cannot be worked out."""
    try:
        return answer_text(key) if key else ""
    except GanithaError:
        return ""


def entry_of(problem: Problem) -> Entry:
    return Entry(
        problem.lang,
        problem.text,
        problem.expression,
        Status.CHECKED,
        sentence=problem.answer_sentence,
        problem=problem,
    )
