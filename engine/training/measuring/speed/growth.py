"""How time and memory grow when there is ten times as much."""

import tracemalloc
from collections.abc import Callable
from contextlib import closing
from functools import partial
from pathlib import Path

from engine.core import Engine
from engine.request import Request
from engine.training.measuring.speed.timing import delivered, seconds, typed_problems
from engine.worksheets import Entry
from engine.worksheets.bank import Bank


def _peak(work: Callable[[], object]) -> float:
    """Megabytes of Python's own objects. Batches are of a fixed size, so the tensors do not grow."""
    tracemalloc.start()
    work()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak / 1e6


def timed(engine: Engine, seed: int, folder: Path) -> dict[str, dict[str, float]]:
    def generate(count: int) -> object:
        engine.checker.forget()
        return delivered(engine, Request("en", grade=4, count=count, seed=seed))

    columns, texts = {}, typed_problems("en")
    for scale in (1, 10):
        entries = [Entry("en", f"{texts[n % len(texts)]} ({n})") for n in range(1000 * scale)]
        with closing(Bank(folder / f"bank-{scale}.sqlite")) as bank:
            jobs: dict[str, Callable[[], object]] = {
                "Generate 100": partial(generate, 100 * scale),
                "Keep 1,000 in the bank": partial(bank.keep, entries, 4),
                "Search them for a common word": partial(bank.search, "many"),
                "Search them for an absent word": partial(bank.search, "zebu"),
            }
            columns[f"{scale} ×"] = {
                f"{name}, {unit}": figure
                for name, job in jobs.items()
                for unit, figure in (("seconds", seconds(job, 1)), ("MB", _peak(job)))
            }
    return columns
