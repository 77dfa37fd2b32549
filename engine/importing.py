"""Read a file of problems: .jsonl, .txt, .csv or .xlsx."""

import csv
import io
import json
import re
import zipfile
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from engine.errors import GanithaError
from engine.expressions.answers import answers
from engine.expressions.parser import parse
from engine.expressions.tree import Expression, variables
from engine.languages import CODES, language
from engine.typed import visible

MAX_FILE_BYTES = 20_000_000
_LONGEST_CELL = 100_000  # within what the csv module reads
_HEADINGS = {
    **dict.fromkeys(("text", "problem", "question"), "text"),
    **dict.fromkeys(("expression", "expr", "equation"), "expression"),
    **dict.fromkeys(("lang", "language"), "lang"),
}
LIST_NUMBER = re.compile(r"^(?:\(?\d{1,3}\)|Q?\d{1,3}\.(?!\d)|\d{1,3}[、．](?!\d))\s*")

Fields = Mapping[str, object]


@dataclass(frozen=True)
class Row:
    """With `trouble`, the row could not be read in full, and that is what to tell the user."""

    line: int
    lang: str
    text: str
    expression: Expression | None = None
    trouble: str = ""


def read_problems(path: Path, lang: str = "") -> list[Row]:
    """`lang` is for rows that name none. Raises `GanithaError` only when the whole file cannot be read."""
    readers = {".jsonl": _json_lines, ".txt": _text_lines, ".csv": _csv, ".xlsx": _workbook}
    if path.suffix.lower() not in readers:
        raise GanithaError(f"{path.name} is not a {', '.join(readers)} file. Save it as one of those.")
    try:
        if path.stat().st_size > MAX_FILE_BYTES:
            raise GanithaError(f"{path.name} is larger than {MAX_FILE_BYTES // 10**6} MB. Split it.")
        records = list(readers[path.suffix.lower()](path))
    except OSError as error:
        raise GanithaError(f"Cannot read {path}: {error.strerror}.") from error
    if not records:
        raise GanithaError(f"{path.name} has no problems in it.")
    if not lang and all(fields and not fields.get("lang") for _, fields in records):
        raise GanithaError(
            f"{path.name} does not say which language it is in. Give one of {', '.join(CODES)} with --lang."
        )
    return [_row(line, fields, lang) for line, fields in records]


def _row(line: int, fields: Fields | None, default: str) -> Row:
    if fields is None:
        return Row(line, default, "", trouble=f"Line {line} is not a JSON object.")
    lang, text, typed = (str(fields.get(name) or "").strip() for name in ("lang", "text", "expression"))
    lang, text = lang.lower() or default, visible(text)
    try:
        language(lang)
        if not text:
            raise GanithaError("There is no text.")
        if not isinstance(fields.get("expression") or "", str | int | float):
            raise GanithaError(
                "The spreadsheet turned the expression into a date. Format its column as text."
            )
        expression = parse(typed.removeprefix("=")) if typed else None
        if expression and not variables(expression):
            answers(expression)
        elif expression:
            raise GanithaError("The expression has letters where the problem's numbers should be.")
    except GanithaError as error:
        return Row(line, lang if lang in CODES else default, text, trouble=f"Line {line}: {error}")
    return Row(line, lang, text, expression)


def _decoded(path: Path) -> str:
    from charset_normalizer import from_path

    # What Notepad and Excel save: Unicode, or the Chinese or Western Windows code page.
    best = from_path(path, cp_isolation=["utf_8", "utf_16", "gb18030", "cp1252"], threshold=0.9).best()
    if best is None:
        raise GanithaError(f"{path.name} is not text that can be read. Save it as UTF-8.")
    return str(best).removeprefix("\ufeff")


def _numbered_lines(path: Path) -> Iterator[tuple[int, str]]:
    lines = enumerate(io.StringIO(_decoded(path), newline=None), 1)
    return ((number, line.strip()) for number, line in lines if visible(line))


def _json_lines(path: Path) -> Iterator[tuple[int, Fields | None]]:
    for number, line in _numbered_lines(path):
        try:
            fields = json.loads(line)
        except (ValueError, RecursionError):
            fields = None
        yield number, fields if isinstance(fields, dict) else None


def _text_lines(path: Path) -> Iterator[tuple[int, Fields | None]]:
    return ((number, {"text": LIST_NUMBER.sub("", line)}) for number, line in _numbered_lines(path))


def _csv(path: Path) -> Iterator[tuple[int, Fields | None]]:
    text = re.sub(r"^sep=.\s", "\n", _decoded(path))
    # Spreadsheets part cells by comma, semicolon or tab, as the computer's region has it.
    mark = max(
        ",;\t",
        key=lambda mark: len(
            _headings([line.split(mark) for line in text.replace('"', "").splitlines()[:20]])[1]
        ),
    )
    reader = csv.reader(io.StringIO(text, newline=""), delimiter=mark, strict=True)
    try:
        rows = list(reader)
    except csv.Error:  # a quotation mark that is never closed would swallow the rows after it
        rows = [next(csv.reader([line[:_LONGEST_CELL]], delimiter=mark), []) for line in text.splitlines()]
    start, _ = _headings(rows)
    if start and len(rows[start - 1]) == 1:  # one column, typed with its commas unquoted
        rows = [[mark.join(row)] for row in rows]
    return _table(rows, path)


def _workbook(path: Path) -> Iterator[tuple[int, Fields | None]]:
    from openpyxl import load_workbook

    try:
        sheets = [list(sheet.values) for sheet in load_workbook(path, read_only=True).worksheets]
    except (zipfile.BadZipFile, KeyError, ValueError, SyntaxError) as error:
        raise GanithaError(f"{path.name} is damaged, or is not an Excel workbook.") from error
    for rows in [rows for rows in sheets if _headings(rows)[1]] or sheets[:1]:
        yield from _table(rows, path)


def _headings(rows: Sequence[Sequence[object]]) -> tuple[int, dict[str, int]]:
    """The number of the heading row, which a title may stand above, and each field's column."""
    for number, row in enumerate(rows[:20], 1):
        names = (_HEADINGS.get(visible(str(cell)).casefold()) for cell in row)
        columns = {name: column for column, name in reversed(list(enumerate(names))) if name}
        if "text" in columns:
            return number, columns
    return 0, {}


def _table(rows: Sequence[Sequence[object]], path: Path) -> Iterator[tuple[int, Fields | None]]:
    start, columns = _headings(rows)
    filled = [
        (number, row)
        for number, row in enumerate(rows, 1)
        if number > start and any(visible(str(c or "")) for c in row)
    ]
    if not columns and any(cell for _, row in filled for cell in row[1:]):
        raise GanithaError(
            f"{path.name} has several columns and no headings. Head the problems “text”, and any keys “expression”."
        )
    for number, row in filled:
        yield (
            number,
            {name: row[column] for name, column in (columns or {"text": 0}).items() if column < len(row)},
        )
