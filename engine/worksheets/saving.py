"""The .ganitha file. docs/files.md describes it."""

import hashlib
import json
from collections.abc import Mapping
from dataclasses import asdict, fields
from pathlib import Path
from typing import Any, TypeVar

from engine.errors import GanithaError
from engine.expressions.parser import parse
from engine.expressions.tree import Expression
from engine.expressions.writing import source_text
from engine.files import write_atomically
from engine.languages import language
from engine.origins import origin_from_json, origin_to_json
from engine.printing.pages import Layout
from engine.problems import Problem, Reason
from engine.stories.world import region
from engine.worksheets.entries import Entry, Status
from engine.worksheets.sheet import Worksheet

T = TypeVar("T")
FORMAT = 1
SUFFIX = ".ganitha"
_LARGEST = 64 * 2**20  # bytes; 5,000 problems take under a quarter of this
_SEALED = ("lang", "text", "key", "status", "reasons", "reading", "sentence", "spare_sentence", "made_from")


def save_worksheet(worksheet: Worksheet, path: str | Path) -> None:
    write_atomically(path, json_bytes(worksheet_to_json(worksheet)))


def open_worksheet(path: str | Path) -> Worksheet:
    """Raises `GanithaError` for a file that is missing, damaged or from a newer version."""
    return worksheet_from_json(read_json(path), path)


def json_bytes(data: object) -> bytes:
    # A lone surrogate can be pasted, and has no UTF-8. Escaped, it is still JSON.
    return (json.dumps(data, ensure_ascii=False, indent=1) + "\n").encode(errors="backslashreplace")


def read_json(path: str | Path) -> Any:
    try:
        with Path(path).open("rb") as file:
            return json.loads(file.read(_LARGEST))  # Given bytes, json sees to a byte order mark.
    except OSError as error:
        raise GanithaError(f"Cannot open {path}: {error.strerror}.") from error
    except (ValueError, RecursionError) as error:
        raise _damaged(path) from error


def worksheet_to_json(worksheet: Worksheet) -> dict[str, Any]:
    return {
        "format": FORMAT,
        "layout": asdict(worksheet.layout),
        "region": worksheet.region,
        "problems": [entry_to_json(entry) for entry in worksheet.entries],
    }


def worksheet_from_json(data: Any, path: str | Path) -> Worksheet:
    try:
        if (version := _typed(data["format"], int)) <= FORMAT:
            defaults = Layout(data["layout"]["lang"])
            chosen = {f.name: data["layout"].get(f.name, getattr(defaults, f.name)) for f in fields(Layout)}
            layout = Layout(**{name: _typed(v, type(getattr(defaults, name))) for name, v in chosen.items()})
            entries = tuple(map(entry_from_json, _typed(data["problems"], list)))
            return Worksheet(layout, region(data["region"]).code, entries)
    except (LookupError, TypeError, ValueError, AttributeError, GanithaError) as error:
        raise _damaged(path) from error
    raise GanithaError(f"{path} is from a newer Ganitha (format {version}). Update Ganitha to open it.")


def entry_to_json(entry: Entry) -> dict[str, Any]:
    problem = entry.problem
    data = {
        "lang": entry.lang,
        "text": entry.text,
        "key": entry.key and source_text(entry.key),
        "status": entry.status.value,
        "reasons": [[reason.code, dict(reason.details)] for reason in entry.reasons],
        "reading": entry.reading and source_text(entry.reading),
        "sentence": entry.sentence,
        "spare_sentence": entry.spare_sentence,
        "locked": entry.locked,
        "made_from": problem
        and {"unit": problem.unit, "pattern": problem.pattern, "origin": origin_to_json(problem.origin)},
    }
    return data | {"seal": _seal(data)}


def entry_from_json(data: Mapping[str, Any]) -> Entry:
    """An entry that another program has changed keeps its text and key, and must be checked again."""
    lang, text = language(data["lang"]).code, _typed(data["text"], str)
    key, locked = _expression(data.get("key")), bool(data.get("locked"))
    if data.get("seal") != _seal(data) or (data["key"] and not key):
        return Entry(lang, text, key, locked=locked)
    made, sentence, problem = data["made_from"], data["sentence"], None
    if made and key and (origin := origin_from_json(made["origin"])):
        problem = Problem(lang, text, key, made["unit"], sentence, made["pattern"], origin)
    reasons = tuple(Reason(code, tuple(details.items())) for code, details in data["reasons"])
    status, reading = Status(data["status"]), _expression(data["reading"])
    return Entry(lang, text, key, status, reasons, reading, sentence, data["spare_sentence"], locked, problem)


def _expression(text: object) -> Expression | None:
    """A key in mid-edit may divide by zero. That must not cost the rest of the sheet."""
    try:
        return None if text is None else parse(_typed(text, str))
    except GanithaError:
        return None


def _seal(data: Mapping[str, Any]) -> str:
    sealed = json.dumps([data.get(name) for name in _SEALED], sort_keys=True)
    return hashlib.sha256(sealed.encode()).hexdigest()[:16]


def _typed(value: object, kind: type[T]) -> T:
    if not isinstance(value, kind):
        raise TypeError(f"{value!r} is no {kind.__name__}")
    return value


def _damaged(path: str | Path) -> GanithaError:
    return GanithaError(f"{path} is damaged, or is not a Ganitha worksheet.")
