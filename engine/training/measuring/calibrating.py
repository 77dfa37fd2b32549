"""Fit the check's confidence and thresholds, on text that the readers never learned from."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass, replace
from functools import cached_property
from pathlib import Path

import torch
import yaml

from engine.checking.checker import Checker
from engine.checking.evidence import Evidence
from engine.checking.verdicts import Calibration, number_trouble
from engine.expressions.equivalence import equivalent
from engine.expressions.parser import parse
from engine.expressions.tree import Expression, operations
from engine.files import write_atomically
from engine.problems import Finding
from engine.training.examples import Example
from engine.training.prose import old_keys, prose

# Tighter than the figures to be met, as other authors' text will be harder than the calibration set.
_PRECISION = 0.99
_OLD_KEYS_PASSED = 0.01
_FLAWED_PASSED = 0.015
_SOUND_CALLED_FLAWED = 0.04


@dataclass(frozen=True)
class _Case:
    example: Example
    evidence: Evidence

    def reads(self, expression: Expression) -> bool:
        reading = self.evidence.reading
        return bool(reading and equivalent(reading, expression, self.evidence.stated))

    @cached_property
    def possible(self) -> bool:
        """Whether any thresholds could let it be checked."""
        reading = self.evidence.reading
        return bool(reading and operations(reading) and not number_trouble(self.evidence, reading))

    @cached_property
    def right(self) -> bool:
        return bool(self.example.expression) and self.reads(parse(self.example.expression))


def _cases(checker: Checker, examples: Sequence[Example]) -> list[_Case]:
    weighed = checker.weigh([(example.lang, example.text) for example in examples], checker.solver)
    pairs = zip(examples, weighed, strict=True)
    return [_Case(example, each) for example, each in pairs if not isinstance(each, Finding)]


def _fit(cases: Sequence[_Case], leave_out: str = "") -> tuple[dict[str, float], float]:
    """Logistic regression of whether the text is sound and rightly read. Gives its weights and mean log loss."""
    rows = [case.evidence.features() | ({leave_out: 0} if leave_out else {}) for case in cases]
    inputs = torch.tensor([list(row.values()) for row in rows], dtype=torch.float64)
    labels = torch.tensor([case.right for case in cases], dtype=torch.float64)
    weights = inputs.new_zeros(inputs.shape[1])
    for _ in range(25):  # Newton's method, with a light ridge
        chances = (inputs @ weights).sigmoid()
        curvature = inputs.T @ (inputs * (chances * (1 - chances)).unsqueeze(1)) + torch.eye(len(weights))
        weights += torch.linalg.solve(curvature, inputs.T @ (labels - chances) - weights)
    loss = torch.nn.functional.binary_cross_entropy_with_logits(inputs @ weights, labels).item()
    return {name: round(weight, 4) for name, weight in zip(rows[0], weights.tolist(), strict=True)}, loss


def _cutoff(scores: Sequence[float], allowed: float) -> float:
    """The lowest threshold that no more than `allowed` of the scores reach."""
    ranked = sorted(scores, reverse=True)
    return ranked[int(allowed)] + 1e-6 if int(allowed) < len(ranked) else 0


def _agreeing(fitted: Calibration, cases: Sequence[_Case], written: Sequence[Example]) -> float:
    """The least confidence that keeps out enough old keys, and enough flawed texts."""
    stale, flawed = old_keys(written), sum(not example.expression for example in written)
    passing = _passing(fitted, cases)
    fooled = [
        score for score, case in passing if case.example in stale and case.reads(parse(stale[case.example]))
    ]
    missed = [score for score, case in passing if not case.example.expression]
    return max(_cutoff(fooled, _OLD_KEYS_PASSED * len(stale)), _cutoff(missed, _FLAWED_PASSED * flawed), 0.5)


def _passing(fitted: Calibration, cases: Sequence[_Case]) -> list[tuple[float, _Case]]:
    """The cases that seem sound enough, each with its confidence."""
    read = (case for case in cases if case.possible and case.evidence.sound >= fitted.sound)
    return [(fitted.confidence(case.evidence), case) for case in read]


def _alone(fitted: Calibration, cases: Sequence[_Case]) -> float:
    """The least confidence above which readings are right often enough."""
    alone, wrong = 1.0, 0
    for count, (confidence, case) in enumerate(sorted(_passing(fitted, cases), key=lambda pair: -pair[0]), 1):
        wrong += not case.right
        alone = confidence if wrong <= (1 - _PRECISION) * count else alone
    return max(alone, fitted.agreeing)


def calibrate(checker: Checker, held_out: Sequence[Example], path: Path) -> str:
    """Write the calibration, and say what the solver's vote is worth."""
    written = list(prose("calibration"))
    cases = _cases(checker, written)
    public = _cases(checker, [example for example in held_out if example.source != "multimwp-algebra"])
    weighed = [c for c in cases + public if c.evidence.reading and operations(c.evidence.reading)]
    read = [case for case in weighed if case.example.expression]
    weights, loss = _fit(weighed)
    sound = sorted(case.evidence.sound for case in cases if case.example.expression)
    flawed = round(min(sound[int(_SOUND_CALLED_FLAWED * len(sound))], 0.1), 6)
    # Soundness and confidence trade against each other. Take the pair that checks the most right readings.
    options = (
        Calibration(weights, 0, 0, least, flawed) for least in (0.9, 0.95, 0.97, 0.98, 0.99, 0.995, 0.998)
    )
    fitted = max(
        (replace(option, agreeing=round(_agreeing(option, cases, written), 6)) for option in options),
        key=lambda option: sum(
            case.right and score >= option.agreeing for score, case in _passing(option, cases)
        ),
    )
    fitted = replace(fitted, alone=round(_alone(fitted, read), 6))
    heading = "# Written by `python -m engine.training calibrate`. engine/checking/verdicts.py explains the fields.\n"
    write_atomically(path, (heading + yaml.safe_dump(asdict(fitted), sort_keys=False)).encode())
    unaided = _fit(weighed, "solver")[1]
    return (
        f"{fitted}\nlog loss on {len(weighed)} readings: {loss:.4f}; without the solver's vote: {unaided:.4f}"
    )
