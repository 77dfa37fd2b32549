"""A problem, and what the check found in it."""

from dataclasses import dataclass
from enum import StrEnum

from engine.expressions.answers import answer_text, makes_sense
from engine.expressions.tree import Expression
from engine.messages import messages
from engine.realising import Draft
from engine.stories.planning import Plan


class Verdict(StrEnum):
    CHECKED = "checked"
    MISMATCH = "mismatch"
    FLAWED = "flawed"
    UNSURE = "unsure"


@dataclass(frozen=True)
class Reason:
    """`code` names a line of resources/messages, and `details` fill its braces."""

    code: str
    details: tuple[tuple[str, str], ...] = ()

    def text(self, lang: str) -> str:
        return str(messages(lang)["reasons"][self.code]).format_map(dict(self.details))


@dataclass(frozen=True)
class Finding:
    verdict: Verdict
    reading: Expression | None = None  # the check's best, even when it is unsure
    reasons: tuple[Reason, ...] = ()

    @property
    def answer(self) -> str | None:
        return answer_text(self.reading) if self.reading and makes_sense(self.reading) else None


@dataclass(frozen=True, eq=False)
class Origin:
    """What a generated problem was made from. With it, the problem can take new numbers or another language."""

    plan: Plan
    draft: Draft


@dataclass(frozen=True)
class Keyed:
    """A text with its key. `pattern` is the text without its names, things and numbers."""

    lang: str
    text: str
    expression: Expression
    unit: str | None
    answer_sentence: str
    pattern: str

    @property
    def answer(self) -> str:
        return answer_text(self.expression)


@dataclass(frozen=True)
class Problem(Keyed):
    """A generated problem that passed the check."""

    origin: Origin

    @property
    def wordings(self) -> Draft:
        """Its sentences with their slots unfilled, for `Request.blocked`."""
        return self.origin.draft[:-1]
