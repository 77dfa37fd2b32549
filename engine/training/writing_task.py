"""Train the generator on composed stories, and tune it by self-critical reinforcement (Wu et al., eqs. 12 and 13)."""

import random
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import torch
from torch import Tensor

from engine.checking.numbers import mark
from engine.expressions.answers import answer_text, makes_sense
from engine.expressions.equivalence import equivalent
from engine.expressions.tree import OPERATORS
from engine.languages import CODES, language
from engine.models import checkpoints
from engine.models.generator import END, Generator, GeneratorConfig, Prompt, Source
from engine.models.prompts import MARKERS, draft_tokens, piece_tokens, prompt, token_draft
from engine.models.solver import Solver
from engine.models.vocabulary import PAD, UNKNOWN, padded
from engine.realising import Draft, realised_if_whole
from engine.stories.story import Story
from engine.training.inventing import Inventor
from engine.training.loop import ROUND, Recipe, Task
from engine.training.reinforcing import self_critical
from engine.training.wordings import FLAGS, compose, corpus_pieces, wordings


def corpus_tokens(lang: str) -> list[str]:
    pieces = {piece for key in wordings(lang) for piece in corpus_pieces(lang, key)}
    return [*MARKERS, *sorted({token for piece in pieces for token in piece_tokens(piece)})]


def lesson(inventor: Inventor, lang: str) -> tuple[Story, Draft]:
    """One training example."""
    story = inventor.story()
    if story.opens:  # a teacher's topic can take any thing to any setting
        story = inventor.moved(story)
    return story, compose(story, lang, inventor.rng)


class _Batch(NamedTuple):
    source: Source
    targets: Tensor
    langs: Sequence[str]
    seed: float


class WritingTask(Task):
    model: Generator

    def __init__(self, recipe: Recipe, data: Path) -> None:
        keys = sorted({key for lang in CODES for key in wordings(lang)})
        leaves = ["x", "y", "constant", *(f"N{index}" for index in range(8))]
        sources = [*CODES, *MARKERS, *FLAGS, *OPERATORS, *leaves, *keys]
        model = Generator(
            GeneratorConfig(sources, {lang: corpus_tokens(lang) for lang in CODES}, **recipe.model)
        )
        super().__init__(recipe, model)
        self.rng = random.Random()
        self.inventors = {lang: Inventor(lang, self.rng) for lang in CODES}
        self.beta = recipe.data.get("beta", 0)
        self.solver = checkpoints.load(Solver, Path(recipe.data["solver"])) if self.beta else None

    def round(self, rng: random.Random) -> list[_Batch]:
        self.rng.seed(rng.random())
        size = self.recipe.batch
        rows: list[tuple[Prompt, list[int], str]] = []
        while len(rows) < ROUND * size:
            lang = self.rng.choice(CODES)
            story, draft = lesson(self.inventors[lang], lang)
            targets = self.model.targets.encode([*draft_tokens(draft), END])
            if UNKNOWN not in targets:
                rows.append((prompt(story, lang), targets, lang))
        rows.sort(key=lambda row: len(row[1]) * rng.uniform(0.8, 1.2))
        groups = (zip(*rows[first : first + size], strict=True) for first in range(0, len(rows), size))
        batches = [
            _Batch(self.model.source(prompts), padded(targets), langs, rng.random())
            for prompts, targets, langs in groups
        ]
        return rng.sample(batches, len(batches))

    def loss(self, batch: _Batch) -> Tensor:
        likelihood: Tensor = (
            -self.model(batch.source, batch.targets, batch.langs).sum() / (batch.targets != PAD).sum()
        )
        return (
            (1 - self.beta) * likelihood + self.beta * self._self_critical(batch.seed)
            if self.beta
            else likelihood
        )

    def _self_critical(self, seed: float) -> Tensor:
        self.rng.seed(seed)
        lang = self.rng.choice(CODES)
        stories = [self.inventors[lang].numbered() for _ in range(self.recipe.batch)]
        prompts = [prompt(story, lang) for story in stories]
        return self_critical(
            self.model, prompts, lang, seed, lambda written: self._rewards(written, stories, lang)
        )

    def _rewards(self, written: Sequence[list[str]], stories: Sequence[Story], lang: str) -> Tensor:
        """A point if the solver reads the story's expression, and a point if it reaches its answer."""
        assert self.solver
        spoken, rewards = language(lang), torch.zeros(len(stories))
        told = (
            realised_if_whole(token_draft(tokens), story, spoken)
            for tokens, story in zip(written, stories, strict=True)
        )
        whole = {row: mark(each.text, spoken) for row, each in enumerate(told) if each}
        for row, found in zip(whole, self.solver.read(list(whole.values())) if whole else (), strict=True):
            if found and makes_sense(found[0].expression):
                read, meant = found[0].expression, stories[row].root.value
                rewards[row] = equivalent(read, meant) + (answer_text(read) == answer_text(meant))
        return rewards
