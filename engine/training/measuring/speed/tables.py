"""Time each feature through the engine, the command line and the window, in each language."""

import json
import os
import subprocess
import sys
import tempfile
from collections.abc import Iterator, Mapping
from functools import partial
from pathlib import Path
from typing import Any

from engine.core import Engine
from engine.languages import CODES
from engine.training.measuring.processors import held_to
from engine.training.measuring.speed import baseline, command_line, growth, library
from engine.training.measuring.speed.timing import process, seconds


def _table(title: str, columns: Mapping[str, Mapping[str, object]]) -> Iterator[str]:
    yield f"\n| {title} | {' | '.join(columns)} |"
    yield "|---" * (len(columns) + 1) + "|"
    for name in next(iter(columns.values())):
        cells = (column[name] for column in columns.values())
        yield f"| {name} | {' | '.join(f'{cell:.3f}' if isinstance(cell, float) else str(cell) for cell in cells)} |"


def _apart(module: str, *arguments: object, variables: Mapping[str, str]) -> Any:
    """The JSON that a module prints in a process of its own."""
    command = [sys.executable, "-m", module, *map(str, arguments)]
    return json.loads(subprocess.run(command, env=variables, check=True, stdout=subprocess.PIPE).stdout)


def speed_figures(engine: Engine, seed: int) -> Iterator[str]:
    yield from _table("Times as fast", baseline.ratios(engine, seed))
    # Holding MKL to SSE2 would slow the float32 baseline most, and flatter the app.
    older = {name: value for name, value in held_to("AVX2").items() if name != "MKL_CBWR"}
    held = _apart(baseline.__name__, seed, engine.folder, variables=older)
    yield from _table("Times as fast, held to AVX2", held)
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        yield from _table(
            "The engine, seconds", {lang: library.timed(engine, lang, seed, folder) for lang in CODES}
        )
        yield from _table(
            "A new process, seconds", {lang: command_line.timed(lang, seed, folder) for lang in CODES}
        )
        yield f"\nA bare `import torch`: {seconds(partial(process, '-c', 'import torch')):.3f} s"
        yield from _table("Growth", growth.timed(engine, seed, folder))
    variables = {"QT_QPA_PLATFORM": "offscreen", **os.environ}
    windows = {lang: _apart("desktop.benchmark", "--lang", lang, variables=variables) for lang in CODES}
    yield from _table("The window, seconds", windows)
