"""The check, with the bundled models."""

import json
import random
from dataclasses import replace
from pathlib import Path

import pytest
import torch

from engine.core import Engine
from engine.expressions.parser import parse
from engine.models import checkpoints
from engine.models.reader import Reader
from engine.training.prose import prose

GAVE = "Mala had 24 pencils. She gave 6 pencils to Ravi. How many pencils does Mala have now?"


@pytest.fixture(scope="module")
def engine():
    return Engine("cpu")


def check(engine, text, expression=None, lang="en"):
    return engine.check([(lang, text, expression and parse(expression))])[0]


def known_flawed():
    lines = Path(__file__).with_name("flawed.jsonl").read_text(encoding="utf-8").splitlines()
    return list(map(json.loads, lines))


@pytest.mark.parametrize("row", known_flawed())
def test_a_known_flawed_problem_is_never_checked(engine, row):
    for expression in (row["expression"], None):
        assert check(engine, row["text"], expression, row["lang"]).verdict != "checked"


def test_an_edit_that_changes_the_meaning_changes_the_key(engine):
    assert check(engine, GAVE, "24 - 6").verdict == "checked"
    found = check(
        engine, GAVE.replace("She gave 6 pencils to Ravi", "Ravi gave her 6 more pencils"), "24 - 6"
    )
    assert (found.verdict, found.answer) == ("mismatch", "30")
    assert check(engine, GAVE.replace("24", "31"), "24 - 6").answer == "25"


def test_full_boxes_are_not_boxes_needed(engine):
    story = "Mala has 26 eggs. One box holds 6 eggs. "
    assert (
        check(engine, story + "How many boxes can she fill completely?", "floor(26 / 6)").verdict == "checked"
    )
    assert (
        check(engine, story + "How many boxes does she need to hold all the eggs?", "floor(26 / 6)").verdict
        != "checked"
    )


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("", "empty"),
        ("Mala had 24 pencils. She gave 6 pencils to Ravi.", "no_question"),
        ("Mala had {n} pencils and lost 6. How many are left?", "unfilled"),
        (GAVE.replace("24", "5"), "impossible"),
        ("Mala shares 26 pencils equally among 6 friends. How many pencils does each friend get?", "uneven"),
        ("Marie a 24 crayons. Elle en donne 6 à Paul. Combien lui en reste-t-il ?", "language"),
        (GAVE * 30, "too_long"),
        (GAVE * 20, "too_wordy"),
    ],
)
def test_reasons(engine, text, code):
    found = check(engine, text)
    assert found.verdict != "checked" and found.reasons[0].code == code
    assert found.reasons[0].text("ta") != found.reasons[0].text("en")


def test_the_reason_names_the_things(engine):
    found = check(engine, "There were 24 fish in a pond. 6 fish swam away. How many turtles are left?")
    assert found.reasons[-1].text("en") == "The question asks about turtles, but the story counts only fish."


def test_legacy_font_text_is_never_checked(engine):
    assert (
        check(engine, "ksu,a <Õ wU 24la we;' bka 6la ÿkafkah' b;sß .Kk lSho@", "24 - 6", "si").verdict
        == "unsure"
    )


def test_pasted_text_gets_the_verdict_of_clean_text(engine):
    assert check(engine, GAVE.replace(" ", "\u200b \n").replace("24", "２４"), "24 - 6") == check(
        engine, GAVE, "24 - 6"
    )


@pytest.mark.skipif(torch.cuda.is_available(), reason="needs a CUDA device that fails")
def test_work_goes_on_with_the_cpu_when_cuda_fails(monkeypatch):
    def fail(*_):
        raise torch.OutOfMemoryError

    engine = Engine("cpu")
    engine.device = torch.device("cuda")
    monkeypatch.setattr(torch.nn.Module, "to", fail)
    assert check(engine, GAVE).answer == "18" and engine.device.type == "cpu"


def test_rounding_decides_no_verdict(engine):
    checker = engine.checker
    plain = replace(checker, reader=checkpoints.load(Reader, engine.checkpoint(Reader)))
    examples = random.Random(0).sample(list(prose("calibration")), 120)
    asked = [(each.lang, each.text, parse(each.expression) if each.expression else None) for each in examples]
    differing = [
        a.verdict != b.verdict for a, b in zip(checker.check(asked), plain.check(asked), strict=True)
    ]
    assert sum(differing) <= 1
