"""Self-critical reinforcement of a generator (Wu et al., eq. 12)."""

from collections.abc import Callable, Sequence

import torch
from torch import Tensor

from engine.models.generator import END, Generator, Prompt
from engine.models.search import sample
from engine.models.vocabulary import PAD, padded


def self_critical(
    model: Generator,
    prompts: Sequence[Prompt],
    lang: str,
    seed: float,
    rewards: Callable[[list[list[str]]], Tensor],
) -> Tensor:
    """The loss a token. A sampled text is made likelier by as much as its reward passes the greedy text's."""
    draws = torch.Generator().manual_seed(int(seed * 2**31))
    model.eval()
    with torch.autocast(model.device.type, enabled=False):
        sampled, greedy = (sample(model, prompts, lang, draws, temperature) for temperature in (1, 0))
        advantage = rewards(sampled) - rewards(greedy)
    model.train()
    targets = padded([model.targets.encode([*tokens, END]) for tokens in sampled])
    chances: Tensor = model(model.source(prompts), targets, [lang] * len(prompts))
    return -(advantage.to(model.device) * chances).sum() / (targets != PAD).sum()
