"""What the two readers share: they write an expression in pre-order, from symbols and the text's own numbers."""

import math
from abc import abstractmethod
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple

import torch
from torch import Tensor

from engine.checking.numbers import Marked
from engine.errors import GanithaError
from engine.expressions.parser import refuse_misplaced
from engine.expressions.tree import (
    OPERATORS,
    UNKNOWNS,
    Expression,
    Number,
    Operation,
    nodes,
    spelled_out,
    variables,
    written,
)
from engine.models.checkpoints import Model
from engine.models.vocabulary import padded

# Numbers that a text may imply without stating them.
_CONSTANTS = "1 2 3 4 5 6 7 8 10 12 16 24 30 31 52 60 100 180 365 1000 3600 10000 3.14 0.5"
SYMBOLS: tuple[str | Expression, ...] = ("<pad>", *OPERATORS, *UNKNOWNS, *map(written, _CONSTANTS.split()))
LONGEST = 19  # symbols in an expression
_CONSTANT_ACTIONS = {
    symbol.value: action for action, symbol in enumerate(SYMBOLS) if isinstance(symbol, Number)
}
_BEAM = 5
_FAINTEST = 0.01  # a partial reading less likely than this is dropped, unless it is the best

Tokenized = tuple[list[int], list[int]]  # token ids, the first of them not a number, and each number's place


class Texts(NamedTuple):
    """A batch. An action is a symbol's index, or len(SYMBOLS) plus the index of one of the text's numbers."""

    tokens: Tensor  # [batch, length]
    places: Tensor  # [batch, numbers]: where each number stands; 0 is padding
    aliases: Tensor  # [batch, actions]: for each action, the one that stands for all of the same value

    def to(self, device: torch.device) -> "Texts":
        return Texts(*(part.to(device) for part in self))


class Prefixes(NamedTuple):
    actions: Tensor  # [batch, steps]: the action before each step; 0 before the first
    links: Tensor  # [batch, 2 * steps]: for each step, where its parent and left sibling stand in `actions`


@dataclass(frozen=True)
class Reading:
    expression: Expression
    chance: float


class ExpressionModel(Model):
    @abstractmethod
    def tokenize(self, marked: Marked) -> Tokenized: ...

    @abstractmethod
    def encode(self, texts: Texts) -> list[Tensor]:
        """What `decode` needs. Each tensor has a row for each text."""

    @abstractmethod
    def decode(self, memory: list[Tensor], prefixes: Prefixes) -> Tensor:
        """Each action's probability at each step [batch, steps, actions]."""

    def texts(self, batch: Sequence[Marked], tokenized: Sequence[Tokenized] = ()) -> Texts:
        tokens, places = zip(*(tokenized or map(self.tokenize, batch)), strict=True)
        aliases = padded([_aliases(marked) for marked in batch], len(SYMBOLS) + 1)
        return Texts(padded(tokens), padded(places), aliases)

    def chances(self, memory: list[Tensor], aliases: Tensor, prefixes: Prefixes) -> Tensor:
        """As `decode`, with the ways to write one value added together."""
        chances = self.decode(memory, Prefixes(*(part.to(self.device) for part in prefixes)))
        return torch.zeros_like(chances).scatter_add(2, aliases.unsqueeze(1).expand_as(chances), chances)

    @torch.no_grad()
    def beliefs(self, batch: Sequence[Marked], readings: Sequence[Sequence[Expression]]) -> list[float]:
        """For each text, the chance that this model would write one of its readings."""
        written = [
            {tuple(a) for each in own if (a := actions_for(each, marked))}
            for marked, own in zip(batch, readings, strict=True)
        ]
        rows = torch.tensor([row for row, own in enumerate(written) for _ in own], device=self.device).long()
        totals = torch.zeros(len(batch), device=self.device)
        if actions := [each for own in written for each in sorted(own)]:
            texts, wanted = self.texts(batch).to(self.device), padded(actions).to(self.device)
            chances = self.chances(
                [part[rows] for part in self.encode(texts)], texts.aliases[rows], prefixes(actions)
            )
            steps = chances.gather(2, wanted.unsqueeze(2))[:, :, 0].masked_fill(wanted == 0, 1)
            totals.index_add_(0, rows, steps.prod(1))
        return totals.tolist()

    @torch.no_grad()
    def read(self, batch: Sequence[Marked]) -> list[list[Reading]]:
        """The likeliest expressions of each text, best first."""
        texts = self.texts(batch).to(self.device)
        return self.search(batch, texts, self.encode(texts))

    @torch.no_grad()
    def search(self, batch: Sequence[Marked], texts: Texts, memory: list[Tensor]) -> list[list[Reading]]:
        """The beam search of `read`, over texts that are already encoded."""
        found: list[list[Reading]] = [[] for _ in batch]
        beams: list[tuple[int, list[int], float]] = [(row, [], 1.0) for row in range(len(batch))]
        rows, taken = list(range(len(batch))), [texts.aliases, *memory]
        while beams and len(beams[0][1]) < LONGEST:
            if rows != (rows := [row for row, _, _ in beams]):  # the copy costs as much as the step
                taken = [
                    part.index_select(0, torch.tensor(rows, device=self.device))
                    for part in (texts.aliases, *memory)
                ]
            steps = prefixes([[*actions, 0] for _, actions, _ in beams])
            best = self.chances(taken[1:], taken[0], steps)[:, -1].topk(_BEAM)
            grown: dict[int, list[tuple[float, list[int]]]] = {}
            for (row, actions, chance), odds, nexts in zip(
                beams, *(part.tolist() for part in best), strict=True
            ):
                grown.setdefault(row, []).extend(
                    (chance * p, [*actions, a]) for p, a in zip(odds, nexts, strict=True) if a
                )
            beams = []
            for row, options in grown.items():
                for rank, (chance, actions) in enumerate(sorted(options, reverse=True)[:_BEAM]):
                    if chance < _FAINTEST and (rank or found[row]):
                        break
                    if 2 * sum(map(_is_operator, actions)) < len(actions):
                        reading = Reading(_expression(iter(actions), batch[row]), chance)
                        found[row] += [reading] if _well_formed(reading.expression) else []
                    else:
                        beams.append((row, actions, chance))
        return [sorted(readings, key=lambda reading: -reading.chance) for readings in found]


def _well_formed(expression: Expression) -> bool:
    try:
        refuse_misplaced(expression)
    except GanithaError:
        return False
    return not variables(expression)


def _is_operator(action: int) -> bool:
    return 1 <= action <= len(OPERATORS)


def _value_actions(marked: Marked) -> dict[Fraction, int]:
    stated = {
        each.number.value: len(SYMBOLS) + index for index, each in reversed(list(enumerate(marked.stated)))
    }
    return _CONSTANT_ACTIONS | stated


def _aliases(marked: Marked) -> list[int]:
    by_value = _value_actions(marked)
    aliases = [*range(len(SYMBOLS)), *(by_value[each.number.value] for each in marked.stated)]
    for each in marked.stated:
        if constant := _CONSTANT_ACTIONS.get(each.number.value):
            aliases[constant] = by_value[each.number.value]
    return aliases


def _expression(actions: Iterator[int], marked: Marked) -> Expression:
    action = next(actions)
    if action >= len(SYMBOLS):
        return marked.stated[action - len(SYMBOLS)].number
    symbol = SYMBOLS[action]
    if isinstance(symbol, str):
        return Operation(symbol, _expression(actions, marked), _expression(actions, marked))
    return symbol


def actions_for(expression: Expression, marked: Marked) -> list[int] | None:
    """The actions that write an expression, or None if it needs a number that is neither stated nor a constant."""
    by_value = _value_actions(marked)

    def write(node: Expression) -> list[int]:
        if isinstance(node, Operation):
            if node.operator == "/" and isinstance(node.left, Number) and isinstance(node.right, Number):
                stated = by_value.get(node.left.value / (node.right.value or 1), 0) >= len(SYMBOLS)
                if stated and by_value.get(node.left.value, 0) < len(SYMBOLS):  # 3 / 4 for a stated 3/4
                    return [by_value[node.left.value / node.right.value]]
            left, right = write(node.left), write(node.right)
            # One order for sums and products, so that the model's belief is not split between two.
            if node.operator in "+*" and UNKNOWNS[0] not in nodes(node) and _rank(right) < _rank(left):
                left, right = right, left
            return [SYMBOLS.index(node.operator), *left, *right]
        if isinstance(node, Number):
            return (
                write(spelled_out(node))
                if node.style and node.value not in by_value
                else [by_value[node.value]]
            )
        return [SYMBOLS.index(node)]

    try:
        actions = write(expression)
    except (KeyError, ValueError, ZeroDivisionError):
        return None
    return actions if len(actions) <= LONGEST else None


def _rank(actions: list[int]) -> float:
    return min((action for action in actions if action >= len(SYMBOLS)), default=math.inf)


def prefixes(batch: Sequence[Sequence[int]]) -> Prefixes:
    """What the decoder is fed while it writes each of these action lists."""
    links = []
    for actions in batch:
        row: list[int] = []
        waiting = [(0, 0)]
        for place, action in enumerate(actions, 1):
            row += waiting.pop()
            if _is_operator(action):
                waiting += [(place, place + 1), (place, 0)]
        links.append(row)
    return Prefixes(padded([[0, *actions[:-1]] for actions in batch]), padded(links))
