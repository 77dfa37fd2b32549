"""The check, from text to finding."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from engine.checking.encodings import Encodings
from engine.checking.evidence import FAINTEST_VOTE, Evidence, gather, log_odds
from engine.checking.numbers import mark
from engine.checking.verdicts import Calibration, certain_finding, finding, reason
from engine.expressions.tree import Expression
from engine.languages import language
from engine.models.devices import Int8Linear, float_products, int8_layers
from engine.models.reader import Reader
from engine.models.solver import Solver
from engine.problems import Finding, Verdict

MAX_TEXT_LENGTH = 2000
_ROUNDING = 0.7  # in log odds; int8 products seldom move a reader's belief by more

Given = tuple[str, str, Expression | None]  # a language, a text, and its expression if it has one


@dataclass(frozen=True)
class Checker:
    reader: Reader
    solver: Solver
    calibration: Calibration

    @cached_property
    def _rounded(self) -> list[Int8Linear]:
        return int8_layers(self.reader)

    @cached_property
    def _looks(self) -> tuple[Encodings, Encodings]:
        """Those of a first look, and those with float products."""
        return Encodings(self.reader), Encodings(self.reader)

    def forget(self) -> None:
        """Read each text anew from now on, as a benchmark must."""
        for encodings in self._looks:
            encodings.forget()

    @cached_property
    def _bounds(self) -> tuple[Calibration, Calibration]:
        """The most lenient and the strictest that float products and the solver's vote could make a first look."""
        doubt = _ROUNDING * bool(self._rounded) - abs(self.calibration.weights["solver"]) * log_odds(
            FAINTEST_VOTE
        )
        return self.calibration.stricter(-doubt), self.calibration.stricter(doubt)

    def check(self, problems: Sequence[Given]) -> list[Finding]:
        """The solver is asked, and the products are exact, only where that could change a verdict."""
        weighed = self.weigh([(lang, text) for lang, text, _ in problems], None)
        near = {
            index: each.marked
            for index, (each, (_, _, given)) in enumerate(zip(weighed, problems, strict=True))
            if isinstance(each, Evidence)
            and len({finding(each, given, bound).verdict for bound in self._bounds}) > 1
        }
        # Rounding differs from one processor to the next, and must not decide a verdict.
        with float_products(self._rounded):
            again = dict(zip(near, gather(list(near.values()), self._looks[1], self.solver), strict=True))
        return [
            each if isinstance(each, Finding) else finding(again.get(index) or each, given, self.calibration)
            for index, (each, (_, _, given)) in enumerate(zip(weighed, problems, strict=True))
        ]

    def pass_clearly(self, problems: Sequence[Given]) -> list[bool]:
        """Whether each is `checked` at the first look. Writing another costs less than a second look."""
        weighed = self.weigh([(lang, text) for lang, text, _ in problems], None)
        return [
            isinstance(each, Evidence) and finding(each, given, self._bounds[1]).verdict == Verdict.CHECKED
            for each, (_, _, given) in zip(weighed, problems, strict=True)
        ]

    def weigh(self, texts: Sequence[tuple[str, str]], solver: Solver | None) -> list[Finding | Evidence]:
        """A finding where rules settle a text, and otherwise the readers' evidence."""
        results: dict[int, Finding | Evidence] = {}
        waiting = {}
        for index, (lang, text) in enumerate(texts):
            if len(text) > MAX_TEXT_LENGTH:
                results[index] = Finding(Verdict.UNSURE, reasons=reason("too_long", limit=MAX_TEXT_LENGTH))
            elif settled := certain_finding(marked := mark(text, language(lang))):
                results[index] = settled
            else:
                waiting[index] = marked
        for index, read in zip(waiting, gather(list(waiting.values()), self._looks[0], solver), strict=True):
            results[index] = read or Finding(Verdict.UNSURE, reasons=reason("too_wordy"))
        return [results[index] for index in range(len(texts))]
