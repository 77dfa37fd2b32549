"""How many times as fast the app is as the paper's procedure run plainly."""

import json
import random
import sys
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from itertools import islice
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
from engine.training.measuring.speed.timing import afresh, delivered
from engine.writing import candidate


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


def ratios(engine: Engine, seed: int) -> dict[str, dict[str, str]]:
    """Each side's time is the total over the same three requests."""
    plain, found = _Baseline(engine), {}
    for lang in CODES:
        warming, *requests = (Request(lang, "a * b + c", count=20, seed=seed + n) for n in range(4))
        delivered(engine, warming)
        plain.deliver(replace(warming, count=2))
        times = []
        for request in requests:
            plans = list(islice(_plans(request), 48))
            jobs = (
                partial(plain.write, plans, lang),
                partial(plain.deliver, request),
                partial(engine.write, plans, lang, random.Random(seed)),
                partial(delivered, engine, request),
            )
            plain.checker.forget()
            times.append([afresh(engine, job) for job in jobs])
        plain_writing, plain_delivering, writing, delivering = map(sum, zip(*times, strict=True))
        found[lang] = {
            "Writing candidates": f"{plain_writing / writing:.1f}",
            "Delivering checked problems": f"{plain_delivering / delivering:.1f}",
        }
    return found


if __name__ == "__main__":  # the libraries choose their kernels once, so other kernels need another process
    print(json.dumps(ratios(Engine("cpu", Path(sys.argv[2])), int(sys.argv[1]))))
