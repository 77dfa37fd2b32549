"""Time the engine and the command line, against the paper's procedure run plainly."""

import random
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

from engine.checking.checker import Checker
from engine.core import Engine
from engine.languages import CODES
from engine.models import checkpoints
from engine.models.generator import Generator
from engine.models.prompts import prompt, token_draft
from engine.models.reader import Reader
from engine.models.search import beam_search
from engine.models.solver import Solver
from engine.problems import Problem, Verdict
from engine.request import Request
from engine.stories.planning import Plan, Planner
from engine.training.prose import prose
from engine.worksheets import export, open_worksheet, worksheet_of
from engine.writing import candidate

_SHEET = 20


def _seconds(work: Callable[[], object], runs: int = 3) -> float:
    times = []
    for _ in range(runs):
        began = time.perf_counter()
        work()
        times.append(time.perf_counter() - began)
    return statistics.median(times)


class _Baseline:
    """The same weights in float32, one problem at a time, with a beam of 5, and then the same check."""

    def __init__(self, engine: Engine) -> None:
        self.generator = checkpoints.load(Generator, engine.checkpoint(Generator))
        reader = checkpoints.load(Reader, engine.checkpoint(Reader))
        self.checker = Checker(
            reader, checkpoints.load(Solver, engine.checkpoint(Solver)), engine.checker.calibration
        )

    def write(self, plans: list[Plan], lang: str) -> list[Problem | None]:
        best = (beam_search(self.generator, [prompt(plan.story, lang)], lang)[0][0] for plan in plans)
        return [candidate(plan, token_draft(tokens), lang) for plan, tokens in zip(plans, best, strict=True)]

    def deliver(self, request: Request) -> None:
        made = 0
        for plan in _plans(request):
            if problem := self.write([plan], request.lang)[0]:
                (found,) = self.checker.check([(problem.lang, problem.text, problem.expression)])
                made += found.verdict == Verdict.CHECKED
            if made == request.count:
                return


def _plans(request: Request) -> Iterator[Plan]:
    planner = Planner(request, random.Random(request.seed))
    while plan := planner.plan(planner.goals[0], None):
        yield plan


def _process(*arguments: str) -> None:
    subprocess.run([sys.executable, *arguments], check=True, capture_output=True)


def _language_row(engine: Engine, baseline: _Baseline, lang: str, seed: int, folder: Path) -> dict[str, str]:
    def generate(grade: int, count: int) -> list[Problem]:
        return list(engine.generate(Request(lang, grade=grade, count=count, seed=seed)))

    request = Request(lang, "a * b + c", count=_SHEET, seed=seed)
    plans = [plan for plan, _ in zip(_plans(request), range(48), strict=False)]
    sheet = worksheet_of(list(engine.generate(request)), request)
    texts = [(lang, example.text, None) for example in prose("test") if example.lang == lang][:200]
    writing = _seconds(partial(engine.write, plans, lang, random.Random(seed)))
    delivering = _seconds(lambda: list(engine.generate(request)))
    pupils = [f"Pupil {number}" for number in range(40)]
    command = [
        "-m",
        "desktop",
        "generate",
        "--lang",
        lang,
        "--grade",
        "3",
        "--count",
        str(_SHEET),
        "--output",
    ]
    seconds = {
        "20 checked problems, `a * b + c`": delivering,
        "20 checked problems, grade 4": _seconds(partial(generate, grade=4, count=_SHEET)),
        "100 checked problems, grade 4": _seconds(partial(generate, grade=4, count=100), 1),
        "1,000 checked problems, grade 4": _seconds(partial(generate, grade=4, count=1000), 1),
        "Check one typed problem (median)": statistics.median(
            _seconds(partial(engine.check, [t]), 1) for t in texts[:50]
        ),
        "Check 200 typed problems": _seconds(partial(engine.check, texts), 1),
        "PDF of 20": _seconds(partial(export, sheet, folder / "a.pdf", engine)),
        ".docx of 20": _seconds(partial(export, sheet, folder / "a.docx", engine)),
        "Save 20": _seconds(partial(export, sheet, folder / "a.ganitha", engine)),
        "Open 20": _seconds(partial(open_worksheet, folder / "a.ganitha")),
        "Class set, 40 × 20": _seconds(partial(export, sheet, folder / "a.pdf", engine, pupils=pupils), 1),
        "New process, 20 to PDF": _seconds(partial(_process, *command, str(folder / "b.pdf"))),
    }
    return {
        "Writing candidates": f"{_seconds(partial(baseline.write, plans, lang), 1) / writing:.1f}×",
        "Delivering checked problems": f"{_seconds(partial(baseline.deliver, request), 1) / delivering:.1f}×",
        **{name: f"{value:.3f} s" for name, value in seconds.items()},
    }


def speed_figures(engine: Engine, seed: int) -> Iterator[str]:
    baseline = _Baseline(engine)
    with tempfile.TemporaryDirectory() as folder:
        rows = [_language_row(engine, baseline, lang, seed, Path(folder)) for lang in CODES]
    yield f"| Job | {' | '.join(CODES)} |"
    yield "|---" * (len(CODES) + 1) + "|"
    yield from (f"| {name} | {' | '.join(row[name] for row in rows)} |" for name in rows[0])
    yield f"A bare `import torch`: {_seconds(partial(_process, '-c', 'import torch')):.3f} s"
