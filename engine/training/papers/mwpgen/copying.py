"""MWPGen with two additions: it can point at a topic word or a number, and it knows which are still unwritten."""

from collections.abc import Sequence
from typing import NamedTuple

import torch
from torch import Tensor, nn

from engine.expressions.tree import OPERATORS
from engine.models.generator import END, START, Generator, GeneratorConfig, Prompt, Source, State, Table
from engine.models.search import drawn
from engine.models.vocabulary import PAD, padded
from engine.training.papers.mwpgen.math23k import LANG
from engine.training.papers.mwpgen.recalling import Neighbour
from engine.training.papers.mwpgen.topics import Words

_LONGEST = 80  # words
_LIKELIEST = 8  # words that a draw chooses between
# A neighbour's say, beside the model's 1, when it has the last 0, 1, … words. Fitted by likelihood on the tuning slice.
_TRUST = (0, 0.03, 0.15, 0.3, 0.6, 2.2)


class _Items(NamedTuple):
    """What each place of the memory offers to copy."""

    ids: Tensor  # [batch, places]: the word, or PAD for a domain, an operator or a constant
    hints: Tensor  # [batch, places, embedding]: added to the decoder's input until the word is written


class _Recalled(NamedTuple):
    """Each row's neighbours, end to end: [batch, words]."""

    ids: Tensor
    nexts: Tensor  # the column of the word that follows
    shares: Tensor


class Copier(Generator):
    """It writes one language, so a word's column in the table is its id less END's."""

    def __init__(self, config: GeneratorConfig) -> None:
        super().__init__(config)
        memory = config.width * (1 + config.coattention)
        self.hint = nn.Linear(memory, config.embedding)
        self.pointer = nn.Linear(config.decoder + memory, config.embedding + 2)
        self._end = self.targets.index[END]
        words = set(config.targets[LANG]) - set(OPERATORS)
        self._copies = torch.tensor(
            [self.targets.index[token] if token in words else PAD for token in self.sources.tokens]
        )

    def _items(self, source: Source, state: State) -> _Items:
        ids = self._copies[torch.cat([source.topics[:, :, 0], source.nodes[:, :, 0]], 1)].to(self.device)
        return _Items(ids, self.hint(state.memory) + self.target_embedding(ids) * 4)

    def _scores(self, features: Tensor, items: _Items, unwritten: Tensor, table: Table) -> Tensor:
        """[batch, steps, features] and [batch, steps, places] → logits [batch, steps, words]."""
        query, fresh, again = self.pointer(features).split([self.config.embedding, 1, 1], 2)
        boosts = query @ items.hints.mT / self.config.embedding**0.5 + 4 * torch.where(
            unwritten, fresh, again
        )
        # A number that the expression uses twice is boosted once.
        repeated = (items.ids.unsqueeze(2) == items.ids.unsqueeze(1)).tril(-1).any(2)
        boosts = boosts * ((items.ids != PAD) & ~repeated).unsqueeze(1)
        columns = (items.ids - self._end).clamp_min(0).unsqueeze(1).expand_as(boosts)
        logits = self.logits(features, table).float()
        return logits.scatter_add_(2, columns, boosts.float())

    def forward(self, source: Source, targets: Tensor, langs: Sequence[str]) -> Tensor:
        targets, state = targets.to(self.device), self.begin(source)
        inputs = nn.functional.pad(targets[:, :-1], (1, 0), value=self.targets.index[START])
        items, steps = self._items(source, state), []
        ids = items.ids.unsqueeze(1)
        unwritten = ((inputs.unsqueeze(2) == ids).cumsum(1) == 0) & (ids != PAD)
        for previous in (self.embed(inputs) + unwritten.float() @ items.hints / 2).unbind(1):
            state, feature = self.step(state, previous)
            steps.append(feature)
        logits = self._scores(torch.stack(steps, 1), items, unwritten, self.table(LANG))
        losses = nn.functional.cross_entropy(
            logits.flatten(0, 1),
            (targets - self._end).flatten(),
            ignore_index=PAD - self._end,
            reduction="none",
        )
        return -losses.view_as(targets).sum(1)

    def _recalled(self, neighbours: Sequence[Sequence[Neighbour]]) -> _Recalled:
        texts = [[([START, *each.words, END], each.share) for each in own] for own in neighbours]
        ids = padded([[id for text, _ in own for id in self.targets.encode(text)] for own in texts])
        shares = torch.zeros(ids.shape)
        for row, own in zip(shares, texts, strict=True):
            spread = [share * (word != END) for text, share in own for word in text]
            row[: len(spread)] = torch.tensor(spread)
        nexts = (ids.roll(-1, 1) - self._end).clamp_min(0)
        return _Recalled(*(part.to(self.device) for part in (ids, nexts, shares)))

    @torch.no_grad()
    def draw(
        self,
        prompts: Sequence[Prompt],
        neighbours: Sequence[Sequence[Neighbour]],
        count: int,
        temperature: float,
        rng: torch.Generator,
    ) -> list[list[Words]]:
        """`count` sampled texts for each prompt. Where a neighbour has the last words, its next one gains."""
        source, table, trust = (
            self.source(prompts),
            self.table(LANG),
            torch.tensor(_TRUST, device=self.device),
        )
        state, recalled = self.begin(source), self._recalled(neighbours)
        items = self._items(source, state)
        rows = torch.arange(len(prompts) * count, device=self.device)
        tokens, written = (
            torch.full_like(rows, self.targets.index[START]),
            rows.new_zeros(len(rows), _LONGEST),
        )
        unwritten, runs, going = (
            (items.ids != PAD).unsqueeze(1),
            torch.zeros_like(recalled.ids),
            rows // count,
        )
        for place in range(_LONGEST):
            if len(going) != len(runs):
                state, unwritten, runs = state.rows(going), unwritten[going], runs[going]
                items, recalled = _Items(*(x[going] for x in items)), _Recalled(*(x[going] for x in recalled))
            state, features = self.step(
                state, self.embed(tokens) + (unwritten.float() @ items.hints)[:, 0] / 2
            )
            chances = self._scores(features.unsqueeze(1), items, unwritten, table)[:, 0].softmax(1)
            runs = ((runs.roll(1, 1) + 1) * (recalled.ids == tokens.unsqueeze(1))).clamp_max(len(trust) - 1)
            chances.scatter_add_(1, recalled.nexts, trust[runs] * recalled.shares)
            chances, columns = chances.topk(min(_LIKELIEST, len(table.ids)))
            chosen = drawn(chances, torch.rand(len(rows), 1, generator=rng).to(self.device), temperature, 0)
            tokens = table.ids[columns.gather(1, chosen.unsqueeze(1))[:, 0]]
            unwritten = unwritten & (items.ids != tokens.unsqueeze(1)).unsqueeze(1)
            going = (tokens != self._end).nonzero()[:, 0]
            if not len(going):
                break
            rows, tokens = rows[going], tokens[going]
            written[rows, place] = tokens
        texts = [tuple(self.targets.tokens[id] for id in row if id != PAD) for row in written.tolist()]
        return [texts[first : first + count] for first in range(0, len(texts), count)]
