"""The paper's solver (Wu et al. 2022, section II-C): a BiLSTM encoder, a tree-structured GRU decoder, and copying."""

from dataclasses import dataclass
from typing import ClassVar

import regex
import torch
from torch import Tensor, nn

from engine.checking.numbers import KINDS, Marked
from engine.models.layers import AdditiveAttention, BiLSTM, attend, pick
from engine.models.reading import SYMBOLS, ExpressionModel, Prefixes, Texts, Tokenized
from engine.models.vocabulary import PAD, Vocabulary

_WORD = regex.compile(r"[\p{L}\p{M}]+|[^\s\u200d]")
_STEM = 4  # characters kept of a word that the vocabulary lacks


@dataclass(frozen=True)
class SolverConfig:
    words: list[str]
    embedding: int = 128
    width: int = 256
    dropout: float = 0.5


def words(text: str, marked: Marked) -> list[str]:
    parts = marked.language.split(text.replace("\u200d", "").casefold())
    return [word for part in parts for word in _WORD.findall(part)]


def stem(word: str) -> str:
    """Sinhala and Tamil words take many endings, so a rare form is known by its start."""
    return word[:_STEM] + "…"


class Solver(ExpressionModel):
    Config = SolverConfig
    token_rows: ClassVar = {"embedding.weight": "words"}

    def __init__(self, config: SolverConfig) -> None:
        super().__init__(config)
        self.words = Vocabulary(["<text>", *(f"<{kind}>" for kind in KINDS), *config.words])
        width = config.width
        self.embedding = nn.Embedding(len(self.words), config.embedding, PAD)
        self.encoder = BiLSTM(config.embedding, width, config.dropout)
        self.symbols = nn.Embedding(len(SYMBOLS), width)
        self.attention = AdditiveAttention(width, width, width // 2)
        self.pointer = AdditiveAttention(width, 2 * width, width)
        self.cell = nn.GRUCell(4 * width, width)
        self.gate = nn.Linear(2 * width, 1)
        self.output = nn.Linear(2 * width, len(SYMBOLS))
        self.dropout = nn.Dropout(config.dropout)

    def tokenize(self, marked: Marked) -> Tokenized:
        tokens, places = ["<text>"], []
        for index, stretch in enumerate(marked.stretches):
            if index:
                places.append(len(tokens))
                tokens.append(f"<{marked.stated[index - 1].kind}>")
            tokens += [word if word in self.words.index else stem(word) for word in words(stretch, marked)]
        return self.words.encode(tokens), places

    def encode(self, texts: Texts) -> list[Tensor]:
        present = texts.tokens != PAD
        states, last = self.encoder(self.dropout(self.embedding(texts.tokens)), present)  # eq. 9
        numbers = pick(states, texts.places)
        return [
            states,
            self.attention.key(states),
            ~present,
            last,
            numbers,
            self.pointer.key(numbers),
            texts.places == 0,
        ]

    def decode(self, memory: list[Tensor], prefixes: Prefixes) -> Tensor:
        states, keys, absent, state, numbers, number_keys, no_number = memory
        table = torch.cat([self.symbols.weight.expand(len(states), -1, -1), numbers], 1)
        last = pick(table, prefixes.actions)  # [batch, steps, width]
        family = pick(last, prefixes.links).view(*last.shape[:2], -1)  # parent and left sibling
        steps = []
        for fed in self.dropout(torch.cat([last, family], 2)).unbind(1):
            context = attend(self.attention(keys, state, absent), states)
            state = self.cell(torch.cat([fed, context], 1), state.to(context.dtype))  # eq. 10
            features = self.dropout(torch.cat([state, context], 1))
            # Eq. 11. Only numbers can be copied, so the copy has its own attention over them.
            copying = self.gate(features).float().sigmoid() * ~no_number[:, :1]
            copied = self.pointer(number_keys, features, no_number).float().softmax(1)
            steps.append(
                torch.cat([(1 - copying) * self.output(features).float().softmax(1), copying * copied], 1)
            )
        return torch.stack(steps, 1)
