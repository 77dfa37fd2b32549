import json
from pathlib import Path

import pytest

from engine.errors import GanithaError
from engine.worksheets import Status, open_worksheet, save_worksheet
from engine.worksheets.editing import edited
from engine.worksheets.recovery import Recovery

FORMAT_1 = Path(__file__).parent / "fixtures" / "format-1.ganitha"


@pytest.fixture
def path(tmp_path, sheet):
    save_worksheet(sheet, path := tmp_path / "පන්තිය.ganitha")
    return path


def test_a_sheet_comes_back_whole_and_its_file_is_readable(sheet, path):
    assert open_worksheet(path) == sheet
    assert sheet.entries[1].text in path.read_text(encoding="utf-8")


def test_generated_stories_come_back(generated, path):
    save_worksheet(generated, path)
    assert [p.wordings for p in open_worksheet(path).problems] == [p.wordings for p in generated.problems]


def test_format_1_still_opens():
    sheet = open_worksheet(FORMAT_1)
    assert (sheet.layout.school, sheet.layout.space, sheet.region) == ("Hill School", "ruled", "LK")
    assert [(entry.lang, entry.status, entry.answer) for entry in sheet.entries] == [
        ("en", "checked", "35"),
        ("si", "checked", "8"),
        ("en", "confirmed", "4 r 2"),
        ("en", "flawed", ""),
    ]


def test_notepad_may_add_a_mark_and_line_ends(sheet, path):
    path.write_bytes(b"\xef\xbb\xbf" + path.read_bytes().replace(b"\n", b"\r\n"))
    assert open_worksheet(path) == sheet


@pytest.mark.parametrize(("old", "new"), [("He eats", "He gets"), ("12 - 5", "12 + 5"), ("has 7", "has 9")])
def test_a_problem_changed_elsewhere_must_be_checked_again(path, old, new):
    path.write_bytes(path.read_bytes().replace(old.encode(), new.encode()))
    first, second = open_worksheet(path).entries
    assert (first.status, first.sentence, second.status) == (Status.UNCHECKED, "", Status.CONFIRMED)


def test_a_key_that_divides_by_zero_does_not_cost_the_sheet(sheet, path):
    entry = sheet.entries[1]
    save_worksheet(sheet.swapping({entry.id: edited(entry, entry.text.replace(" 6", " 0"))}), path)
    assert list(open_worksheet(path).unresolved) == [2]


@pytest.mark.parametrize(
    "data", [b"", b"[]", b"\xff\xfe\x00", b'{"format": 1}', b'{"format": "1"}', b"[" * 10**5]
)
def test_damage_is_named(path, data):
    path.write_bytes(data)
    with pytest.raises(GanithaError, match="is damaged"):
        open_worksheet(path)


def test_a_newer_file_asks_for_an_update(path):
    path.write_text(json.dumps({"format": 2}))
    with pytest.raises(GanithaError, match="newer Ganitha"):
        open_worksheet(path)


def test_recovery_keeps_the_sheet_and_its_path_and_sets_damage_aside(tmp_path, sheet, path):
    recovery = Recovery(tmp_path)
    recovery.keep(sheet, path)
    assert recovery.found() == (sheet, path)
    recovery.file.write_bytes(b"{")
    with pytest.raises(GanithaError, match="could not be brought back"):
        recovery.found()
    assert recovery.found() is None
    assert (tmp_path / "unsaved-unreadable.ganitha").read_bytes() == b"{"
