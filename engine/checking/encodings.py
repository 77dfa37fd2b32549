"""The reader's encoder is most of what a check costs, so it sees no padding and no text twice."""

from collections.abc import Sequence

import torch
from cachetools import LRUCache
from torch import Tensor
from torch.nn.utils.rnn import pad_sequence

from engine.models.reader import Reader

_KEPT = 7000  # tokens: a sheet of 100 problems, in 11 MB

Tokens = tuple[int, ...]


class Encodings:
    """The reader is shown no digits, so a problem with new numbers is a text that it has seen."""

    def __init__(self, reader: Reader) -> None:
        self.reader = reader
        self._kept: LRUCache[Tokens, Tensor] = LRUCache(_KEPT, getsizeof=len)

    @torch.no_grad()
    def __call__(self, batch: Sequence[Tokens]) -> Tensor:
        """[batch, longest, width]."""
        states = {tokens: self._kept[tokens] for tokens in batch if tokens in self._kept}
        if new := [tokens for tokens in dict.fromkeys(batch) if tokens not in states]:
            for tokens, own in zip(new, self.reader.unpadded(new), strict=True):
                states[tokens] = self._kept[tokens] = own.clone()
        return pad_sequence([states[tokens] for tokens in batch], batch_first=True)

    def forget(self) -> None:
        self._kept.clear()
