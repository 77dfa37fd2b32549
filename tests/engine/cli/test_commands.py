"""The main job, through the command line, with the bundled models."""

import json
import os
import shutil
import subprocess
import sys
from fractions import Fraction
from functools import cache

import pypdfium2
import pytest

from engine.cli import commands, main
from engine.core import Engine
from engine.expressions.parser import parse
from engine.expressions.tree import evaluate
from engine.models.checkpoints import BUNDLED

TOPICS = {"en": "mangoes", "zh": "苹果", "si": "අඹ", "ta": "மாம்பழம்"}
STEMS = {"en": "mango", "zh": "苹果", "si": "අඹ", "ta": "மாம்பழ"}
shared_engine = cache(lambda: Engine("cpu"))


@pytest.fixture
def run(capsys, monkeypatch):
    monkeypatch.setattr(commands, "_engine", lambda _: shared_engine())

    def run(*arguments):
        status = main(list(map(str, arguments)))
        out, err = capsys.readouterr()
        return status, [json.loads(line) for line in out.splitlines()] if "--json" in arguments else out, err

    return run


@pytest.mark.parametrize("expression", ["a * (b + c)", "(50 - 8) / 6"])
@pytest.mark.parametrize("lang", TOPICS)
def test_ten_of_ten_use_the_topic_and_pass_the_check_again(run, tmp_path, lang, expression):
    status, rows, _ = run(
        "generate", "--lang", lang, "--expr", expression, "--topic", TOPICS[lang], "--seed", 1, "--json"
    )
    assert status == 0 and len({row["pattern"] for row in rows}) == 10
    for row in rows:
        assert STEMS[lang] in row["text"].lower() and row["verdict"] == "checked"
        assert evaluate(parse(row["expression"])) == Fraction(row["answer"])
        assert row["answer"] in row["answer_sentence"].replace(",", "")
        assert "50" not in expression or (row["expression"], row["answer"]) == (expression, "7")
    (tmp_path / "a.jsonl").write_text("\n".join(map(json.dumps, rows)))
    _, findings, _ = run("check", tmp_path / "a.jsonl", "--json")
    assert [(found["verdict"], found["answer"]) for found in findings] == [
        ("checked", row["answer"]) for row in rows
    ]


@pytest.mark.parametrize(
    ("expression", "key"),
    [
        ("divmod(26, 6)", "26 ÷ 6 = 4 r 2 "),
        ("rem(26, 6)", "4 r 2 → 2 "),
        ("ceil(26 / 6)", "4 r 2; 4 + 1 = 5 "),
    ],
)
def test_a_remainder_is_keyed_as_a_teacher_writes_it(run, expression, key):
    assert key in run("generate", "--expr", expression, "--count", 1, "--seed", 1)[1]


def test_a_seed_repeats_and_no_seed_does_not(run):
    request = ("generate", "--grade", 3, "--count", 5)
    assert run(*request, "--seed", 4) == run(*request, "--seed", 4) != run(*request)


def test_an_unknown_word_is_counted_and_an_unusable_one_is_reported(run):
    status, rows, err = run(
        "generate", "--expr", "a - b", "--topic", "kumquat", "--topic", "Zebedee", "--count", 3, "--json"
    )
    assert status == 1 and "“Zebedee” was not used" in err
    assert len(rows) == 3 and all("kumquats" in row["text"] for row in rows)


def test_an_impossible_request_says_so(run):
    status, out, err = run("generate", "--expr", "ceil(2.5 / 999999)")
    assert (status, out) == (1, "") and err.count("\n") == 1 and "No story fits" in err


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--expr", "a +"], "Cannot read the expression"),
        (["--expr", "5 / 0"], "divides by zero"),
        (["--expr", "3 - 9"], "below zero"),
        (["--expr", "a + b", "--count", "5001"], "count"),
        (["--expr", "a + b", "--topic", "x" * 41], "40 characters"),
        (["--expr", "a + b", "--topic", "{n T}"], "in letters"),
        (["--expr", "a + b", "--output", "no/such/folder/a.pdf"], "no folder"),
        (["--expr", "a + b", "--output", "a.png"], ".pdf"),
        (["--expr", "a + b", "--lang", "fr"], "invalid choice"),
        (["--skill", "juggling"], "no skill"),
        ([], "Give an expression"),
    ],
)
def test_bad_input_gets_one_line(run, arguments, cause):
    status, out, err = run("generate", *arguments)
    assert (status, out) == (2, "") and err.count("\n") == 1 and cause in err


def test_an_unwritable_path_gets_one_line(run, tmp_path):
    (tmp_path / "a.pdf").mkdir()
    status, _, err = run("generate", "--expr", "a + b", "--count", 1, "--output", tmp_path / "a.pdf")
    assert status == 2 and err.count("\n") == 1 and "a.pdf" in err


def test_a_damaged_checkpoint_gets_one_line_and_fails_the_doctor(run, tmp_path, monkeypatch):
    shutil.copytree(BUNDLED, tmp_path / "models")
    (tmp_path / "models/generator.safetensors").write_bytes(b"damaged")
    monkeypatch.setattr(commands, "_engine", lambda _: Engine("cpu", tmp_path / "models"))
    status, _, err = run("generate", "--expr", "a + b")
    assert status == 2 and err.count("\n") == 1 and "damaged" in err
    status, (report,), _ = run("doctor", "--json")
    assert status == 1 and not report["ok"]


def test_the_doctor_passes(run):
    status, (report,), _ = run("doctor", "--json")
    assert status == 0 and report["ok"] and len(report["checks"]) == 16


def test_skills_and_typing(run):
    _, rows, _ = run("skills", "--json")
    assert len(rows) >= 45 and rows[0] == {
        "id": "add-to",
        "grades": [1, 2, 3, 4, 5],
        "title": "Adding to",
        "languages": list(TOPICS),
    }
    assert run("type", "--method", "singlish", "kopamaNa")[1] == "කොපමණ\n"


def test_a_saved_sheet_prints_in_two_versions(run, tmp_path):
    run("generate", "--expr", "a * b", "--count", 3, "--seed", 1, "--output", tmp_path / "a.ganitha")
    assert run("print", tmp_path / "a.ganitha", "--output", tmp_path / "a.pdf", "--versions", 2)[0] == 0
    text = "".join(page.get_textpage().get_text_range() for page in pypdfium2.PdfDocument(tmp_path / "a.pdf"))
    assert text.count("Version A") == text.count("Version B") >= 2


MAIN_JOB = """
import sys

def refuse(event, _):
    if event.startswith("socket."):
        raise SystemExit(f"the network was used: {event}")

sys.addaudithook(refuse)
from desktop.launch import main

for lang in ("en", "zh", "si", "ta"):
    sys.argv[1:] = ["generate", "--lang", lang, "--expr", "a * b + c", "--count", "4", "--output", f"{lang}.pdf"]
    assert main() == 0
assert not [name for name in sys.modules if name.startswith(("PySide6", "engine.training"))]
"""


@pytest.mark.parametrize("limits", [{}, {"ATEN_CPU_CAPABILITY": "default", "ONEDNN_MAX_CPU_ISA": "SSE41"}])
def test_the_main_job_uses_no_network_no_qt_and_no_training_code(tmp_path, limits):
    environment = os.environ | limits | {"PYTHONPATH": str(BUNDLED.parent.parent)}
    done = subprocess.run(
        [sys.executable, "-c", MAIN_JOB], cwd=tmp_path, env=environment, capture_output=True, text=True
    )
    assert (done.returncode, done.stderr) == (0, "")
    assert all(len(pypdfium2.PdfDocument(tmp_path / f"{lang}.pdf")) >= 2 for lang in TOPICS)


def test_continue_prints_checked_completions_or_says_that_there_are_none(run):
    status, rows, _ = run(
        "continue", "--lang", "en", "Mala had 24 buns.", "--count", 3, "--seed", 1, "--json"
    )
    assert status == 0 and len(rows) == 3
    for row in rows:
        assert row["text"].startswith("Mala had 24 buns.") and row["pattern"].startswith("_ had _ _.")
        assert evaluate(parse(row["expression"])) == Fraction(row["answer"]) and row["verdict"] == "checked"
    status, rows, error = run("continue", "The weather is hot today.", "--json")
    assert (status, rows) == (1, []) and "Only 0 of 5" in error
    assert run("continue", " ")[0] == 2
