"""The teacher's own store, in SQLite: kept problems, the class, words, presets and blocked wordings."""

import json
import sqlite3
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from datetime import datetime
from pathlib import Path
from typing import Any

from engine.errors import GanithaError
from engine.languages.language import Person
from engine.request import Request
from engine.typed import ascii_forms
from engine.worksheets.entries import Entry
from engine.worksheets.presets import preset_request, preset_text
from engine.worksheets.saving import entry_from_json, entry_to_json

FORMAT = 1
_SCHEMA = f"""
BEGIN IMMEDIATE;
CREATE TABLE IF NOT EXISTS problems (
    id INTEGER PRIMARY KEY, lang TEXT NOT NULL, grade INTEGER NOT NULL, words TEXT NOT NULL,
    entry TEXT NOT NULL, UNIQUE (lang, words)
);
CREATE TABLE IF NOT EXISTS pupils (place INTEGER PRIMARY KEY, name TEXT NOT NULL, gender TEXT NOT NULL);
CREATE TABLE IF NOT EXISTS words (lang TEXT, word TEXT, kind TEXT NOT NULL, PRIMARY KEY (lang, word));
CREATE TABLE IF NOT EXISTS presets (name TEXT PRIMARY KEY, request TEXT NOT NULL);
CREATE TABLE IF NOT EXISTS blocked (wording TEXT PRIMARY KEY, example TEXT NOT NULL);
PRAGMA user_version = {FORMAT};
COMMIT;
"""


class DamagedBankError(GanithaError):
    pass


@dataclass(frozen=True)
class Kept:
    id: int
    grade: int
    entry: Entry


class Bank:
    """Use it from one thread. Each change is one transaction, and each failure a `GanithaError`."""

    def __init__(self, path: Path | None) -> None:
        """With no path, nothing outlasts the bank."""
        self.path = path
        with self._reporting():
            self._database = sqlite3.connect(path or ":memory:", timeout=2)
        try:
            self._prepare()
        except GanithaError:
            self.close()  # Windows cannot move a file that is open.
            raise

    def _prepare(self) -> None:
        [(version,)] = self._rows("PRAGMA user_version")
        if version > FORMAT:
            raise GanithaError(
                f"{self.path} is from a newer Ganitha (format {version}). Update Ganitha to open it."
            )
        if self._rows("PRAGMA quick_check(1)") != [("ok",)]:
            raise DamagedBankError(f"The bank {self.path} is damaged.")
        if version < FORMAT:
            with self._reporting():
                self._database.executescript(_SCHEMA)

    def close(self) -> None:
        self._database.close()

    def keep(self, entries: Iterable[Entry], grade: int) -> None:
        """A problem that is already there takes its newer key."""
        rows = [
            (
                entry.lang,
                grade,
                _searchable(entry.text),
                json.dumps(entry_to_json(replace(entry, locked=False))),
            )
            for entry in entries
        ]
        with self._changing() as database:
            database.executemany(
                "REPLACE INTO problems (lang, grade, words, entry) VALUES (?, ?, ?, ?)", rows
            )

    def search(self, words: str = "", lang: str = "", grade: int = 0, limit: int = 200) -> list[Kept]:
        """The newest problems that hold every word. Parts of words count, as Chinese has no spaces."""
        terms = _searchable(words).split()[:20]
        rows = self._rows(
            "SELECT id, grade, entry FROM problems WHERE ? IN ('', lang) AND ? IN (0, grade)"
            f"{' AND instr(words, ?)' * len(terms)} ORDER BY id DESC LIMIT ?",
            (lang, grade, *terms, limit),
        )
        return [Kept(id, grade, entry_from_json(json.loads(entry))) for id, grade, entry in rows]

    def discard(self, ids: Iterable[int]) -> None:
        with self._changing() as database:
            database.executemany("DELETE FROM problems WHERE id = ?", [(id,) for id in ids])

    def pupils(self) -> tuple[Person, ...]:
        return tuple(Person(*row) for row in self._rows("SELECT name, gender FROM pupils ORDER BY place"))

    def set_pupils(self, pupils: Iterable[Person]) -> None:
        with self._changing() as database:
            database.execute("DELETE FROM pupils")
            rows = [(pupil.name, pupil.gender) for pupil in pupils]
            database.executemany("INSERT INTO pupils (name, gender) VALUES (?, ?)", rows)

    def words(self, lang: str) -> dict[str, str]:
        """Each of the teacher's own words, with its kind."""
        return dict(self._rows("SELECT word, kind FROM words WHERE lang = ? ORDER BY word", (lang,)))

    def set_words(self, lang: str, words: Mapping[str, str]) -> None:
        with self._changing() as database:
            database.execute("DELETE FROM words WHERE lang = ?", (lang,))
            database.executemany(
                "INSERT INTO words VALUES (?, ?, ?)", [(lang, *row) for row in words.items()]
            )

    def presets(self) -> dict[str, Request]:
        rows = self._rows("SELECT name, request FROM presets ORDER BY name")
        return {name: request for name, text in rows if (request := preset_request(text))}

    def save_preset(self, name: str, request: Request) -> None:
        with self._changing() as database:
            database.execute("REPLACE INTO presets VALUES (?, ?)", (name, preset_text(request)))

    def delete_preset(self, name: str) -> None:
        with self._changing() as database:
            database.execute("DELETE FROM presets WHERE name = ?", (name,))

    def blocked(self) -> dict[str, str]:
        """Each wording that is never to be used, with the sentence in which the teacher met it."""
        return dict(self._rows("SELECT wording, example FROM blocked ORDER BY rowid DESC"))

    def block(self, wordings: Mapping[str, str]) -> None:
        with self._changing() as database:
            database.executemany("REPLACE INTO blocked VALUES (?, ?)", wordings.items())

    def unblock(self, wordings: Iterable[str]) -> None:
        with self._changing() as database:
            database.executemany("DELETE FROM blocked WHERE wording = ?", [(each,) for each in wordings])

    def _rows(self, query: str, values: Sequence[object] = ()) -> list[Any]:
        with self._reporting():
            return self._database.execute(query, values).fetchall()

    @contextmanager
    def _changing(self) -> Iterator[sqlite3.Connection]:
        with self._reporting(), self._database:
            yield self._database

    @contextmanager
    def _reporting(self) -> Iterator[None]:
        try:
            yield
        except sqlite3.Error as error:
            if getattr(error, "sqlite_errorcode", 0) & 0xFF in (
                sqlite3.SQLITE_CORRUPT,
                sqlite3.SQLITE_NOTADB,
            ):
                raise DamagedBankError(f"The bank {self.path} is damaged.") from error
            raise GanithaError(f"Cannot use the bank {self.path}: {error}.") from error


def open_bank(folder: Path) -> tuple[Bank, list[str]]:
    """A bank to work with whatever state its file is in, and notes on what went wrong. No file is deleted."""
    path = folder / "bank.sqlite"
    try:
        try:
            return Bank(path), []
        except DamagedBankError:
            aside = path.rename(folder / f"bank-damaged-{datetime.now():%Y%m%d-%H%M%S}.sqlite")
            return Bank(path), [
                f"The bank was damaged, so a new one was started. The old one is now {aside}."
            ]
    except (GanithaError, OSError) as error:
        return Bank(None), [str(error), "Your class, words, presets and bank will not be kept this time."]


def _searchable(text: str) -> str:
    return ascii_forms(text).casefold().replace("\u200d", "")
