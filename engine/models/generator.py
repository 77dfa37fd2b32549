"""MWPGen (Wu et al. 2022): topic words and an expression in, a problem out."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import ClassVar, NamedTuple

import torch
from torch import Tensor, nn

from engine.expressions.tree import OPERATORS
from engine.models.checkpoints import Model
from engine.models.layers import AdditiveAttention, BiLSTM, attend
from engine.models.vocabulary import PAD, Vocabulary, padded_groups

START, END = "<start>", "<end>"


@dataclass(frozen=True)
class GeneratorConfig:
    sources: list[str]  # topic words and expression tokens
    targets: dict[str, list[str]]  # the tokens that it writes, by language
    embedding: int = 128
    width: int = 256
    decoder: int = 256
    dropout: float = 0.5
    adjacent: bool = True  # embed each node's parent and children beside it
    coattention: bool = True


@dataclass(frozen=True)
class Prompt:
    """A topic is one or more tokens, whose embeddings are summed. The expression is in pre-order."""

    topics: Sequence[Sequence[str]]
    expression: Sequence[str]


class Source(NamedTuple):
    topics: Tensor  # [batch, topics, tokens]
    nodes: Tensor  # [batch, nodes, 4]: the node, its parent, its left child, its right child


class Table(NamedTuple):
    ids: Tensor  # ascending, so END is first
    weight: Tensor
    bias: Tensor


class State(NamedTuple):
    """All that the decoder carries from step to step. Every field has a row for each problem."""

    memory: Tensor
    keys: Tensor
    absent: Tensor
    hidden: Tensor
    cell: Tensor

    def rows(self, rows: Tensor) -> "State":
        return State(*(field[rows] for field in self))


def neighbours(tokens: Sequence[str]) -> list[list[str]]:
    """Each pre-order token with its parent and children (Fig. 3)."""
    rows = [[token, "<pad>", "<pad>", "<pad>"] for token in tokens]
    waiting: list[tuple[int, int]] = []
    for place, token in enumerate(tokens):
        if waiting:
            parent, side = waiting.pop()
            rows[place][1], rows[parent][side] = tokens[parent], token
        if token in OPERATORS:
            waiting += [(place, 3), (place, 2)]
    return rows


class Generator(Model):
    Config = GeneratorConfig
    token_rows: ClassVar = {
        "source_embedding.weight": "sources",
        "target_embedding.weight": "targets",
        "target_bias": "targets",
    }

    def __init__(self, config: GeneratorConfig) -> None:
        super().__init__(config)
        self.sources = Vocabulary(config.sources)
        self.targets = Vocabulary(
            [START, END, *(token for tokens in config.targets.values() for token in tokens)]
        )
        self._ids = {
            lang: torch.tensor(sorted(set(self.targets.encode([END, *tokens]))))
            for lang, tokens in config.targets.items()
        }
        width, memory = config.width, config.width * (1 + config.coattention)
        self.source_embedding = nn.Embedding(len(self.sources), width, PAD)
        self.encoder = BiLSTM(width * (4 if config.adjacent else 1), width, config.dropout)
        self.affinity = nn.Linear(width, width, bias=False) if config.coattention else None
        self.bridge = nn.Linear(width, config.decoder)
        self.attention = AdditiveAttention(memory, config.decoder, width // 2)
        self.target_embedding = nn.Embedding(len(self.targets), config.embedding)
        nn.init.normal_(self.target_embedding.weight, std=config.embedding**-0.5)
        self.gates = nn.Linear(config.embedding + memory + config.decoder, 4 * config.decoder)
        # Eq. 8's matrix is factored through the embeddings, which keeps four languages in one small file.
        self.output = nn.Linear(config.decoder + memory, config.embedding)
        self.target_bias = nn.Parameter(torch.zeros(len(self.targets)))
        self.dropout = nn.Dropout(config.dropout)

    def source(self, prompts: Sequence[Prompt]) -> Source:
        encode = self.sources.encode
        return Source(
            padded_groups([[encode(topic) for topic in prompt.topics] for prompt in prompts]),
            padded_groups([[encode(row) for row in neighbours(prompt.expression)] for prompt in prompts]),
        )

    def begin(self, source: Source) -> State:
        topic_ids, node_ids = (ids.to(self.device) for ids in source)
        has_topic, has_node = topic_ids[:, :, 0] != PAD, node_ids[:, :, 0] != PAD
        topics = self.dropout(self.source_embedding(topic_ids).sum(2))  # eq. 1: [batch, l, width]
        embedded = self.source_embedding(node_ids if self.config.adjacent else node_ids[:, :, :1]).flatten(2)
        nodes, last = self.encoder(self.dropout(embedded), has_node)  # eq. 2: [batch, m, width]
        if self.affinity:
            # Eqs. 3 and 4: [batch, l, m]. tanh keeps order, so it may follow the pooling.
            affinity = (self.affinity(topics).unsqueeze(2) * nodes.unsqueeze(1)).amax(3).tanh()
            affinity = affinity.masked_fill(~(has_topic.unsqueeze(2) & has_node.unsqueeze(1)), -1e4)
            seen_nodes, seen_topics = affinity.softmax(2) @ nodes, affinity.softmax(1).mT @ topics
            topics, nodes = torch.cat([topics, seen_nodes], 2), torch.cat([nodes, seen_topics], 2)  # eq. 5
        memory, hidden = torch.cat([topics, nodes], 1), self.bridge(last).tanh()
        absent = ~torch.cat([has_topic, has_node], 1)
        memory = memory.to(hidden.dtype)
        return State(memory, self.attention.key(memory), absent, hidden, torch.zeros_like(hidden).float())

    def embed(self, tokens: Tensor) -> Tensor:
        embedded: Tensor = self.dropout(self.target_embedding(tokens) * self.config.embedding**0.5)
        return embedded

    def step(self, state: State, previous: Tensor) -> tuple[State, Tensor]:
        """Eqs. 6 and 7. From the last word's embedding, the next state and [state : context]."""
        context = attend(self.attention(state.keys, state.hidden, state.absent), state.memory)
        gates = self.gates(torch.cat([previous, context, state.hidden], 1))
        width = self.config.decoder
        opened, candidate = gates.split([3 * width, width], 1)
        write, keep, read = opened.sigmoid().chunk(3, 1)
        cell = torch.addcmul(keep * state.cell, write, candidate.tanh())
        hidden = read * cell.tanh()
        return state._replace(hidden=hidden, cell=cell), torch.cat([hidden, context], 1)

    def table(self, lang: str) -> Table:
        """One language's part of the output layer. Scoring no other language's words saves most of the work."""
        ids = self._ids[lang].to(self.device)
        return Table(ids, self.target_embedding.weight[ids], self.target_bias[ids])

    def logits(self, features: Tensor, table: Table) -> Tensor:
        """Eq. 8: [rows, the table's tokens]."""
        return nn.functional.linear(self.output(self.dropout(features)), table.weight, table.bias)

    def forward(self, source: Source, targets: Tensor, langs: Sequence[str]) -> Tensor:
        """The log-probability of each text [batch]. `targets` [batch, length] end with END."""
        inputs = nn.functional.pad(targets[:, :-1], (1, 0), value=self.targets.index[START]).to(self.device)
        state, steps = self.begin(source), []
        for previous in self.embed(inputs).unbind(1):
            state, feature = self.step(state, previous)
            steps.append(feature)
        features = torch.stack(steps, 1).flatten(0, 1)
        totals = torch.zeros(len(targets), device=self.device)
        for lang in dict.fromkeys(langs):
            wanted = (targets != PAD) & torch.tensor([each == lang for each in langs]).unsqueeze(1)
            places, table = wanted.flatten().nonzero()[:, 0].to(self.device), self.table(lang)
            columns = torch.searchsorted(self._ids[lang], targets[wanted]).to(self.device)
            losses = nn.functional.cross_entropy(
                self.logits(features[places], table), columns, reduction="none"
            )
            totals = totals.index_add(0, places // targets.shape[1], -losses)
        return totals
