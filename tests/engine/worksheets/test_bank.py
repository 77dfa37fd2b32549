import shutil
import sqlite3
import sys
from contextlib import closing
from pathlib import Path

import pytest

from engine.languages.language import Person
from engine.request import Request
from engine.worksheets.bank import Bank, open_bank
from engine.worksheets.home import data_folder
from engine.worksheets.personal import personalised, sentences_of, unknown_words


@pytest.fixture
def bank(tmp_path):
    with closing(Bank(tmp_path / "bank.sqlite")) as bank:
        yield bank


def test_problems_are_kept_once_and_found_by_parts_of_words(bank, sheet, mangoes):
    bank.keep(sheet.entries, 3)
    bank.keep([mangoes], 4)
    assert [(kept.entry, kept.grade) for kept in bank.search("MANGO nimal")] == [(mangoes, 4)]
    assert [len(bank.search(*query)) for query in ([""], ["අඹ"], ["%"], ["", "si"], ["", "", 5])] == [
        2,
        1,
        0,
        1,
        0,
    ]
    bank.discard([bank.search("mango")[0].id])
    assert bank.search("mango") == []


def test_a_request_takes_the_class_words_and_blocked_wordings(bank):
    bank.set_pupils([Person("Mala", "girl"), Person("නිමල්", "boy"), Person("Ravi 2", "boy")])
    bank.set_words("en", {"quail": "animal"})
    bank.block({"{A} has": "Mala has"})
    request = personalised(Request("en", grade=2), bank)
    assert request.pupils == (Person("Mala", "girl"),)
    assert (request.own_words, request.blocked) == ({"quail": "animal"}, {"{A} has"})


def test_only_words_that_no_lexicon_has_are_asked_about():
    assert unknown_words(["mango", "zorb", "Zorbina", "zorb:food", "12", "අඹ"], "en") == ["zorb", "Zorbina"]


def test_each_wording_is_shown_as_a_sentence(generated):
    problem = generated.problems[0]
    assert list(sentences_of(problem)) == list(problem.wordings)
    assert problem.text.startswith(next(iter(sentences_of(problem).values())))


def test_format_1_still_opens(tmp_path):
    shutil.copy(Path(__file__).parent / "fixtures" / "format-1.sqlite", tmp_path / "bank.sqlite")
    bank, notes = open_bank(tmp_path)
    with closing(bank):
        assert notes == []
        assert [(kept.entry.status, kept.entry.answer) for kept in bank.search("buns")] == [
            ("confirmed", "4 r 2")
        ]
        assert bank.pupils() == (Person("Mala", "girl"), Person("නිමල්", "boy"))
        assert bank.words("en") == {"quail": "animal"}
        assert bank.presets() == {"Tables": Request("en", skills=("sharing",), grade=3, tables=(2, 5))}
        assert list(bank.blocked().values()) == ["How many are left?"]


def test_a_damaged_bank_is_set_aside(tmp_path):
    (tmp_path / "bank.sqlite").write_bytes(b"not a database" * 100)
    bank, [note] = open_bank(tmp_path)
    bank.close()
    [aside] = tmp_path.glob("bank-damaged-*")
    assert str(aside) in note and aside.read_bytes() == b"not a database" * 100


def test_a_newer_bank_is_left_alone(tmp_path):
    with closing(sqlite3.connect(path := tmp_path / "bank.sqlite")) as database:
        database.execute("PRAGMA user_version = 2")
    before = path.read_bytes()
    bank, notes = open_bank(tmp_path)
    bank.set_words("en", {"quail": "animal"})
    bank.close()
    assert "newer Ganitha" in notes[0] and path.read_bytes() == before


def test_the_data_folder_can_be_chosen_or_portable(tmp_path, monkeypatch):
    (portable := tmp_path / "ganitha-data").mkdir()
    monkeypatch.setattr(sys, "executable", str(tmp_path / "ganitha.exe"))
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    monkeypatch.setenv("GANITHA_HOME", str(tmp_path / "home"))
    assert data_folder() == tmp_path / "home"
    monkeypatch.delenv("GANITHA_HOME")
    assert data_folder() == portable
