"""Layers that the paper's generator and solver share."""

import torch
from torch import Tensor, nn
from torch.nn.utils.rnn import pack_padded_sequence, pad_packed_sequence


class BiLSTM(nn.Module):
    """Two layers, read in both directions (Wu et al., eqs. 2 and 9)."""

    def __init__(self, inputs: int, width: int, dropout: float) -> None:
        super().__init__()
        self.lstm = nn.LSTM(inputs, width // 2, 2, batch_first=True, bidirectional=True, dropout=dropout)

    def forward(self, embedded: Tensor, present: Tensor) -> tuple[Tensor, Tensor]:
        """[batch, length, inputs] → each state [batch, length, width], and the last ones [batch, width]."""
        packed = pack_padded_sequence(embedded, present.sum(1).cpu(), batch_first=True, enforce_sorted=False)
        states, (last, _) = self.lstm(packed)
        states, _ = pad_packed_sequence(states, batch_first=True, total_length=embedded.shape[1])
        return states, torch.cat([last[-2], last[-1]], 1)


class AdditiveAttention(nn.Module):
    """Eqs. 7 and 10. `key` is applied to the memory once, before decoding."""

    def __init__(self, memory: int, state: int, width: int) -> None:
        super().__init__()
        self.key = nn.Linear(memory, width, bias=False)
        self.query = nn.Linear(state, width)
        self.score = nn.Parameter(torch.empty(width))
        nn.init.normal_(self.score, std=width**-0.5)

    def forward(self, keys: Tensor, state: Tensor, absent: Tensor) -> Tensor:
        """[batch, length, width] and [batch, state] → scores [batch, length]."""
        scores = torch.tanh(keys + self.query(state).unsqueeze(1)) @ self.score
        return scores.masked_fill(absent, -1e4)


def attend(scores: Tensor, memory: Tensor) -> Tensor:
    """[batch, length] and [batch, length, width] → the context [batch, width]."""
    return torch.bmm(scores.softmax(1).unsqueeze(1), memory).squeeze(1)


def pick(rows: Tensor, places: Tensor) -> Tensor:
    """[batch, length, width] and [batch, count] → [batch, count, width]."""
    return rows.gather(1, places.unsqueeze(2).expand(-1, -1, rows.shape[2]))
