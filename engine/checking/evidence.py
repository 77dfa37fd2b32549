"""What the two readers make of a text. They are never shown its expression."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction

import torch

from engine.checking.encodings import Encodings
from engine.checking.numbers import Marked
from engine.expressions.answers import answers, makes_sense
from engine.expressions.equivalence import equivalent
from engine.expressions.tree import Expression, numbers, operations
from engine.languages import CODES
from engine.models.reader import FAULTS, MOST_TOKENS
from engine.models.reading import Reading
from engine.models.solver import Solver

_BATCH = 12  # texts of like length, read together on a CPU; more gain little time, and cost memory
FAINTEST_VOTE = 0.01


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
        from_wholes = all(value.denominator == 1 for value in self.stated)
        whole = makes_sense(self.reading) and answers(self.reading)[0].value.denominator == 1
        return {
            "bias": 1,
            **{f"in_{code}": code == self.marked.language.code for code in CODES},
            "length": math.log(len(self.marked.text.encode())),
            "numbers": len(self.marked.stated),
            # The readers see no sizes, so a division that comes out even is evidence of its own.
            "divides_evenly": whole and any(each.operator == "/" for each in operations(self.reading)),
            "broken": from_wholes and not whole,
            "reader": log_odds(self.chance),
            "solver": log_odds(self.solver_chance, FAINTEST_VOTE),
            "sound": log_odds(self.sound),
            "idle_number": any(
                not each.in_words and each.number.value not in used for each in self.marked.stated
            ),
            "operations": len(operations(self.reading)),
        }


def log_odds(chance: float, margin: float = 1e-6) -> float:
    chance = min(max(chance, margin), 1 - margin)
    return math.log(chance / (1 - chance))


@torch.no_grad()
def gather(batch: Sequence[Marked], encodings: Encodings, solver: Solver | None) -> list[Evidence | None]:
    """None for a text with more tokens than the reader takes. With no solver, its vote is even."""
    found: dict[int, Evidence] = {}
    reader = encodings.reader
    tokenized = [reader.tokenize(marked) for marked in batch]
    lengths = {index: len(own) for index, (own, _) in enumerate(tokenized) if len(own) <= MOST_TOKENS}
    by_length = sorted(lengths, key=lengths.__getitem__)
    size = _BATCH if reader.device.type == "cpu" else 256
    for chunk in (by_length[first : first + size] for first in range(0, len(by_length), size)):
        texts, cut = [batch[index] for index in chunk], [tokenized[index] for index in chunk]
        block = reader.texts(texts, cut).to(reader.device)
        memory = reader.memory(block, encodings([tuple(tokens) for tokens, _ in cut]))
        readings, logits = reader.search(texts, block, memory), memory[0]
        best = [_likeliest(own, marked) for own, marked in zip(readings, texts, strict=True)]
        expressions = [[form.expression for form in forms] for forms in best]
        votes = solver.beliefs(texts, expressions) if solver else [0.5] * len(texts)
        faults, counted = logits[:, :-1].softmax(1).tolist(), logits[:, -1].sigmoid().tolist()
        for row, (index, forms) in enumerate(zip(chunk, best, strict=True)):
            reading, chance = forms[0].expression if forms else None, sum(form.chance for form in forms)
            fault = max(zip(faults[row][1:], FAULTS[1:], strict=True))[1]
            found[index] = Evidence(
                texts[row], reading, chance, votes[row], faults[row][0], fault, counted[row]
            )
    return [found.get(index) for index in range(len(batch))]


def _likeliest(readings: Sequence[Reading], marked: Marked) -> list[Reading]:
    """The forms of the one expression that has most belief, once equivalent forms are counted together."""
    stated = {each.number.value for each in marked.stated}
    groups: list[list[Reading]] = []
    for reading in readings:
        if group := next(
            (g for g in groups if equivalent(g[0].expression, reading.expression, stated)), None
        ):
            group.append(reading)
        else:
            groups.append([reading])
    # A reading that goes below zero is kept only where there is no other. The next has little belief, so is unsure.
    return max(
        groups, key=lambda group: (makes_sense(group[0].expression), sum(f.chance for f in group)), default=[]
    )
