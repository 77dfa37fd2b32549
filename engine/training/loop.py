"""The one training loop: seeded, resumable, on CUDA or the CPU."""

import math
import os
import random
import time
from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import torch
from torch import Tensor
from torch.utils.data import DataLoader, Dataset
from tqdm import tqdm

from engine.models import checkpoints
from engine.models.checkpoints import Model

ROUND = 4  # batches that are drawn together and sorted by length, so that little of each is padding
_SAVE_EVERY = 60  # seconds


@dataclass(frozen=True)
class Recipe:
    """A config file. docs/training.md explains the fields."""

    task: str
    steps: int
    batch: int
    rate: float
    seed: int = 1
    minutes: float = math.inf
    warmup: float = 0.03
    decay: float = 0.01
    workers: int = 0
    start: str = ""
    blend: float = 0
    model: Mapping[str, Any] = field(default_factory=dict)
    data: Mapping[str, Any] = field(default_factory=dict)


class Task(ABC):
    def __init__(self, recipe: Recipe, model: Model) -> None:
        self.recipe, self.model = recipe, model

    @abstractmethod
    def round(self, rng: random.Random) -> list[Any]:
        """ROUND batches. This runs in worker processes, and depends on nothing but `rng`."""

    @abstractmethod
    def loss(self, batch: Any) -> Tensor: ...


class _Rounds(Dataset[list[Any]]):
    def __init__(self, task: Task) -> None:
        self.task = task

    def __getitem__(self, index: int) -> list[Any]:
        return self.task.round(random.Random(f"{self.task.recipe.seed} {index}"))


def adopt(model: Model, earlier: Model) -> None:
    """Take an earlier model's weights. Tokens are matched by name, so the corpus may have grown."""
    weights = earlier.state_dict()
    for name, attribute in model.token_rows.items():
        rows, theirs = model.state_dict()[name].clone(), getattr(earlier, attribute).index
        pairs = [
            (ours, theirs[token])
            for token, ours in getattr(model, attribute).index.items()
            if token in theirs
        ]
        rows[[ours for ours, _ in pairs]] = weights[name][[old for _, old in pairs]]
        weights[name] = rows
    model.load_state_dict(weights)


def train(task: Task, folder: Path, device: torch.device) -> Path:
    """Train, or carry on from the state in `folder`. Returns the int8 checkpoint."""
    recipe, model = task.recipe, task.model.to(device).train()
    started = {name: weight.clone() for name, weight in model.state_dict().items() if recipe.blend}
    optimizer = torch.optim.AdamW(
        model.parameters(), recipe.rate, (0.9, 0.98), weight_decay=recipe.decay, fused=True
    )
    torch.backends.cuda.enable_cudnn_sdp(False)  # it would compile again for each length of text
    # On a CPU, plain attention that stays in bfloat16 is the fastest to train.
    torch.backends.cuda.enable_flash_sdp(device.type == "cuda")
    torch.backends.cuda.allow_fp16_bf16_reduction_math_sdp(device.type == "cpu")
    os.environ.setdefault("ONEDNN_PRIMITIVE_CACHE_CAPACITY", "4096")  # it compiles a kernel for each shape
    torch.set_flush_denormal(True)  # tiny gradients would slow a CPU several times over
    folder.mkdir(parents=True, exist_ok=True)
    state_file, first, spent = folder / "state.pt", 0, 0.0
    if state_file.exists():
        state = torch.load(state_file, map_location=device, weights_only=True)
        model.load_state_dict(state["model"])
        optimizer.load_state_dict(state["optimizer"])
        first, spent = state["round"], state["seconds"]
    rounds = range(first, math.ceil(recipe.steps / ROUND))
    loader = DataLoader(
        _Rounds(task), batch_size=None, sampler=rounds, num_workers=recipe.workers, collate_fn=list
    )
    # Without hardware for it, bfloat16 is a hundred times slower than float32.
    halved = (
        torch.cuda.is_bf16_supported() if device.type == "cuda" else torch.cpu._is_avx512_bf16_supported()
    )
    began, saved, mean = time.monotonic() - spent, time.monotonic(), 0.0
    bar = tqdm(total=recipe.steps, initial=first * ROUND, desc=folder.name, unit="step", mininterval=15)
    for index, batches in zip(rounds, loader, strict=False):
        progress = max((index + 0.5) / rounds.stop, (time.monotonic() - began) / 60 / recipe.minutes)
        if progress >= 1:
            break
        for group in optimizer.param_groups:
            group["lr"] = recipe.rate * min(progress / recipe.warmup, (1 - progress) / (1 - recipe.warmup))
        torch.manual_seed(recipe.seed * 1_000_003 + index)
        for batch in batches:
            with torch.autocast(device.type, torch.bfloat16, enabled=halved):
                loss = task.loss(batch)
            optimizer.zero_grad()
            torch.autograd.backward(loss)
            torch.nn.utils.clip_grad_norm_(model.parameters(), 1.0)
            optimizer.step()
        mean += (loss.item() - mean) / min(index - first + 1, 20)
        bar.set_postfix(loss=f"{mean:.4f}", refresh=False)
        bar.update(len(batches))
        if time.monotonic() - saved >= _SAVE_EVERY:
            saved = time.monotonic()
            state = {"model": model.state_dict(), "optimizer": optimizer.state_dict(), "round": index + 1}
            torch.save(state | {"seconds": saved - began}, folder / "state.new")
            (folder / "state.new").replace(state_file)  # a kill in mid-save leaves the last state whole
    bar.close()
    for name, weight in started.items():
        model.state_dict()[name].lerp_(weight, recipe.blend)
    checkpoints.save(model.eval(), folder / "model.safetensors")
    return folder / "model.safetensors"
