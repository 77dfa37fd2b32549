"""Train the generator on Math23K by likelihood, with or without the solver's reward (eq. 13), and decode from it."""

import random
from collections.abc import Sequence
from typing import NamedTuple

import torch
from torch import Tensor

from engine.models.generator import END, Generator, Prompt
from engine.models.search import beam_search
from engine.models.vocabulary import PAD, padded
from engine.training.loop import Recipe
from engine.training.papers.mwpgen.epochs import EpochTask
from engine.training.papers.mwpgen.math23k import LANG, Problem
from engine.training.papers.mwpgen.solving import SlotSolver
from engine.training.papers.mwpgen.topics import Words
from engine.training.reinforcing import self_critical

_BATCH = 64


class _Batch(NamedTuple):
    problems: Sequence[Problem]
    prompts: Sequence[Prompt]
    seed: float


class GeneratingTask(EpochTask):
    model: Generator

    def __init__(
        self, recipe: Recipe, model: Generator, problems: Sequence[Problem], reward: SlotSolver | None = None
    ) -> None:
        super().__init__(recipe, model, problems)
        self.reward = reward

    def batch(self, problems: Sequence[Problem], rng: random.Random) -> _Batch:
        problems = rng.sample(problems, len(problems))
        return _Batch(problems, [problem.prompt(rng) for problem in problems], rng.random())

    def loss(self, batch: _Batch) -> Tensor:
        model, solver = self.model, self.reward
        targets = padded([model.targets.encode([*problem.words, END]) for problem in batch.problems])
        chances = model(model.source(batch.prompts), targets, [LANG] * len(targets))
        likelihood: Tensor = -chances.sum() / (targets != PAD).sum()
        if not solver:
            return likelihood
        beta, count = float(self.recipe.data["beta"]), self.recipe.data["reinforced"]

        def rewards(texts: list[list[str]]) -> Tensor:
            return torch.tensor(solver.marks(texts, batch.problems[:count])).sum(1).float()

        reinforcement = self_critical(model, batch.prompts[:count], LANG, batch.seed, rewards)
        return (1 - beta) * likelihood + beta * reinforcement


def likeliest(model: Generator, prompts: Sequence[Prompt], beam: int) -> list[Words]:
    """The paper's decoding: each prompt's best text by beam search."""
    order = sorted(range(len(prompts)), key=lambda row: len(prompts[row].expression))
    texts: dict[int, Words] = {}
    for first in range(0, len(order), _BATCH):
        rows = order[first : first + _BATCH]
        found = beam_search(model, [prompts[row] for row in rows], LANG, beam, 1)
        texts |= {row: tuple(best) for row, (best,) in zip(rows, found, strict=True)}
    return [texts[row] for row in range(len(prompts))]
