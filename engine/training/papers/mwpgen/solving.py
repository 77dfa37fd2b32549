"""The paper's solver over texts with N0, N1, … for numbers. One copy gives the reward, and another judges."""

import random
from bisect import bisect
from collections.abc import Sequence
from fractions import Fraction
from functools import cache
from typing import NamedTuple

import torch
from torch import Tensor, nn

from engine.checking.numbers import Marked, Stated
from engine.errors import GanithaError
from engine.expressions.tree import Expression, Number, Variable, evaluate, map_leaves
from engine.languages import language
from engine.models.layers import BiLSTM, pick
from engine.models.reading import Prefixes, Texts, Tokenized, actions_for, prefixes
from engine.models.solver import Solver, SolverConfig
from engine.models.vocabulary import padded
from engine.training.loop import Recipe
from engine.training.papers.mwpgen.epochs import EpochTask
from engine.training.papers.mwpgen.math23k import LANG, SLOT, Problem

_BATCH = 256


class Mark(NamedTuple):
    """The paper's two checks of a solver's reading."""

    expression: bool  # the same tree, but for the order within a sum or a product
    answer: bool  # the same value, with the problem's own numbers


@cache
def _stand_in(name: str) -> Number:
    """A value for each slot that no constant and no other slot has. Its text is the slot's name."""
    return Number(Fraction(1_000_003 + int(name[1:])), name)


def marked(words: Sequence[str]) -> Marked:
    stated = (Stated(at, at + 1, _stand_in(word)) for at, word in enumerate(words) if SLOT.fullmatch(word))
    return Marked(language(LANG), " ".join(words), tuple(stated))


def meant(expression: Expression) -> Expression:
    return map_leaves(expression, lambda x: _stand_in(x.name) if isinstance(x, Variable) else x)


def mark_reading(read: Expression, text: Marked, problem: Problem) -> Mark:
    wanted = actions_for(meant(problem.expression), text)
    slots = map_leaves(
        read, lambda x: Variable(x.text) if isinstance(x, Number) and SLOT.match(x.text) else x
    )
    try:
        answer = evaluate(slots, problem.values) == evaluate(problem.expression, problem.values)
    except GanithaError:  # it divides by zero, or uses a number that the problem does not have
        answer = False
    return Mark(wanted is not None and actions_for(read, text) == wanted, answer)


class _UnpackedBiLSTM(BiLSTM):
    """The same network over padded rows, which lets a CPU train it with one fused kernel a layer."""

    def __init__(self, inputs: int, width: int, dropout: float) -> None:
        nn.Module.__init__(self)
        sizes = (inputs, inputs, width, width)
        self.lstms = nn.ModuleList(nn.LSTM(size, width // 2, batch_first=True) for size in sizes)
        self.dropout = nn.Dropout(dropout)

    def forward(self, embedded: Tensor, present: Tensor) -> tuple[Tensor, Tensor]:
        ends = present.sum(1, keepdim=True) - 1
        mirror = (ends - torch.arange(present.shape[1], device=ends.device)).clamp_min(0)
        states = embedded
        for layer in (0, 2):
            states = self.dropout(states) if layer else states
            ahead, back = self.lstms[layer](states)[0], self.lstms[layer + 1](pick(states, mirror))[0]
            states = torch.cat([ahead, pick(back, mirror)], 2)
        return states, torch.cat([pick(ahead, ends), pick(back, ends)], 2)[:, 0]


class SlotSolver(Solver):
    """Reads words that are already cut. As in the paper, all numbers look the same to it."""

    def __init__(self, config: SolverConfig) -> None:
        super().__init__(config)
        self.encoder = _UnpackedBiLSTM(config.embedding, config.width, config.dropout)

    def tokenize(self, marked: Marked) -> Tokenized:
        words, places = ["<text>", *marked.text.split()], [each.end for each in marked.stated]
        for place in places:
            words[place] = "<whole>"
        return self.words.encode(words), places

    def marks(self, texts: Sequence[Sequence[str]], problems: Sequence[Problem]) -> list[Mark]:
        marks = []
        for first in range(0, len(texts), _BATCH):
            batch = [marked(words) for words in texts[first : first + _BATCH]]
            for found, text, problem in zip(self.read(batch), batch, problems[first:], strict=False):
                marks.append(
                    mark_reading(found[0].expression, text, problem) if found else Mark(False, False)
                )
        return marks


class SolvingTask(EpochTask):
    model: SlotSolver

    def __init__(self, recipe: Recipe, model: SlotSolver, problems: Sequence[Problem]) -> None:
        self.examples = {}
        for problem in problems:
            text = marked(problem.words)
            if actions := actions_for(meant(problem.expression), text):
                self.examples[id(problem)] = text, model.tokenize(text), actions
        super().__init__(recipe, model, [problem for problem in problems if id(problem) in self.examples])

    def length(self, problem: Problem, rng: random.Random) -> float:
        """A step of the decoder costs far more than a word, so long expressions go together."""
        return super().length(problem, rng) + 200 * bisect((5, 7, 11), len(self.examples[id(problem)][2]) - 1)

    def batch(self, problems: Sequence[Problem], rng: random.Random) -> tuple[Texts, Prefixes, Tensor]:
        texts, tokenized, actions = zip(*(self.examples[id(problem)] for problem in problems), strict=True)
        return self.model.texts(texts, tokenized), prefixes(actions), padded(actions)

    def loss(self, batch: tuple[Texts, Prefixes, Tensor]) -> Tensor:
        model = self.model
        texts, actions = batch[0].to(model.device), batch[2].to(model.device)
        chances = model.chances(model.encode(texts), texts.aliases, batch[1]).gather(2, actions.unsqueeze(2))
        return -((chances[:, :, 0] + 1e-9).log() * (actions != 0)).sum() / len(actions)
