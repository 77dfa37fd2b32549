"""Clocks, and inputs that nothing was tuned on."""

import statistics
import subprocess
import sys
import time
from collections.abc import Callable
from functools import cache

from engine.core import Engine
from engine.problems import Problem
from engine.request import Request
from engine.training.prose import prose


def seconds(work: Callable[[], object], runs: int = 3) -> float:
    """The median."""
    times = []
    for _ in range(runs):
        began = time.perf_counter()
        work()
        times.append(time.perf_counter() - began)
    return statistics.median(times)


def afresh(engine: Engine, work: Callable[[], object]) -> float:
    """The seconds of one run, with the check remembering no text from before."""
    engine.checker.forget()
    return seconds(work, 1)


def delivered(engine: Engine, request: Request) -> list[Problem]:
    return list(engine.generate(request))


def process(*arguments: object) -> None:
    """Status 1 with a note means done in part, as when one problem has no other numbers. That is timed too."""
    done = subprocess.run([sys.executable, *map(str, arguments)], check=False, capture_output=True)
    if not (done.returncode == 1 and done.stderr.startswith(b"ganitha: ")):
        done.check_returncode()


@cache
def typed_problems(lang: str) -> list[str]:
    return [example.text for example in prose("test") if example.lang == lang][:200]
