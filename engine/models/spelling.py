"""Sample from the character LSTM, many texts at once."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import torch
from torch import Tensor

from engine.models.continuer import BREAK, Continuer, Word
from engine.models.search import drawn

_LONGEST_WORD = 24  # symbols


class Continuation(NamedTuple):
    words: tuple[str, ...]
    log_chance: float  # by the model itself, whatever the temperature
    ended: bool


@torch.no_grad()
def continuations(
    model: Continuer,
    opening: Sequence[Word],
    describe: Callable[[str], Word],
    count: int,
    rng: torch.Generator,
    temperature: float = 1.0,
    floor: float = 0.0,
    longest: int = 80,
) -> list[Continuation]:
    """`count` ways to go on, of at most `longest` words. `describe` gives a new word its key and tag."""
    device = model.device
    memory = model.read(model.batch([opening])).rows(torch.zeros(count, dtype=torch.long, device=device))
    written: list[list[str]] = [[] for _ in range(count)]
    scores, going = torch.zeros(count, device=device), list(range(count))
    for _ in range(longest):
        rows = torch.arange(len(going), device=device)
        context = model.context(memory, rows, torch.full_like(rows, memory.states.shape[1] - 1))
        words, chances = _next_words(model, context, rng, temperature, floor)
        scores[going] += chances
        kept = [place for place, word in enumerate(words) if word]
        if len(kept) < len(going):
            going, memory = [going[place] for place in kept], memory.rows(rows[kept])
        if not going:
            break
        for row, place in zip(going, kept, strict=True):
            written[row].append(words[place])
        memory = model.read(model.batch([[describe(words[place])] for place in kept]), memory)
    return [
        Continuation(tuple(written[row]), score, row not in going)
        for row, score in enumerate(scores.tolist())
    ]


@torch.no_grad()
def next_symbols(model: Continuer, opening: Sequence[Word], count: int) -> dict[str, float]:
    """The likeliest symbols to start the next word, with their chances."""
    first = torch.zeros(1, dtype=torch.long, device=model.device)
    context = model.context(model.read(model.batch([opening])), first, first + len(opening) - 1)
    chances, ids = (
        model.spell(context, first + model.symbols.index[BREAK], None)[0][0].float().softmax(0).topk(count)
    )
    return {
        model.symbols.tokens[id]: chance for id, chance in zip(ids.tolist(), chances.tolist(), strict=True)
    }


def _next_words(
    model: Continuer, context: Tensor, rng: torch.Generator, temperature: float, floor: float
) -> tuple[list[str], Tensor]:
    close, names = model.symbols.index[BREAK], model.symbols.tokens
    words, scores = [""] * len(context), torch.zeros(len(context), device=model.device)
    rows = torch.arange(len(context), device=model.device)
    previous, state = torch.full_like(rows, close), None
    for _ in range(_LONGEST_WORD):
        logits, state = model.spell(context, previous, state)
        chances = logits[:, close:].float().softmax(1)  # the reserved symbols before it are never written
        chosen = drawn(chances, torch.rand(len(rows), 1, generator=rng).to(model.device), temperature, floor)
        scores[rows] += chances.gather(1, chosen.unsqueeze(1))[:, 0].log()
        going = chosen.nonzero()[:, 0]
        if not len(going):
            break
        rows, previous, state, context = rows[going], chosen[going] + close, state[going], context[going]
        for row, symbol in zip(rows.tolist(), previous.tolist(), strict=True):
            words[row] += names[symbol]
    return words, scores
