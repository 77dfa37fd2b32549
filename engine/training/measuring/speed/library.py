"""Time the engine, with its models loaded."""

import statistics
from dataclasses import replace
from functools import partial
from pathlib import Path

from engine.core import Engine
from engine.finishing.requests import OpeningRequest
from engine.importing import read_problems
from engine.printing import page_image
from engine.problems import Problem
from engine.request import Request
from engine.training.measuring.finishing import openings
from engine.training.measuring.speed.timing import afresh, delivered, seconds, typed_problems
from engine.worksheets import export, open_worksheet, worksheet_of


def timed(engine: Engine, lang: str, seed: int, folder: Path) -> dict[str, float]:
    """It leaves the files that the command line is then timed on."""
    request, texts = Request(lang, grade=4, count=20, seed=seed), typed_problems(lang)
    many = Request(lang, grade=4, count=200, seed=seed)
    questions = [(lang, text, None) for text in texts]
    (folder / f"{lang}.txt").write_text("\n\n".join(texts), encoding="utf-8")
    problems: list[Problem] = []
    figures = {
        "Generate 20 (median)": statistics.median(
            afresh(engine, partial(delivered, engine, replace(request, seed=seed + n))) for n in range(5)
        ),
        "Generate 200": afresh(engine, lambda: problems.extend(engine.generate(many))),
        "Finish an opening (median)": statistics.median(
            afresh(engine, partial(engine.finish, OpeningRequest(lang, each, seed=seed)))
            for each in openings(lang)[:9]
        ),
        "Check 1 (median)": statistics.median(
            afresh(engine, partial(engine.check, [q])) for q in questions[:50]
        ),
        "Check 200": afresh(engine, partial(engine.check, questions)),
        "Import 200": seconds(partial(read_problems, folder / f"{lang}.txt", lang)),
    }
    for count in (200, 20):
        sheet = worksheet_of(problems[:count], request)
        for name, suffix in (("PDF of", "pdf"), (".docx of", "docx"), ("Save", "ganitha")):
            figures[f"{name} {count}"] = seconds(partial(export, sheet, folder / f"{lang}.{suffix}", engine))
        figures[f"Open {count}"] = seconds(partial(open_worksheet, folder / f"{lang}.ganitha"))
    pdf, pupils = folder / f"{lang}.pdf", [f"Pupil {number}" for number in range(40)]
    return figures | {
        "Preview a page": seconds(partial(page_image, pdf.read_bytes(), 0, 800)),
        "4 versions of 20": afresh(engine, partial(export, sheet, pdf, engine, 4)),
        "Class set, 40 × 20": afresh(engine, partial(export, sheet, pdf, engine, pupils=pupils)),
    }
