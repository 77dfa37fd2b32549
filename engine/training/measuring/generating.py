"""Figures for the generator: how much it serves, how much passes, and how varied it is."""

import random
import re
from collections import Counter
from collections.abc import Iterator
from itertools import combinations

from rapidfuzz import fuzz

from engine.core import Engine
from engine.expressions.parser import parse
from engine.expressions.tree import operations
from engine.languages import CODES
from engine.realising import Draft
from engine.request import Request
from engine.stories.planning import Planner
from engine.stories.skills import skills
from engine.training.inventing import Inventor
from engine.training.measuring.checking import share
from engine.training.writing_task import lesson

_TRAINED_ON = 300_000  # a little more than the stories that the bundled generator has seen in each language


def raw_figures(engine: Engine, seed: int, each: int = 6) -> Iterator[str]:
    """Candidates before any picking, spread evenly over the skills."""
    yield "| Language | No slip | No slip, and passes the check |"
    yield "|---|---|---|"
    for lang in CODES:
        rng = random.Random(seed)
        planner = Planner(Request(lang, skills=tuple(skills())), rng)
        plans = [plan for goal in planner.goals for _ in range(each) if (plan := planner.plan(goal, None))]
        whole = list(filter(None, engine.write(plans, lang, rng)))
        passed = [problem for problem, good in zip(whole, engine.passes(whole), strict=True) if good]
        counts = [[index < len(kept) for index in range(len(plans))] for kept in (whole, passed)]
        yield f"| {lang} | {' | '.join(map(share, counts))} |"


def served_figures(engine: Engine, seed: int) -> Iterator[str]:
    """Ten problems for each skill in each language, with default settings."""
    short = []
    requests = [Request(lang, skills=(id,), seed=seed) for lang in CODES for id in skills()]
    for request in requests:
        if (made := len(list(engine.generate(request)))) < request.count:
            short.append(f"{request.lang} {request.skills[0]} {made}")
    yield f"Served in full: {len(requests) - len(short)} of {len(requests)}. {', '.join(short)}"


def variety_figures(engine: Engine, seed: int) -> Iterator[str]:
    yield "| Language | Patterns in 1,000 | Most alike pair in 20 | Fewest kinds of story | Fewest settings |"
    yield "|---|---|---|---|---|"
    for lang in CODES:
        # Fifty separate requests, so that nothing but the generator keeps them apart.
        sheets = [
            list(engine.generate(Request(lang, "a * b + c", count=20, seed=seed + index)))
            for index in range(50)
        ]
        patterns = Counter(problem.pattern for sheet in sheets for problem in sheet)
        alike = max(fuzz.ratio(a.pattern, b.pattern) for sheet in sheets for a, b in combinations(sheet, 2))
        kinds = min(len({problem.origin.plan.story.root.rule for problem in sheet}) for sheet in sheets)
        settings = min(len({problem.origin.plan.story.setting for problem in sheet}) for sheet in sheets)
        yield f"| {lang} | {len(patterns)} of {patterns.total()} | {alike:.0f}% | {kinds} | {settings} |"


def _pattern(draft: Draft) -> str:
    """The text with its names, things and numbers left blank."""
    return re.sub(r"\{[^{}?]*}", "_", "".join(draft[:-1]))


def novelty_figures(engine: Engine, seed: int) -> Iterator[str]:
    """The share of multi-step problems whose pattern is not among as many stories as training composed."""
    steps = tuple(
        id for id, skill in skills().items() if any(len(operations(parse(e))) > 1 for e in skill.expressions)
    )
    for lang in CODES:
        inventor = Inventor(lang, random.Random(seed))
        seen = {_pattern(lesson(inventor, lang)[1]) for _ in range(_TRAINED_ON)}
        problems = engine.generate(Request(lang, skills=steps, count=200, seed=seed))
        yield f"{lang}: {share([_pattern(problem.origin.draft) not in seen for problem in problems])}"
