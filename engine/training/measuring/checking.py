"""Figures for the check and its two readers."""

import random
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import compress

from engine.checking.checker import Checker
from engine.checking.numbers import mark, numerals
from engine.core import Engine
from engine.errors import GanithaError
from engine.expressions.answers import answers, makes_sense
from engine.expressions.equivalence import equivalent
from engine.expressions.parser import parse
from engine.expressions.tree import Expression, evaluate
from engine.languages import CODES, language
from engine.models import checkpoints
from engine.models.reading import ExpressionModel
from engine.problems import Verdict
from engine.request import Request
from engine.retelling import carried_over, renumbered
from engine.stories.planning import Plan
from engine.stories.world import Concept, concepts
from engine.training.cleaning import close
from engine.training.corpora import Question
from engine.training.examples import Example
from engine.training.prose import old_keys
from engine.writing import candidate


def share(hits: Sequence[bool]) -> str:
    return f"{100 * sum(hits) / len(hits):.1f}% ({sum(hits)}/{len(hits)})" if hits else "none"


def _checked(checker: Checker, keyed: Iterable[tuple[Example, Expression | None]]) -> list[bool]:
    findings = checker.check([(example.lang, example.text, key) for example, key in keyed])
    return [found.verdict == Verdict.CHECKED for found in findings]


def prose_figures(checker: Checker, examples: Sequence[Example]) -> Iterator[str]:
    yield (
        "| Language | Read right | Checked, given its key | Checked, given none | Of those, right "
        "| Old key checked | Flawed checked |"
    )
    yield "|---|---|---|---|---|---|---|"
    stale = old_keys(examples)
    for lang in CODES:
        ours = [example for example in examples if example.lang == lang]
        alone = list(zip(ours, checker.check([(lang, example.text, None) for example in ours]), strict=True))
        sound = [(example, found) for example, found in alone if example.expression]
        right = [bool(f.reading and equivalent(f.reading, parse(example.expression))) for example, f in sound]
        committed = [found.verdict == Verdict.CHECKED for _, found in sound]
        columns = [
            right,
            _checked(checker, ((example, parse(example.expression)) for example, _ in sound)),
            committed,
            list(compress(right, committed)),
            _checked(checker, ((example, parse(stale[example])) for example, _ in sound if example in stale)),
            # The hardest key that a flawed text can come with is the check's own reading of it.
            _checked(
                checker, ((example, found.reading) for example, found in alone if not example.expression)
            ),
        ]
        yield f"| {lang} | {' | '.join(map(share, columns))} |"


def _answers(reading: Expression | None, published: str) -> bool:
    if not reading or not makes_sense(reading):
        return False
    try:
        wanted = [evaluate(parse(published))]
    except GanithaError:  # such as "12; 5" or "3 dollars"
        wanted = [each.number.value for each in numerals(published)]
    ours = sorted(answer.value for answer in answers(reading))
    return len(ours) == len(wanted) and all(map(close, ours, sorted(wanted)))


def public_figures(checker: Checker, questions: Sequence[Question]) -> Iterator[str]:
    yield "| Set | Answered | Checked | Of those, right |"
    yield "|---|---|---|---|"
    results = defaultdict(list)
    for question, found in zip(
        questions, checker.check([(q.lang, q.text, None) for q in questions]), strict=True
    ):
        results[question.source].append(
            (_answers(found.reading, question.answer), found.verdict == Verdict.CHECKED)
        )
    for source, rows in sorted(results.items()):
        columns = [
            [right for right, _ in rows],
            [checked for _, checked in rows],
            [right for right, checked in rows if checked],
        ]
        yield f"| {source} | {' | '.join(map(share, columns))} |"


def accuracy(model: ExpressionModel, examples: Sequence[Example]) -> list[bool]:
    """Whether one reader's best reading of each sound example gives the right answer."""
    sound = sorted(
        (example for example in examples if example.expression), key=lambda example: len(example.text)
    )
    hits = []
    for first in range(0, len(sound), 16):
        batch = sound[first : first + 16]
        for example, found in zip(
            batch, model.read([mark(e.text, language(e.lang)) for e in batch]), strict=True
        ):
            readable = bool(found) and makes_sense(found[0].expression)
            wanted = [answer.value for answer in answers(parse(example.expression))]
            hits.append(readable and [answer.value for answer in answers(found[0].expression)] == wanted)
    return hits


def quantizing_figures(engine: Engine, examples: Sequence[Example]) -> Iterator[str]:
    """Answer accuracy with float32 products, and with the int8 ones that the app uses."""
    yield "| Model | float32 products | int8 products |"
    yield "|---|---|---|"
    for shipped in (engine.checker.solver, engine.checker.reader):
        plain = checkpoints.load(type(shipped), engine.checkpoint(type(shipped)))
        figures = " | ".join(share(accuracy(model, examples)) for model in (plain, shipped))
        yield f"| {type(shipped).__name__} | {figures} |"


def edit_figures(engine: Engine, count: int, seed: int) -> Iterator[str]:
    """How often a generated problem stays checked with other numbers, other names, or another thing."""
    rng = random.Random(seed)
    yield "| Language | New numbers | New names | Another thing |"
    yield "|---|---|---|---|"
    for lang in CODES:
        problems = [
            p
            for grade in range(1, 7)
            for p in engine.generate(Request(lang, grade=grade, count=count // 6, seed=seed))
        ]
        columns = []
        for edit in (_other_numbers, carried_over, _other_thing):
            edited = []
            for problem in problems:
                plan = problem.origin.plan
                changed = edit(plan, lang, rng)
                other = candidate(changed, problem.origin.draft, lang) if changed else None
                edited += [other] if other and other.text != problem.text else []
            columns.append(share(engine.passes(edited)))
        yield f"| {lang} | {' | '.join(columns)} |"


def _other_numbers(plan: Plan, _: str, rng: random.Random) -> Plan | None:
    return renumbered(plan, rng)


def _other_thing(plan: Plan, lang: str, rng: random.Random) -> Plan | None:
    """The plan with one of its things swapped for another that has the same uses."""
    story = plan.story
    for place, member in enumerate(story.cast):
        if isinstance(member, Concept) and member.kind == "thing":
            alike = [
                other
                for id, other in concepts().items()
                if other.kind == "thing" and id in language(lang).nouns and other not in story.cast
                if member.tags - {member.id} <= other.tags
            ]
            cast = (*story.cast[:place], rng.choice(alike or [member]), *story.cast[place + 1 :])
            return replace(plan, story=replace(story, cast=cast))
    return None
