"""Clocks, and inputs that nothing was tuned on."""

import statistics
import subprocess
import sys
import time
from collections.abc import Callable
from functools import cache

from engine.training.prose import prose


def seconds(work: Callable[[], object], runs: int = 3) -> float:
    """The median."""
    times = []
    for _ in range(runs):
        began = time.perf_counter()
        work()
        times.append(time.perf_counter() - began)
    return statistics.median(times)


def process(*arguments: object) -> None:
    subprocess.run([sys.executable, *map(str, arguments)], check=True, capture_output=True)


@cache
def typed_problems(lang: str) -> list[str]:
    return [example.text for example in prose("test") if example.lang == lang][:200]
