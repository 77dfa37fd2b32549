"""From evidence to a verdict. When in doubt, it is `unsure`."""

import math
import re
from collections.abc import Mapping
from dataclasses import dataclass

from engine.checking.evidence import Evidence, log_odds
from engine.checking.numbers import Marked
from engine.checking.sense import plain_fault
from engine.expressions.answers import answers, makes_sense
from engine.expressions.equivalence import equivalent
from engine.expressions.tree import Expression, numbers, operations
from engine.expressions.writing import printed_text
from engine.problems import Finding, Reason, Verdict
from engine.stories.topics import things_named


@dataclass(frozen=True)
class Calibration:
    """resources/models/calibration.yaml."""

    weights: Mapping[str, float]  # of a logistic model of whether the text is sound and rightly read
    agreeing: float  # the confidence needed where the reading agrees with a given expression
    alone: float  # and where the check must stand behind its reading unaided
    sound: float  # a text less surely sound than this is never checked
    flawed: float  # and below this it is flawed

    def confidence(self, evidence: Evidence) -> float:
        score = sum(self.weights[name] * value for name, value in evidence.features().items())
        return _chance(score)

    def stricter(self, by: float) -> "Calibration":
        """With each threshold moved by this much in log odds."""
        names = ("agreeing", "alone", "sound", "flawed")
        return Calibration(self.weights, *(_chance(log_odds(getattr(self, name)) + by) for name in names))


def _chance(odds: float) -> float:
    return 1 / (1 + math.exp(-odds))


def reason(code: str, **details: object) -> tuple[Reason]:
    return (Reason(code, tuple((name, str(value)) for name, value in details.items())),)


def certain_finding(marked: Marked) -> Finding | None:
    """What rules can tell, with no model."""
    if not marked.text:
        return Finding(Verdict.FLAWED, reasons=reason("empty"))
    if not marked.language.recognises(marked.text):
        return Finding(Verdict.UNSURE, reasons=reason("language"))
    faults = {
        "unfilled": re.search(r"\{[^{}]*}", marked.text),
        "no_question": not marked.language.asks(marked.text),
        "no_numbers": not marked.stated,
    }
    code = next((code for code, found in faults.items() if found), None)
    return Finding(Verdict.FLAWED, reasons=reason(code)) if code else None


def finding(evidence: Evidence, given: Expression | None, calibration: Calibration) -> Finding:
    reading = evidence.reading
    if evidence.sound < calibration.flawed:
        return Finding(Verdict.FLAWED, reading, _fault(evidence))
    if not reading or not operations(reading):
        return Finding(Verdict.UNSURE, None, reason("unread"))
    shown = {"reading": printed_text(reading), "given": given and printed_text(given)}
    agrees = given is not None and (given == reading or equivalent(given, reading, evidence.stated))
    sure = calibration.confidence(evidence) >= (calibration.agreeing if agrees else calibration.alone)
    sure = sure and (agrees or not evidence.marked.joined)
    if evidence.sound < calibration.sound:
        return Finding(Verdict.UNSURE, reading, reason("may_be_flawed") + _fault(evidence))
    if fault := plain_fault(evidence.marked):
        return Finding(Verdict.UNSURE, reading, reason("may_be_flawed") + reason(fault))
    if trouble := number_trouble(evidence, reading):
        return Finding(Verdict.FLAWED if sure else Verdict.UNSURE, reading, reason(trouble, **shown))
    if given is not None and not agrees:
        code = "means_other" if sure else "may_mean_other"
        return Finding(Verdict.MISMATCH if sure else Verdict.UNSURE, reading, reason(code, **shown))
    return (
        Finding(Verdict.CHECKED, reading)
        if sure
        else Finding(Verdict.UNSURE, reading, reason("uncertain", **shown))
    )


def number_trouble(evidence: Evidence, reading: Expression) -> str:
    if not makes_sense(reading):
        return "impossible"
    broken = any(answer.value.denominator > 1 for answer in answers(reading))
    # Where the text itself counts in halves or decimals, so may the answer.
    from_wholes = any(leaf.value.denominator == 1 for leaf in numbers(reading)) and not any(
        each.kind == "decimal" for each in evidence.marked.stated
    )
    return "uneven" if broken and from_wholes and evidence.counted > 0.5 else ""


def _fault(evidence: Evidence) -> tuple[Reason]:
    """The likeliest fault, with the things at issue named where the lexicon knows them."""
    marked = evidence.marked
    if evidence.fault == "uncounted":
        end = re.search(r"[.,。]|$", marked.text[marked.stated[-1].end :])
        cut = marked.stated[-1].end + (end.end() if end else 0)
        counted, asked = (
            things_named(part, marked.language) for part in (marked.text[:cut], marked.text[cut:])
        )
        if counted and asked and not set(asked) & set(counted):
            names = (
                ", ".join(marked.language.noun(c.noun(marked.language), "") for c in each)
                for each in (asked, counted)
            )
            return reason("uncounted_named", asked=next(names), counted=next(names))
    return reason(evidence.fault)
