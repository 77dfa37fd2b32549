from dataclasses import replace

import pytest

from engine.expressions.parser import parse
from engine.printing import Layout
from engine.request import Request
from engine.worksheets import Entry, Status, Worksheet, worksheet_of


@pytest.fixture(scope="session")
def models():
    from engine.core import Engine

    return Engine("cpu")


@pytest.fixture(scope="session")
def generated(models):
    request = Request("en", grade=3, count=5, seed=4)
    return worksheet_of(models.generate(request), request)


@pytest.fixture
def mangoes():
    text = "Nimal has 12 mangoes. He eats 5. How many are left?"
    return Entry("en", text, parse("12 - 5"), Status.CHECKED, sentence="Nimal has 7 mangoes left.")


@pytest.fixture
def sheet(mangoes):
    other = Entry("si", "අඹ 26ක් 6 බැගින් ඇසුරූ විට ඉතිරිය කීයද?", parse("divmod(26, 6)"), Status.CONFIRMED)
    return Worksheet(Layout("en", school="A & B <School>"), "LK", (mangoes, replace(other, locked=True)))
