"""Tokens and their indices."""

from collections.abc import Iterable, Sequence

import numpy as np
import torch
from torch import Tensor

PAD, UNKNOWN = 0, 1
_RESERVED = ("<pad>", "<unknown>")


class Vocabulary:
    def __init__(self, tokens: Iterable[str]) -> None:
        self.tokens = list(dict.fromkeys([*_RESERVED, *tokens]))
        self.index = {token: index for index, token in enumerate(self.tokens)}

    def __len__(self) -> int:
        return len(self.tokens)

    def encode(self, tokens: Iterable[str]) -> list[int]:
        return [self.index.get(token, UNKNOWN) for token in tokens]


def padded(rows: Sequence[Sequence[int]], least: int = 1) -> Tensor:
    """[rows, longest], filled out with PAD."""
    block = np.zeros((len(rows), max(least, *map(len, rows))), dtype=np.int64)
    for place, row in enumerate(rows):
        block[place, : len(row)] = row
    return torch.from_numpy(block)


def padded_groups(rows: Sequence[Sequence[Sequence[int]]]) -> Tensor:
    """[rows, most groups, largest group], filled out with PAD."""
    flat = padded([group for row in rows for group in row] or [[]])
    present = padded([[1] * len(row) for row in rows]).bool()
    block = flat.new_zeros(*present.shape, flat.shape[1])
    block[present] = flat[: int(present.sum())]
    return block
