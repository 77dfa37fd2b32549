"""The second reader: a pretrained multilingual encoder, a pointing decoder, and an output for flaws."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property, partial

import torch
from tokenizers import Tokenizer, models, pre_tokenizers
from torch import Tensor, nn
from torch.nn.functional import scaled_dot_product_attention

from engine.checking.numbers import KINDS, Marked
from engine.models.layers import pick
from engine.models.reading import LONGEST, SYMBOLS, ExpressionModel, Prefixes, Texts, Tokenized
from engine.models.vocabulary import PAD, UNKNOWN

FAULTS = ("sound", "uncounted", "self", "units", "missing", "answered", "nonsense")
RESERVED = ("<pad>", "<unk>", "<s>", "</s>", *(f"<{kind}>" for kind in KINDS))  # the first pieces
MOST_TOKENS = 256


@dataclass(frozen=True)
class ReaderConfig:
    pieces: list[str]  # a unigram tokenizer's, after RESERVED
    scores: list[float]
    width: int = 384
    heads: int = 12
    layers: int = 12
    inner: int = 1536
    decoder_layers: int = 2
    dropout: float = 0.1


# Attention's query, keys and values, each [batch, heads, length, width] → what each query sees.
_Sight = Callable[[Tensor, Tensor, Tensor], Tensor]
_EARLIER: _Sight = partial(scaled_dot_product_attention, is_causal=True)


def _among(present: Tensor) -> _Sight:
    return partial(scaled_dot_product_attention, attn_mask=present[:, None, None])


def _apart(lengths: list[int]) -> _Sight:
    """For texts that stand end to end in one row. Each sees only itself."""

    def sight(*parts: Tensor) -> Tensor:
        own = zip(*(torch.split(part, lengths, 2) for part in parts), strict=True)
        return torch.cat([scaled_dot_product_attention(*each).transpose(1, 2) for each in own], 1).transpose(
            1, 2
        )

    return sight


class _Attention(nn.Module):
    def __init__(self, config: ReaderConfig) -> None:
        super().__init__()
        self.heads = config.heads
        self.query = nn.Linear(config.width, config.width)
        self.pairs = nn.Linear(config.width, 2 * config.width)  # keys and values
        self.output = nn.Linear(config.width, config.width)
        self.norm = nn.LayerNorm(config.width, 1e-12)
        self.dropout = nn.Dropout(config.dropout)

    def forward(self, states: Tensor, pairs: Tensor, sight: _Sight) -> Tensor:
        query, keys, values = (
            part.unflatten(2, (self.heads, -1)).transpose(1, 2)
            for part in (self.query(states), *pairs.chunk(2, 2))
        )
        seen = sight(query, keys, values).transpose(1, 2).flatten(2)
        normed: Tensor = self.norm(states + self.dropout(self.output(seen)))
        return normed


class _Layer(nn.Module):
    """A BERT layer; in the decoder, it attends to the text too."""

    def __init__(self, config: ReaderConfig, inner: int, crossing: bool = False) -> None:
        super().__init__()
        self.own = _Attention(config)
        if crossing:
            self.cross = _Attention(config)
        self.widen, self.narrow = nn.Linear(config.width, inner), nn.Linear(inner, config.width)
        self.norm = nn.LayerNorm(config.width, 1e-12)
        self.dropout = nn.Dropout(config.dropout)

    def forward(self, states: Tensor, sight: _Sight, text: Tensor | None = None) -> Tensor:
        states = self.own(states, self.own.pairs(states), sight if text is None else _EARLIER)
        if text is not None:
            states = self.cross(states, text, sight)
        normed: Tensor = self.norm(states + self.dropout(self.narrow(nn.functional.gelu(self.widen(states)))))
        return normed


class Reader(ExpressionModel):
    Config = ReaderConfig

    def __init__(self, config: ReaderConfig) -> None:
        super().__init__(config)
        width = config.width
        self.embedding = nn.Embedding(len(RESERVED) + len(config.pieces), width)
        self.positions = nn.Embedding(MOST_TOKENS, width)
        self.norm = nn.LayerNorm(width, 1e-12)
        self.encoder = nn.ModuleList(_Layer(config, config.inner) for _ in range(config.layers))
        self.symbols, self.steps = nn.Embedding(len(SYMBOLS), width), nn.Embedding(LONGEST, width)
        self.numbers = nn.Sequential(nn.Linear(width, width), nn.LayerNorm(width))
        self.decoder = nn.ModuleList(_Layer(config, 2 * width, True) for _ in range(config.decoder_layers))
        self.pointer = nn.Linear(width, width)
        self.flaws = nn.Sequential(nn.Linear(2 * width, width), nn.GELU(), nn.Linear(width, len(FAULTS) + 1))
        self.dropout = nn.Dropout(config.dropout)

    @cached_property
    def tokenizer(self) -> Tokenizer:
        # The reserved pieces are named with a space, which no text can spell, so that users' text stays text.
        reserved = [(f" {name}", 0.0) for name in RESERVED]
        pieces = list(zip(self.config.pieces, self.config.scores, strict=True))
        tokenizer = Tokenizer(models.Unigram(reserved + pieces, UNKNOWN))
        tokenizer.pre_tokenizer = pre_tokenizers.Metaspace()
        return tokenizer

    def tokenize(self, marked: Marked) -> Tokenized:
        tokens, places = [RESERVED.index("<s>")], []
        for index, stretch in enumerate(marked.stretches):
            if index:
                places.append(len(tokens))
                tokens.append(RESERVED.index(f"<{marked.stated[index - 1].kind}>"))
            tokens += self.tokenizer.encode(stretch.replace("\u200d", " ")).ids  # as in pretraining
        return [*tokens, RESERVED.index("</s>")], places

    def _states(self, tokens: Tensor, positions: Tensor, sight: _Sight) -> Tensor:
        states: Tensor = self.dropout(self.norm(self.embedding(tokens) + positions))
        for layer in self.encoder:
            states = layer(states, sight)
        return states

    def unpadded(self, texts: Sequence[Sequence[int]]) -> Sequence[Tensor]:
        """The encoder's states [length, width] for each text's tokens. None depends on the other texts."""
        lengths = [len(tokens) for tokens in texts]
        row = torch.tensor([[token for tokens in texts for token in tokens]], device=self.device)
        positions = torch.cat([self.positions.weight[:length] for length in lengths])
        return torch.split(self._states(row, positions, _apart(lengths))[0], lengths)

    def encode(self, texts: Texts) -> list[Tensor]:
        positions = self.positions.weight[: texts.tokens.shape[1]]
        return self.memory(texts, self._states(texts.tokens, positions, _among(texts.tokens != PAD)))

    def memory(self, texts: Texts, states: Tensor) -> list[Tensor]:
        """The first tensor holds each text's logits for FAULTS, and last for whether its answer is a count."""
        present = texts.tokens != PAD
        mean = (states * present.unsqueeze(2)).sum(1) / present.sum(1, keepdim=True)
        flaws = self.flaws(self.dropout(torch.cat([states[:, 0], mean], 1)))
        pairs = [layer.get_submodule("cross.pairs")(states) for layer in self.decoder]
        return [flaws, present, self.numbers(pick(states, texts.places)), texts.places == 0, *pairs]

    def decode(self, memory: list[Tensor], prefixes: Prefixes) -> Tensor:
        _, present, numbers, no_number, *pairs = memory
        table = torch.cat(
            [self.symbols.weight.expand(len(numbers), -1, -1), numbers], 1
        )  # [batch, actions, width]
        states = self.dropout(pick(table, prefixes.actions) + self.steps.weight[: prefixes.actions.shape[1]])
        for layer, text in zip(self.decoder, pairs, strict=True):
            states = layer(states, _among(present), text)
        logits: Tensor = (self.pointer(states) @ table.mT).float() * self.config.width**-0.5
        return logits.masked_fill(nn.functional.pad(no_number, (len(SYMBOLS), 0)).unsqueeze(1), -1e4).softmax(
            2
        )
