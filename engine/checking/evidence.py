"""What the two readers make of a text. They are never shown its expression."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction

from engine.checking.numbers import Marked
from engine.expressions.equivalence import equivalent
from engine.expressions.tree import Expression, numbers, operations
from engine.models.reader import FAULTS, Reader
from engine.models.reading import Reading
from engine.models.solver import Solver

_BATCH = 8  # texts of like length; more only adds padding


@dataclass(frozen=True)
class Evidence:
    marked: Marked
    reading: Expression | None
    chance: float  # the second reader's belief in that reading
    solver_chance: float  # the paper's solver's belief in it
    sound: float
    fault: str  # the likeliest, should the text be flawed
    counted: float  # that the answer is a count, and so must be whole

    @property
    def stated(self) -> set[Fraction]:
        return {each.number.value for each in self.marked.stated}

    def features(self) -> dict[str, float]:
        """What the calibration weighs."""
        assert self.reading
        used = {leaf.value for leaf in numbers(self.reading)}
        return {
            "bias": 1,
            "reader": log_odds(self.chance),
            "solver": log_odds(self.solver_chance, 0.01),
            "sound": log_odds(self.sound),
            "idle_number": any(
                not each.in_words and each.number.value not in used for each in self.marked.stated
            ),
            "operations": len(operations(self.reading)),
        }


def log_odds(chance: float, margin: float = 1e-6) -> float:
    chance = min(max(chance, margin), 1 - margin)
    return math.log(chance / (1 - chance))


def gather(batch: Sequence[Marked], reader: Reader, solver: Solver) -> list[Evidence]:
    found: dict[int, Evidence] = {}
    by_length = sorted(range(len(batch)), key=lambda index: len(batch[index].text))
    size = _BATCH if reader.device.type == "cpu" else 256
    votes = dict(
        zip(
            by_length,
            (v for chunk in _chunks(by_length, 64) for v in solver.read([batch[i] for i in chunk])[0]),
            strict=True,
        )
    )
    for chunk in _chunks(by_length, size):
        readings, memory = reader.read([batch[index] for index in chunk])
        faults, counted = memory[0][:, :-1].softmax(1).tolist(), memory[0][:, -1].sigmoid().tolist()
        for row, index in enumerate(chunk):
            marked = batch[index]
            beliefs = [
                (_belief(each.expression, readings[row], marked), each.expression) for each in readings[row]
            ]
            chance, best = max(beliefs, key=lambda belief: belief[0], default=(0.0, None))
            fault = max(zip(faults[row][1:], FAULTS[1:], strict=True))[1]
            vote = _belief(best, votes[index], marked) if best else 0
            found[index] = Evidence(marked, best, chance, vote, faults[row][0], fault, counted[row])
    return [found[index] for index in range(len(batch))]


def _chunks(indices: list[int], size: int) -> list[list[int]]:
    return [indices[first : first + size] for first in range(0, len(indices), size)]


def _belief(expression: Expression, readings: Sequence[Reading], marked: Marked) -> float:
    """The chance of an expression, in whichever form."""
    stated = {each.number.value for each in marked.stated}
    return sum(
        r.chance
        for r in readings
        if r.expression == expression or equivalent(r.expression, expression, stated)
    )
