"""Train on a fixed set of problems, each once an epoch."""

import random
from abc import abstractmethod
from collections.abc import Sequence
from typing import Any

from engine.models.checkpoints import Model
from engine.training.loop import ROUND, Recipe, Task
from engine.training.papers.mwpgen.math23k import Problem


class EpochTask(Task):
    """Deals its batches from a deck, so it runs without workers. After a kill it shuffles a new deck."""

    def __init__(self, recipe: Recipe, model: Model, problems: Sequence[Problem]) -> None:
        super().__init__(recipe, model)
        self.problems = problems
        self._deck: list[list[Problem]] = []

    @abstractmethod
    def batch(self, problems: Sequence[Problem], rng: random.Random) -> Any: ...

    def length(self, problem: Problem, rng: random.Random) -> float:
        """Problems of like length share a batch, so that little of it is padding."""
        return len(problem.words) + rng.uniform(0, 4)

    def round(self, rng: random.Random) -> list[Any]:
        return [self.batch(self._deal(rng), rng) for _ in range(ROUND)]

    def _deal(self, rng: random.Random) -> list[Problem]:
        if not self._deck:
            size = self.recipe.batch
            alike = sorted(self.problems, key=lambda problem: self.length(problem, rng))
            self._deck = [alike[first : first + size] for first in range(0, len(alike), size)]
            rng.shuffle(self._deck)
        return self._deck.pop()
