"""The paper's baseline: an LSTM over characters alone (Liyanage and Ranathunga 2019), with no post-processing."""

from collections.abc import Sequence
from dataclasses import dataclass

import torch
from torch import Tensor, nn

from engine.models.checkpoints import Model
from engine.models.vocabulary import PAD, Vocabulary, padded

_EDGE = "<edge>"  # stands before a text and after it


@dataclass(frozen=True)
class BaselineConfig:
    characters: list[str]
    embedding: int = 48
    width: int = 256
    dropout: float = 0.1


class Baseline(Model):
    Config = BaselineConfig

    def __init__(self, config: BaselineConfig) -> None:
        super().__init__(config)
        self.characters = Vocabulary([_EDGE, *config.characters])
        self.embedding = nn.Embedding(len(self.characters), config.embedding)
        self.lstm = nn.LSTM(config.embedding, config.width, batch_first=True)
        self.output = nn.Linear(config.width, len(self.characters))
        self.dropout = nn.Dropout(config.dropout)

    def lesson(self, texts: Sequence[str]) -> Tensor:
        return padded([self.characters.encode([_EDGE, *text, _EDGE]) for text in texts])

    def forward(self, lesson: Tensor) -> Tensor:
        """[batch, length] → the mean loss a character."""
        lesson = lesson.to(self.device)
        states, _ = self.lstm(self.dropout(self.embedding(lesson[:, :-1])))
        logits = self.output(self.dropout(states)).flatten(0, 1)
        return nn.functional.cross_entropy(logits, lesson[:, 1:].flatten(), ignore_index=PAD)

    @torch.no_grad()
    def endings(
        self, opening: str, count: int, rng: torch.Generator, temperature: float, longest: int = 400
    ) -> list[str]:
        edge = self.characters.index[_EDGE]
        _, (hidden, cell) = self.lstm(self.embedding(self.lesson([opening])[:, :-1].to(self.device)))
        hidden, cell = hidden.repeat(1, count, 1), cell.repeat(1, count, 1)
        written, rows = [""] * count, torch.arange(count, device=self.device)
        for _ in range(longest):
            chances = (self.output(hidden[0])[:, edge:] / temperature).softmax(1)  # no reserved symbol
            chosen = torch.multinomial(chances.cpu(), 1, generator=rng)[:, 0].to(self.device) + edge
            going = chosen != edge
            if not going.any():
                break
            rows, chosen = rows[going], chosen[going]
            for row, character in zip(rows.tolist(), chosen.tolist(), strict=True):
                written[row] += self.characters.tokens[character]
            _, (hidden, cell) = self.lstm(self.embedding(chosen[:, None]), (hidden[:, going], cell[:, going]))
        return written
