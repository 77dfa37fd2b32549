"""Fit the check's confidence and thresholds, on text that the readers never learned from."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass, replace
from pathlib import Path

import torch
import yaml

from engine.checking.checker import Checker
from engine.checking.evidence import Evidence
from engine.checking.verdicts import Calibration
from engine.expressions.equivalence import equivalent
from engine.expressions.parser import parse
from engine.expressions.tree import Expression, operations
from engine.files import write_atomically
from engine.problems import Finding
from engine.training.examples import Example
from engine.training.prose import old_keys, prose

# Tighter than the figures to be met, as other authors' text will be harder than the calibration set.
_PRECISION = 0.99
_OLD_KEYS_PASSED = 0.008
_FLAWED_PASSED = 0.03
_SOUND_CALLED_FLAWED = 0.04


@dataclass(frozen=True)
class _Case:
    example: Example
    evidence: Evidence

    def reads(self, expression: Expression) -> bool:
        reading = self.evidence.reading
        return bool(reading and equivalent(reading, expression, self.evidence.stated))

    @property
    def right(self) -> bool:
        return bool(self.example.expression) and self.reads(parse(self.example.expression))


def _cases(checker: Checker, examples: Sequence[Example]) -> list[_Case]:
    weighed = checker.weigh([(example.lang, example.text) for example in examples])
    pairs = zip(examples, weighed, strict=True)
    return [_Case(example, each) for example, each in pairs if not isinstance(each, Finding)]


def _fit(cases: Sequence[_Case], leave_out: str = "") -> tuple[dict[str, float], float]:
    """Logistic regression of whether the reading is right. Returns the weights and the mean log loss."""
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


def calibrate(checker: Checker, held_out: Sequence[Example], path: Path) -> str:
    """Write the calibration, and say what the solver's vote is worth."""
    written = list(prose("calibration"))
    cases = _cases(checker, written)
    public = _cases(checker, [example for example in held_out if example.source != "multimwp-algebra"])
    flawed = [case.evidence.sound for case in cases if not case.example.expression]
    sound = [case.evidence.sound for case in cases if case.example.expression]
    read = [
        c
        for c in cases + public
        if c.example.expression and c.evidence.reading and operations(c.evidence.reading)
    ]
    weights, loss = _fit(read)
    least_sound = max(
        _cutoff(flawed, _FLAWED_PASSED * sum(not example.expression for example in written)), 0.5
    )
    surely_flawed = min(sorted(sound)[int(_SOUND_CALLED_FLAWED * len(sound))], 0.1)
    fitted = Calibration(weights, 0, 0, round(least_sound, 6), round(surely_flawed, 6))

    def passing(found: Sequence[_Case]) -> list[_Case]:
        return [case for case in found if case.evidence.reading and case.evidence.sound >= fitted.sound]

    stale = old_keys(written)
    fooled = [c for c in passing(cases) if c.example in stale and c.reads(parse(stale[c.example]))]
    agreeing = max(
        _cutoff([fitted.confidence(c.evidence) for c in fooled], _OLD_KEYS_PASSED * len(stale)), 0.5
    )
    ranked = sorted(((fitted.confidence(c.evidence), c.right) for c in passing(read)), reverse=True)
    alone, wrong = 1.0, 0
    for count, (confidence, right) in enumerate(ranked, 1):
        wrong += not right
        alone = confidence if wrong <= (1 - _PRECISION) * count else alone
    fitted = replace(fitted, agreeing=round(agreeing, 6), alone=round(max(alone, agreeing), 6))
    heading = "# Written by `python -m engine.training calibrate`. engine/checking/verdicts.py explains the fields.\n"
    write_atomically(path, (heading + yaml.safe_dump(asdict(fitted), sort_keys=False)).encode())
    unaided = _fit(read, "solver")[1]
    return f"{fitted}\nlog loss on {len(read)} readings: {loss:.4f}; without the solver's vote: {unaided:.4f}"
