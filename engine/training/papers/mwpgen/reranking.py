"""Choose one of many sampled texts, by consensus, by like training problems and by the reward solver."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

import torch

from engine.training.papers.mwpgen.copying import Copier
from engine.training.papers.mwpgen.math23k import Problem, fixed_prompts
from engine.training.papers.mwpgen.recalling import Neighbour, Recall
from engine.training.papers.mwpgen.solving import SlotSolver, marked, meant
from engine.training.papers.mwpgen.topics import Words

# What a matched n-gram adds to log BLEU-4 is inverse to that order's precision. These are round figures.
_WORTH = tuple(1 / (4 * precision) for precision in (0.6, 0.4, 0.3, 0.2))
_ROWS = 512  # texts drawn at once


class Candidate(NamedTuple):
    text: str
    length: int
    consensus: float  # the n-grams that it can expect to share with another sample, each at its worth
    familiarity: float  # the same, with a neighbour from the training split
    belief: float  # the reward solver's chance of reading the wanted expression


class Weights(NamedTuple):
    word: float  # the cost of a word
    familiarity: float  # consensus has the rest of 1
    belief: float

    def best(self, candidates: Sequence[Candidate]) -> Words:
        def merit(each: Candidate) -> float:
            overlap = (1 - self.familiarity) * each.consensus + self.familiarity * each.familiarity
            return overlap - self.word * each.length + self.belief * each.belief

        return tuple(max(candidates, key=merit).text.split())


@lru_cache(maxsize=256)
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


def familiarity(texts: Sequence[Words], neighbours: Sequence[Neighbour]) -> dict[Words, float]:
    """As `consensus`, with the neighbours standing in for the reference."""
    worths: defaultdict[tuple[Words, int], float] = defaultdict(float)
    for words, share in neighbours:
        for gram in _grams(words):
            worths[gram] += share * _WORTH[len(gram[0]) - 1]
    return {text: sum(worths.get(gram, 0) for gram in _grams(text)) for text in texts}


def candidates(
    model: Copier,
    reward: SlotSolver,
    recall: Recall,
    problems: Sequence[Problem],
    count: int,
    temperature: float,
) -> list[list[Candidate]]:
    prompts, size, rng = fixed_prompts(problems), max(_ROWS // count, 1), torch.Generator().manual_seed(1)
    order = sorted(range(len(prompts)), key=lambda row: len(prompts[row].expression))
    found: list[list[Candidate]] = [[] for _ in problems]
    for first in range(0, len(order), size):
        rows = order[first : first + size]
        neighbours = [recall(prompts[row]) for row in rows]
        samples = model.draw([prompts[row] for row in rows], neighbours, count, temperature, rng)
        scored = []
        for row, texts, near in zip(rows, samples, neighbours, strict=True):
            agreed, familiar = consensus(texts), familiarity(texts, near)
            scored += [(row, text, agreed[text], familiar[text]) for text in agreed]
        scored.sort(key=lambda each: len(each[1]))
        wanted = {row: [meant(problems[row])] for row in rows}
        for start in range(0, len(scored), _ROWS // 4):  # in parts of like length, to save padding
            part = scored[start : start + _ROWS // 4]
            beliefs = reward.beliefs([marked(each[1]) for each in part], [wanted[each[0]] for each in part])
            for (row, text, *overlaps), belief in zip(part, beliefs, strict=True):
                found[row].append(Candidate(" ".join(text), len(text), overlaps[0], overlaps[1], belief))
    return found
