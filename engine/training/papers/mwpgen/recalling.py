"""Recall the training problems that are most like a prompt. A short training run cannot learn them by heart."""

import math
from collections import Counter, defaultdict
from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

import numpy as np

from engine.expressions.tree import Expression
from engine.models.generator import Prompt
from engine.training.papers.mwpgen.math23k import Problem, fixed_prompts
from engine.training.papers.mwpgen.topics import ENTITIES, Words

_STRAY_NOUN = 2  # a penalty for each noun too many
_FORMS = 3


class Neighbour(NamedTuple):
    words: Words
    share: float  # a prompt's neighbours share 1 between them


class Recall:
    """A problem is as near as the topic words and the expression that it shares with the prompt are rare."""

    def __init__(self, problems: Sequence[Problem], count: int) -> None:
        self.problems, self.count = problems, count
        rows: defaultdict[str | Fraction, list[int]] = defaultdict(list)
        self._forms: defaultdict[Fraction, Counter[Expression]] = defaultdict(Counter)
        for row, (problem, prompt) in enumerate(zip(problems, fixed_prompts(problems, 1), strict=True)):
            self._forms[problem.meaning][problem.expression] += 1
            keys: list[str | Fraction] = [*prompt.topics[0], *problem.nouns, problem.meaning]
            for key in keys:
                rows[key].append(row)
        self._rows = {key: np.array(own) for key, own in rows.items()}
        self._nouns = np.array([len(problem.nouns) for problem in problems])

    def forms(self, problem: Problem) -> list[Expression]:
        """The commonest ways in which training problems write its expression, and then its own."""
        common = (form for form, _ in self._forms[problem.meaning].most_common(_FORMS))
        return list(dict.fromkeys([*common, problem.expression]))

    def __call__(self, prompt: Prompt, meaning: Fraction, bonus: float) -> list[Neighbour]:
        """`bonus` is for having the expression's meaning, beside that meaning's rarity."""
        nearness, nouns = np.zeros(len(self.problems)), len(prompt.topics) - 1
        if nouns < ENTITIES:  # then the prompt names all the nouns of its text
            nearness -= _STRAY_NOUN * (self._nouns - nouns).clip(0)
        keys: list[str | Fraction] = [*(word for (word,) in prompt.topics), meaning]
        for key in keys:
            if (rows := self._rows.get(key)) is not None:
                nearness[rows] += math.log(len(nearness) / len(rows)) + bonus * (key is meaning)
        nearest = np.argsort(-nearness, kind="stable")[: self.count]
        shares = np.exp((nearness[nearest] - nearness.max()) / 2)
        return [
            Neighbour(self.problems[row].words, share)
            for row, share in zip(nearest.tolist(), (shares / shares.sum()).tolist(), strict=True)
        ]
