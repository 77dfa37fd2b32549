"""Choose one of many sampled texts, by their consensus and by the reward solver. No reference text is read."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

import torch

from engine.training.papers.mwpgen.copying import Copier
from engine.training.papers.mwpgen.math23k import Problem, fixed_prompts
from engine.training.papers.mwpgen.solving import SlotSolver, marked, meant
from engine.training.papers.mwpgen.topics import Words

# What a matched n-gram adds to log BLEU-4 is inverse to that order's precision. These are round figures.
_WORTH = tuple(1 / (4 * precision) for precision in (0.6, 0.4, 0.3, 0.2))
_ROWS = 512  # texts drawn at once


class Candidate(NamedTuple):
    text: str
    length: int
    consensus: float  # the n-grams that it can expect to share with another sample, each at its worth
    belief: float  # the reward solver's chance of reading the wanted expression


class Weights(NamedTuple):
    word: float  # the cost of a word
    belief: float

    def best(self, candidates: Sequence[Candidate]) -> Words:
        chosen = max(candidates, key=lambda c: c.consensus - self.word * c.length + self.belief * c.belief)
        return tuple(chosen.text.split())


def _grams(text: Words) -> list[tuple[Words, int]]:
    """Repeats are numbered, so that shared items are BLEU's clipped matches."""
    counts = Counter(text[at : at + n] for n in range(1, len(_WORTH) + 1) for at in range(len(text) - n + 1))
    return [(gram, repeat) for gram, count in counts.items() for repeat in range(count)]


def consensus(texts: Sequence[Words]) -> dict[Words, float]:
    """Minimum Bayes risk, with the other samples standing in for the reference."""
    grams = {text: _grams(text) for text in dict.fromkeys(texts)}
    counts = Counter(gram for text in texts for gram in grams[text])
    return {
        text: sum(_WORTH[len(gram[0]) - 1] * (counts[gram] - 1) for gram in own) / max(len(texts) - 1, 1)
        for text, own in grams.items()
    }


def candidates(
    model: Copier, reward: SlotSolver, problems: Sequence[Problem], count: int, floor: float
) -> list[list[Candidate]]:
    prompts, size, rng = fixed_prompts(problems), max(_ROWS // count, 1), torch.Generator().manual_seed(1)
    order = sorted(range(len(prompts)), key=lambda row: len(prompts[row].expression))
    found: list[list[Candidate]] = [[] for _ in problems]
    for first in range(0, len(order), size):
        rows = order[first : first + size]
        samples = model.draw([prompts[row] for row in rows], count, floor, rng)
        agreed = [
            (row, text, score)
            for row, texts in zip(rows, samples, strict=True)
            for text, score in consensus(texts).items()
        ]
        agreed.sort(key=lambda each: len(each[1]))
        wanted = {row: [meant(problems[row])] for row in rows}
        for start in range(0, len(agreed), _ROWS // 4):  # in parts of like length, to save padding
            part = agreed[start : start + _ROWS // 4]
            beliefs = reward.beliefs(
                [marked(text) for _, text, _ in part], [wanted[row] for row, _, _ in part]
            )
            for (row, text, score), belief in zip(part, beliefs, strict=True):
                found[row].append(Candidate(" ".join(text), len(text), score, belief))
    return found
