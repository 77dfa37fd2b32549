"""What each command does. Slow imports wait until the input has proved good."""

import json
import sys
from argparse import Namespace
from collections.abc import Iterable, Mapping
from functools import partial
from typing import TYPE_CHECKING

from engine.errors import GanithaError
from engine.expressions.parser import parse
from engine.expressions.writing import ascii_text, key_line
from engine.finishing.requests import OpeningRequest
from engine.importing import read_problems
from engine.languages import CODES
from engine.problems import Finding, Keyed, Verdict
from engine.request import Request
from engine.stories.skills import skills

if TYPE_CHECKING:
    from engine.core import Engine

_CHECK_BATCH = 256
_OUTPUTS = (".pdf", ".docx", ".ganitha")


def _engine(options: Namespace) -> "Engine":
    from engine.core import Engine

    return Engine(options.device)


def _show(options: Namespace, fields: Mapping[str, object], text: str) -> None:
    print(json.dumps(fields, ensure_ascii=False) if options.json else text, flush=True)


def _report(notes: Iterable[str]) -> int:
    """Say what could not be done, and give the exit status."""
    lines = [f"ganitha: {note}\n" for note in notes]
    sys.stderr.writelines(lines)
    return int(bool(lines))


def _show_problem(options: Namespace, number: int, problem: Keyed) -> None:
    fields = {
        "lang": problem.lang,
        "text": problem.text,
        "expression": ascii_text(problem.expression),
        "answer": problem.answer,
        "unit": problem.unit,
        "answer_sentence": problem.answer_sentence,
        "pattern": problem.pattern,
        "verdict": Verdict.CHECKED,
    }
    key = key_line(problem.expression, "→", problem.answer)
    _show(options, fields, f"{number}. {problem.text}\n   {key}   {problem.answer_sentence}\n")


def generate(options: Namespace) -> int:
    """Write checked problems."""
    controls = ("grade", "count", "region", "seed", "difficulty", "limit", "tables", "carrying", "irrelevant")
    chosen = {name: getattr(options, name) for name in controls}
    request = Request(options.lang, options.expr, tuple(options.skill), topics=tuple(options.topic), **chosen)
    if request.expression.strip():
        parse(request.expression)
    if options.output and options.output.suffix.lower() not in _OUTPUTS:
        raise GanithaError(f"The output must end in one of {', '.join(_OUTPUTS)}.")
    if options.output and not options.output.parent.is_dir():
        raise GanithaError(f"Cannot write {options.output}: there is no folder {options.output.parent}.")
    engine = _engine(options)
    generation, problems = engine.generate(request), []
    for number, problem in enumerate(generation, 1):
        problems.append(problem)
        if options.json or not options.output:
            _show_problem(options, number, problem)
    if options.output and problems:
        from engine.worksheets import export, worksheet_of

        export(worksheet_of(problems, request), options.output, engine)
    return _report(generation.notes)


def finish(options: Namespace) -> int:
    """Finish the opening of a problem in several checked ways."""
    request = OpeningRequest(
        options.lang, options.opening, options.count, options.style, options.region, options.seed
    )
    found = _engine(options).finish(request)
    for number, completion in enumerate(found, 1):
        _show_problem(options, number, completion)
    short = (
        f"Only {len(found)} of {request.count} ways to finish this passed the check. "
        "Try a plain first sentence that says who has how many of what."
    )
    return _report([short] * (len(found) < request.count))


def check(options: Namespace) -> int:
    """Check a file of problems."""
    rows, engine = read_problems(options.file, options.lang), _engine(options)
    for first in range(0, len(rows), _CHECK_BATCH):
        batch = rows[first : first + _CHECK_BATCH]
        findings = iter(
            engine.check([(row.lang, row.text, row.expression) for row in batch if not row.trouble])
        )
        for row in batch:
            found = Finding(Verdict.UNSURE) if row.trouble else next(findings)
            reasons = (
                [row.trouble]
                if row.trouble
                else [reason.text(options.reasons_in) for reason in found.reasons]
            )
            reading = found.reading and ascii_text(found.reading)
            fields = {
                "verdict": found.verdict,
                "reading": reading,
                "answer": found.answer,
                "reasons": reasons,
            }
            key = [key_line(found.reading, "→", found.answer)] if found.reading and found.answer else []
            _show(options, fields, "  ".join([f"{row.line}: {found.verdict}", *key, *reasons]))
    return 0


def print_sheet(options: Namespace) -> int:
    """Print a saved worksheet to a file."""
    from engine.worksheets import export, open_worksheet

    worksheet = open_worksheet(options.file)
    return _report(
        export(worksheet, options.output, partial(_engine, options), options.versions, options.pupil)
    )


def list_skills(options: Namespace) -> int:
    """List the skills."""
    for skill in skills().values():
        if options.grade in (None, *skill.grades):
            title, span = skill.title(options.lang), f"{skill.grades[0]}-{skill.grades[-1]}"
            fields = {"id": skill.id, "grades": skill.grades, "title": title, "languages": CODES}
            _show(options, fields, f"{skill.id:24} grades {span}  {title}")
    return 0


def type_text(options: Namespace) -> int:
    """Show what keys give in a built-in input method."""
    from engine.keyboards import type_keys

    print(*type_keys(options.method, options.keys), sep="\n")
    return 0


def doctor(options: Namespace) -> int:
    """Try each model, language and font."""
    from engine.doctor import examine

    report = examine(_engine(options))
    lines = [
        f"{'ok' if each['ok'] else 'FAILED':7}{each['name']} {each.get('cause', '')}".rstrip()
        for each in report["checks"]
    ]
    _show(options, report, "\n".join([f"Ganitha {report['version']} on {report['device']}", *lines]))
    return int(not report["ok"])


def version(options: Namespace) -> int:
    from importlib import metadata

    if not options.version:
        raise GanithaError("Give a command (see ganitha --help).")
    print(metadata.version("ganitha"))
    return 0
