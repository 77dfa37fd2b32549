"""Decode from the generator: the paper's beam search, and batched sampling."""

from collections.abc import Sequence

import torch
from torch import Tensor

from engine.models.generator import END, START, Generator, Prompt

LONGEST = 220  # tokens


def drawn(chances: Tensor, draws: Tensor, temperature: float, floor: float) -> Tensor:
    """A column of each row, by uniform `draws` [rows, 1]. Temperature 0 is greedy.

    A token less likely than `floor` is never drawn: that tail holds the model's slips, and none of its variety.
    """
    if not temperature:
        return chances.argmax(1)
    chances = chances * (chances >= chances.amax(1, keepdim=True).clamp_max(floor))
    totals = (chances if temperature == 1 else chances.double() ** (1 / temperature)).cumsum(1)
    return torch.searchsorted(totals, totals[:, -1:] * (1 - draws))[:, 0]


@torch.no_grad()
def sample(
    model: Generator,
    prompts: Sequence[Prompt],
    lang: str,
    rng: torch.Generator,
    temperature: float = 1.0,
    floor: float = 0.0,
) -> list[list[str]]:
    """One text for each prompt, empty if it never ends."""
    table = model.table(lang)
    state = model.begin(model.source(prompts))
    rows = torch.arange(len(prompts), device=model.device)
    tokens = torch.full_like(rows, model.targets.index[START])
    written = rows.new_zeros(len(prompts), LONGEST)
    lengths = torch.zeros_like(rows)
    draws = torch.rand(LONGEST, len(prompts), 1, generator=rng).to(model.device)
    for place in range(LONGEST):
        state, features = model.step(state, model.embed(tokens))
        chances = model.logits(features, table).float().softmax(1)
        chosen = drawn(chances, draws[place, rows], temperature, floor)
        written[rows, place] = tokens = table.ids[chosen]
        if not chosen.all():  # finished rows are dropped, so the long tail of a batch costs little
            lengths[rows[chosen == 0]] = place
            going = chosen.nonzero()[:, 0]
            if not len(going):
                break
            rows, tokens, state = rows[going], tokens[going], state.rows(going)
    names = model.targets.tokens
    return [
        [names[id] for id in row[:length]]
        for row, length in zip(written.tolist(), lengths.tolist(), strict=True)
    ]


@torch.no_grad()
def beam_search(
    model: Generator, prompts: Sequence[Prompt], lang: str, width: int = 5, wanted: int | None = None
) -> list[list[list[str]]]:
    """For each prompt, its `width` likeliest texts, best first, or the first `wanted` of them."""
    table = model.table(lang)
    count, device = len(prompts), model.device
    rows, beams = torch.arange(count, device=device), torch.arange(width, device=device)
    state = model.begin(model.source(prompts)).rows(rows.repeat_interleave(width))
    scores = torch.full((count, width), -torch.inf, device=device)
    scores[:, 0] = 0
    written = torch.full((count * width, 1), model.targets.index[START], device=device)
    ended = torch.zeros(count * width, dtype=torch.bool, device=device)
    only_end = torch.full((len(table.ids),), -torch.inf, device=device)
    only_end[0] = 0
    found: dict[int, list[list[int]]] = {}
    while len(rows):
        state, features = model.step(state, model.embed(written[:, -1]))
        steps = model.logits(features, table).float().log_softmax(1)
        steps[ended] = only_end
        scores, best = steps.add_(scores.view(-1, 1)).view(len(rows), -1).topk(width)
        firsts = torch.arange(len(rows), device=device).unsqueeze(1) * width
        parents, chosen = (firsts + best // len(table.ids)).flatten(), (best % len(table.ids)).flatten()
        state = state._replace(hidden=state.hidden[parents], cell=state.cell[parents])
        written, ended = torch.cat([written[parents], table.ids[chosen].unsqueeze(1)], 1), chosen == 0
        # A score only falls, so nothing can overtake the leading texts once they have ended.
        settled = ended.view(-1, width)[:, :wanted].all(1) | (written.shape[1] == LONGEST)
        if settled.any():
            texts = written.view(len(rows), width, -1)[settled, :wanted, 1:]
            found.update(zip(rows[settled].tolist(), texts.tolist(), strict=True))
            going = (firsts[~settled] + beams).flatten()
            rows, scores = rows[~settled], scores[~settled]
            state, written, ended = state.rows(going), written[going], ended[going]
    return [
        [[name for id in text if (name := model.targets.tokens[id]) != END] for text in found[row]]
        for row in range(count)
    ]
