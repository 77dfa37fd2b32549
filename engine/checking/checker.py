"""The check, from text to finding."""

from collections.abc import Sequence
from dataclasses import dataclass

from engine.checking.evidence import Evidence, gather
from engine.checking.numbers import mark
from engine.checking.verdicts import Calibration, certain_finding, finding, reason
from engine.expressions.tree import Expression
from engine.languages import language
from engine.models.reader import MOST_TOKENS, Reader
from engine.models.solver import Solver
from engine.problems import Finding, Verdict

MAX_TEXT_LENGTH = 2000


@dataclass(frozen=True)
class Checker:
    reader: Reader
    solver: Solver
    calibration: Calibration

    def check(self, problems: Sequence[tuple[str, str, Expression | None]]) -> list[Finding]:
        """A finding for each language, text and expression (or None)."""
        weighed = self.weigh([(lang, text) for lang, text, _ in problems])
        return [
            each if isinstance(each, Finding) else finding(each, given, self.calibration)
            for each, (_, _, given) in zip(weighed, problems, strict=True)
        ]

    def weigh(self, texts: Sequence[tuple[str, str]]) -> list[Finding | Evidence]:
        """A finding where rules settle a text, and otherwise the readers' evidence."""
        results: dict[int, Finding | Evidence] = {}
        waiting = {}
        for index, (lang, text) in enumerate(texts):
            if len(text) > MAX_TEXT_LENGTH:
                results[index] = Finding(Verdict.UNSURE, reasons=reason("too_long", limit=MAX_TEXT_LENGTH))
            elif settled := certain_finding(marked := mark(text, language(lang))):
                results[index] = settled
            elif len(self.reader.tokenize(marked)[0]) > MOST_TOKENS:
                results[index] = Finding(Verdict.UNSURE, reasons=reason("too_wordy"))
            else:
                waiting[index] = marked
        results.update(zip(waiting, gather(list(waiting.values()), self.reader, self.solver), strict=True))
        return [results[index] for index in range(len(texts))]
