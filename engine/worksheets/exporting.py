"""From a worksheet to printed copies. No doubtful key gets past here."""

from collections.abc import Callable, Iterable, Sequence
from itertools import cycle, islice
from pathlib import Path
from string import ascii_uppercase
from typing import TYPE_CHECKING, TypeAlias

from engine.errors import GanithaError
from engine.expressions.writing import worked_steps
from engine.files import write_atomically
from engine.messages import messages
from engine.printing import Copy, Item, docx_bytes, pdf_bytes
from engine.worksheets.entries import Entry
from engine.worksheets.saving import SUFFIX, save_worksheet
from engine.worksheets.sheet import Worksheet
from engine.worksheets.versions import other_versions

if TYPE_CHECKING:
    from engine.core import Engine

EngineSource: TypeAlias = "Engine | Callable[[], Engine]"
MAX_VERSIONS = len(ascii_uppercase)
MAX_PUPILS = 200
WRITERS = {".pdf": pdf_bytes, ".docx": docx_bytes}


def export(
    worksheet: Worksheet,
    path: str | Path,
    engine: EngineSource,
    versions: int = 1,
    pupils: Sequence[str] = (),
) -> list[str]:
    """Write a .pdf, .docx or .ganitha file, and return notes for the teacher. See `copies_of`."""
    suffix = Path(path).suffix.lower()
    if suffix == SUFFIX:
        if versions != 1 or pupils:
            raise GanithaError("A .ganitha file holds one sheet. Write versions to a .pdf or .docx file.")
        save_worksheet(worksheet, path)
        return []
    if suffix not in WRITERS:
        raise GanithaError(f"The file's name must end in .pdf, .docx or .ganitha, and {path} does not.")
    copies, notes = copies_of(worksheet, engine, versions, pupils)
    write_atomically(path, WRITERS[suffix](copies, worksheet.layout))
    return notes


def copies_of(
    worksheet: Worksheet, engine: EngineSource, versions: int = 1, pupils: Sequence[str] = ()
) -> tuple[list[Copy], list[str]]:
    """Versions A, B, C…, or a copy for each pupil, with notes. Raises `GanithaError` if a key is in doubt.

    Pupils take the versions in turn, or with one version each has numbers of their own.
    A single copy needs no models, so `engine` may be a function that makes one.
    """
    if not 1 <= versions <= MAX_VERSIONS:
        raise GanithaError(f"The number of versions must be from 1 to {MAX_VERSIONS}.")
    if len(pupils) > MAX_PUPILS:
        raise GanithaError(f"A class set can have at most {MAX_PUPILS} pupils.")
    if unresolved := worksheet.unresolved:
        named = ", ".join(f"{number} ({entry.status})" for number, entry in unresolved.items())
        raise GanithaError(f"Fix, confirm or remove the problems whose keys are in doubt: {named}.")
    wanted = min(versions, len(pupils) or versions) if versions > 1 else len(pupils) or 1
    sheets = [worksheet]
    if wanted > 1:
        sheets += islice(other_versions(worksheet, engine() if callable(engine) else engine), wanted - 1)
    labels = ascii_uppercase if versions > 1 else [""] * wanted
    turns = cycle(zip(map(items_of, sheets), labels, strict=False))
    copies = [Copy(*next(turns), pupil) for pupil in pupils or [""] * wanted]
    return copies, _repeats(sheets)


def items_of(worksheet: Worksheet) -> tuple[Item, ...]:
    """A doubtful key shows as a question mark. Only the preview may hold one."""
    return tuple(map(_item, worksheet.entries))


def shown_answer(answer: str, lang: str) -> str:
    """With the language's own sign for a remainder."""
    return answer.replace(" r ", f" {messages(lang)['remainder']} ")


def listed(numbers: Iterable[int]) -> str:
    return ", ".join(map(str, numbers))


def _item(entry: Entry) -> Item:
    if not (entry.resolved and entry.key):
        return Item(entry.text, (), "?")
    steps = worked_steps(entry.key, messages(entry.lang)["remainder"])
    return Item(entry.text, tuple(steps), entry.sentence or shown_answer(entry.answer, entry.lang))


def _repeats(sheets: Sequence[Worksheet]) -> list[str]:
    tellings = [
        {entry.text for entry in row} for row in zip(*(sheet.entries for sheet in sheets), strict=True)
    ]
    fixed = [number for number, texts in enumerate(tellings, 1) if len(texts) == 1 < len(sheets)]
    shared = [number for number, texts in enumerate(tellings, 1) if 1 < len(texts) < len(sheets)]
    notes = {
        f"These problems keep their numbers, which cannot safely change: {listed(fixed)}.": fixed,
        f"These problems have the same numbers in some versions: {listed(shared)}.": shared,
    }
    return [note for note, numbers in notes.items() if numbers]
