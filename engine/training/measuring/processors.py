"""Compare the check's verdicts, and its speed, when torch is held to an older processor's instructions.

    python -m engine.training.measuring.processors [--count 1000]

Each level runs in a new process, because the libraries choose their kernels once.
"""

import argparse
import json
import os
import platform
import random
import subprocess
import sys
import time
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import torch

from engine.core import Engine
from engine.expressions.parser import parse
from engine.expressions.writing import ascii_text
from engine.languages import CODES
from engine.models.devices import int8_layers
from engine.request import Request
from engine.training.measuring.checking import share
from engine.training.prose import old_keys, prose

_VARIABLES = (
    "ATEN_CPU_CAPABILITY",
    "ONEDNN_MAX_CPU_ISA",
    "MKL_ENABLE_INSTRUCTIONS",
    "FBGEMM_ENABLE_INSTRUCTIONS",
)
# FBGEMM has nothing below AVX2, and there the app does not call it.
LEVELS = {
    "Not held": (),
    "AVX2": ("avx2", "AVX2", "AVX2", "AVX2"),
    "SSE4": ("default", "SSE41", "SSE4_2", "AVX2"),
}
LEAST_AGREEMENT = 0.995
Case = tuple[str, str, str]  # language, text, and key or ""


def cases(count: int, seed: int) -> list[Case]:
    """Freely written problems, which come nearer to the thresholds than generated ones do."""
    rng, examples = random.Random(seed), list(prose("test"))
    stale = old_keys(examples)
    return [
        (each.lang, each.text, rng.choice([each.expression, each.expression, stale.get(each, ""), ""]))
        for each in rng.sample(examples, count)
    ]


def _here(problems: list[Case]) -> dict[str, Any]:
    engine = Engine("cpu")
    engine.warm_up()
    began = time.perf_counter()
    findings = engine.check([(lang, text, parse(key) if key else None) for lang, text, key in problems])
    checked = time.perf_counter()
    made = sum(len(list(engine.generate(Request(lang, grade=4, count=20, seed=1)))) for lang in CODES)
    int8 = int8_layers(engine.checker.reader)
    return {
        "kernels": f"{torch.backends.cpu.get_cpu_capability()}, {'int8' if int8 else 'float32'}",
        "verdicts": [found.verdict for found in findings],
        "readings": [found.reading and ascii_text(found.reading) for found in findings],
        "check_ms": 1000 * (checked - began) / len(problems),
        "sheet_s": 20 * (time.perf_counter() - checked) / made,
    }


def held_to(level: str) -> dict[str, str]:
    """The environment for a process at that level."""
    variables = {name: value for name, value in os.environ.items() if name not in _VARIABLES}
    variables |= dict(zip(_VARIABLES, LEVELS[level], strict=False))
    # On other makers' processors MKL ignores its limit, and the only hold that it obeys is to SSE2.
    if LEVELS[level] and "GenuineIntel" not in _processor():
        variables["MKL_CBWR"] = "COMPATIBLE"
    return variables


def _processor() -> str:
    return path.read_text() if (path := Path("/proc/cpuinfo")).exists() else platform.processor()


def _held(level: str, problems: list[Case]) -> Any:
    command = [sys.executable, "-m", "engine.training.measuring.processors", "--here"]
    return json.loads(
        subprocess.check_output(command, input=json.dumps(problems).encode(), env=held_to(level))
    )


def _same(run: Any, free: Any, field: str) -> list[bool]:
    return [ours == theirs for ours, theirs in zip(run[field], free[field], strict=True)]


def _table(runs: dict[str, Any], free: Any) -> Iterator[str]:
    yield "| Held to | Kernels | Same verdict | Same reading | Check one problem | 20 checked problems |"
    yield "|---|---|---|---|---|---|"
    for level, run in runs.items():
        shares = " | ".join(share(_same(run, free, field)) for field in ("verdicts", "readings"))
        yield f"| {level} | {run['kernels']} | {shares} | {run['check_ms']:.0f} ms | {run['sheet_s']:.1f} s |"


def main() -> int:
    parser = argparse.ArgumentParser(description="Measure the check on older processors' instructions.")
    parser.add_argument("--count", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--here", action="store_true", help=argparse.SUPPRESS)
    options = parser.parse_args()
    if options.here:
        print(json.dumps(_here(json.load(sys.stdin))))
        return 0
    problems = cases(options.count, options.seed)
    runs = {level: _held(level, problems) for level in LEVELS}
    free = runs["Not held"]
    print(*_table(runs, free), sep="\n")
    return int(
        any(sum(_same(run, free, "verdicts")) < LEAST_AGREEMENT * len(problems) for run in runs.values())
    )


if __name__ == "__main__":
    sys.exit(main())
