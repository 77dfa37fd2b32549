"""Add the teacher's own problems, and arrange those on the sheet."""

from collections.abc import Sequence
from dataclasses import replace

from PySide6.QtCore import QObject

from desktop.dialogs.bank import BankSearch
from desktop.dialogs.pasting import Pasting
from desktop.dialogs.paths import path_to_open
from desktop.operations.bench import Bench
from desktop.panels.request import MOST_PROBLEMS
from engine.importing import Row, read_problems
from engine.worksheets import Entry
from engine.worksheets.entries import new_id
from engine.worksheets.pasting import pasted_entries


class Arranging(QObject):
    def __init__(self, bench: Bench) -> None:
        super().__init__(bench.window)
        self._bench = bench

    def write(self) -> None:
        self._add(self.tr("Write my own"), [Entry(self._bench.asking.lang.value, "")])
        self._bench.problems.editor.text.setFocus()

    def paste(self) -> None:
        if (dialog := Pasting(self._bench.window)).ask():
            self._add(
                dialog.windowTitle(), pasted_entries(dialog.text.toPlainText(), self._bench.asking.lang.value)
            )

    def import_file(self) -> None:
        bench, lang, name = self._bench, self._bench.asking.lang.value, self.tr("Import a file")
        kinds = self.tr("Text and spreadsheet files") + " (*.txt *.csv *.xlsx *.jsonl)"

        def add(rows: list[Row]) -> None:
            entries = [Entry(row.lang, row.text, row.expression) for row in rows if row.text]
            self._add(name, entries, [row.trouble for row in rows if row.trouble])

        if path := path_to_open(bench.window, bench.desk.preferences, name, kinds):
            bench.activity.run(
                self.tr("Reading the file…"), bench.desk.errands, lambda: read_problems(path, lang), add
            )

    def take_from_bank(self) -> None:
        bench = self._bench
        if (dialog := BankSearch(bench.window, bench.desk.bank, bench.asking.lang.value)).ask():
            self._add(self.tr("Add to the worksheet"), dialog.chosen)

    def keep(self, entries: Sequence[Entry]) -> None:
        written = [entry for entry in entries if entry.text.strip()]
        self._bench.desk.bank.keep(written, self._bench.sheet.layout.grade)
        self._bench.say(self.tr("Problems kept in your bank: {count}").format(count=len(written)))

    def lock(self, entry: Entry) -> None:
        self._bench.document.change_entry(self.tr("Lock"), replace(entry, locked=not entry.locked))

    def duplicate(self, entry: Entry) -> None:
        twin = replace(entry, id=new_id())
        self._bench.document.change(
            self.tr("Duplicate"), self._bench.sheet.adding([twin], self._place(entry) + 1)
        )
        self._bench.problems.choose(twin.id)

    def move(self, by: int, entry: Entry) -> None:
        self._bench.document.change(self.tr("Move"), self._bench.sheet.moving(entry, self._place(entry) + by))
        self._bench.problems.choose(entry.id)

    def delete(self, entry: Entry) -> None:
        place = self._place(entry)
        self._bench.document.change(self.tr("Delete"), self._bench.sheet.without({entry.id}))
        self._go_to(place)
        self._bench.problems.setFocus()

    def step(self, by: int) -> None:
        current = self._bench.problems.current
        self._go_to(self._place(current) + by if current else 0)

    def _go_to(self, place: int) -> None:
        if entries := self._bench.sheet.entries:
            self._bench.problems.choose(entries[min(max(place, 0), len(entries) - 1)].id)

    def _place(self, entry: Entry) -> int:
        return self._bench.sheet.place(entry.id) or 0

    def _add(self, name: str, entries: Sequence[Entry], notes: Sequence[str] = ()) -> None:
        """They are locked, so that they outlast the next press of Generate."""
        bench, added = self._bench, [replace(entry, locked=True) for entry in entries[:MOST_PROBLEMS]]
        if len(added) < len(entries):
            notes = [self.tr("Only the first {count} problems were added.").format(count=len(added)), *notes]
        bench.notes.tell(notes)
        if added:
            bench.document.change(name, bench.sheet.adding(added))
            bench.problems.choose(added[0].id)
