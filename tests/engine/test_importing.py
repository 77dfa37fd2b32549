import datetime

import openpyxl
import pytest

from engine.errors import GanithaError
from engine.expressions.parser import parse
from engine.importing import read_problems

TEXT = "小明有24个苹果，吃了6个。他还剩多少个苹果？"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "gb18030"])
@pytest.mark.parametrize("mark", [",", ";", "\t"])
def test_tables_as_spreadsheets_save_them(tmp_path, encoding, mark):
    rows = [
        ["Week 3", ""],
        ["", ""],
        [" Problem", "Expression "],
        [f'"{TEXT}"', "24-6"],
        ["", ""],
        [TEXT, ""],
    ]
    (tmp_path / "a.CSV").write_bytes("".join(mark.join(row) + "\r\n" for row in rows).encode(encoding))
    found = read_problems(tmp_path / "a.CSV", "zh")
    assert [(row.line, row.text, row.expression) for row in found] == [
        (4, TEXT, parse("24 - 6")),
        (6, TEXT, None),
    ]


def test_a_numbered_list_from_notepad(tmp_path):
    (tmp_path / "a.txt").write_bytes(
        "1. Mala’s 3 pens?\r\n\r\n2) 2.5 kg?\r\n2.5 kg is left?".encode("utf-16")
    )
    assert [row.text for row in read_problems(tmp_path / "a.txt", "en")] == [
        "Mala’s 3 pens?",
        "2.5 kg?",
        "2.5 kg is left?",
    ]


def test_one_bad_row_does_not_stop_the_rest(tmp_path):
    lines = [
        "{",
        "[]",
        '{"lang": "fr", "text": "a"}',
        '{"lang": "en"}',
        '{"lang": "en", "text": "a", "expression": "4/0"}',
    ]
    (tmp_path / "a.jsonl").write_text(
        "\n".join([*lines, '{"lang": "en", "text": "fine", "expression": "1+2"}'])
    )
    troubles = [row.trouble for row in read_problems(tmp_path / "a.jsonl")]
    for trouble, cause in zip(troubles, ["JSON", "JSON", "language", "no text", "zero"], strict=False):
        assert cause in trouble
    assert troubles[5:] == [""]


def test_a_workbook_with_a_formula_and_a_key_that_became_a_date(tmp_path):
    book = openpyxl.Workbook()
    for row in (
        ["lang", "text", "expression"],
        ["zh", TEXT, "=24-6"],
        ["zh", TEXT, datetime.date(2027, 3, 4)],
    ):
        book.active.append(row)
    book.save(tmp_path / "a.xlsx")
    first, second = read_problems(tmp_path / "a.xlsx")
    assert first.expression == parse("24 - 6") and "date" in second.trouble


@pytest.mark.parametrize(
    ("name", "data", "cause"),
    [
        ("a.xlsx", b"not a workbook", "damaged"),
        ("a.txt", b"", "no problems"),
        ("a.txt", b"How many?", "which language"),
        ("a.csv", b"He had 3, and lost 2. How many?", "no headings"),
        ("a.pdf", b"", "not a .jsonl"),
    ],
)
def test_a_file_that_cannot_be_read_names_the_cause(tmp_path, name, data, cause):
    (tmp_path / name).write_bytes(data)
    with pytest.raises(GanithaError, match=cause):
        read_problems(tmp_path / name)


@pytest.mark.parametrize(
    ("content", "texts"),
    [
        ("text\nHe had 3, and lost 2.\n", ["He had 3, and lost 2."]),
        ('text,lang\n"Never closed,en\nNext,en\n', ["Never closed,en", "Next"]),
        ("sep=;\r\ntext;lang\r\nA, b;en\r\n", ["A, b"]),
    ],
)
def test_a_table_typed_by_hand_loses_no_text(tmp_path, content, texts):
    (tmp_path / "a.csv").write_bytes(content.encode())
    assert [row.text for row in read_problems(tmp_path / "a.csv", "en")] == texts
