"""Choose one of many sampled texts, by consensus, by like training problems and by the reward solvers."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from statistics import fmean
from typing import NamedTuple

import torch

from engine.expressions.tree import Expression, operations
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
    belief: float  # the reward solvers' mean chance of reading the wanted expression, in some form
    draw: int  # which draw it came from, counting from 0


class Sampling(NamedTuple):
    texts: int  # in a draw
    temperature: float
    bonuses: Sequence[
        float
    ]  # for each draw, how much nearer a training problem with an equivalent expression is
    enough: float  # the belief that ends the drawing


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


def consensus(texts: Sequence[Words], samples: Sequence[Words]) -> dict[Words, float]:
    """Minimum Bayes risk, with the samples other than the text itself standing in for the reference."""
    counts = Counter(gram for sample in samples for gram in _grams(sample))
    agreed = {}
    for text in texts:
        own = text in samples
        shared = sum(_WORTH[len(gram[0]) - 1] * (counts[gram] - own) for gram in _grams(text))
        agreed[text] = shared / max(len(samples) - own, 1)
    return agreed


def familiarity(texts: Sequence[Words], neighbours: Sequence[Neighbour]) -> dict[Words, float]:
    """As `consensus`, with the neighbours standing in for the reference."""
    worths: defaultdict[tuple[Words, int], float] = defaultdict(float)
    for words, share in neighbours:
        for gram in _grams(words):
            worths[gram] += share * _WORTH[len(gram[0]) - 1]
    return {text: sum(worths.get(gram, 0) for gram in _grams(text)) for text in texts}


def candidates(
    model: Copier,
    rewards: Sequence[SlotSolver],
    recall: Recall,
    problems: Sequence[Problem],
    sampling: Sampling,
) -> list[list[Candidate]]:
    """A problem with no text that the solvers believe is drawn for again, in its expression's commonest form."""
    forms, rng = [recall.forms(problem) for problem in problems], torch.Generator().manual_seed(1)
    usual = [replace(problem, expression=own[0]) for problem, own in zip(problems, forms, strict=True)]
    order = sorted(range(len(problems)), key=lambda row: len(operations(problems[row].expression)))
    size = max(_ROWS // sampling.texts, 1)
    found: list[dict[Words, Candidate]] = [{} for _ in problems]
    firsts: dict[int, tuple[list[Words], list[Neighbour]]] = {}  # they stand in for the reference
    for draw, bonus in enumerate(sampling.bonuses):
        prompts = fixed_prompts(usual if draw else problems)
        for rows in (order[first : first + size] for first in range(0, len(order), size)):
            neighbours = [recall(prompts[row], problems[row].meaning, bonus) for row in rows]
            samples = model.draw(
                [prompts[row] for row in rows], neighbours, sampling.texts, sampling.temperature, rng
            )
            scored = []
            for row, texts, near in zip(rows, samples, neighbours, strict=True):
                new = [text for text in dict.fromkeys(texts) if text not in found[row]]
                others, near = firsts.setdefault(row, (texts, near))
                agreed, familiar = consensus(new, others), familiarity(new, near)
                scored += [(row, text, agreed[text], familiar[text]) for text in new]
            scored.sort(key=lambda each: len(each[1]))
            beliefs = _beliefs(rewards, [(text, forms[row]) for row, text, *_ in scored])
            for (row, text, agrees, resembles), belief in zip(scored, beliefs, strict=True):
                found[row][text] = Candidate(" ".join(text), len(text), agrees, resembles, belief, draw)
        order = [row for row in order if max(each.belief for each in found[row].values()) < sampling.enough]
    return [list(own.values()) for own in found]


def _beliefs(
    rewards: Sequence[SlotSolver], pairs: Sequence[tuple[Words, Sequence[Expression]]]
) -> Iterator[float]:
    for part in (pairs[start : start + _ROWS // 4] for start in range(0, len(pairs), _ROWS // 4)):
        texts, wanted = [marked(text) for text, _ in part], [list(map(meant, own)) for _, own in part]
        yield from map(fmean, zip(*(reward.beliefs(texts, wanted) for reward in rewards), strict=True))
