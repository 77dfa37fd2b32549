"""Start, open, save and recover a worksheet."""

import re
from pathlib import Path

from PySide6.QtCore import QObject

from desktop.dialogs.messages import Message
from desktop.dialogs.paths import path_to_open, path_to_save
from desktop.document import Document
from desktop.notices import translated
from desktop.operations.bench import Bench
from engine.errors import GanithaError
from engine.worksheets import Worksheet, open_worksheet, save_worksheet
from engine.worksheets.saving import SUFFIX


def suggested_name(document: Document, suffix: str) -> str:
    title = re.sub(r'[<>:"/\\|?*\s]+', " ", document.sheet.layout.shown_title)[:50].strip(" .") or "Ganitha"
    return (document.path.stem if document.path else title) + suffix


class Files(QObject):
    def __init__(self, bench: Bench) -> None:
        super().__init__(bench.window)
        self._bench, self._document, self._preferences = bench, bench.document, bench.desk.preferences

    def new(self) -> None:
        if self.may_leave():
            self._preferences.blank = self._bench.sheet
            self._load(self._preferences.blank, None)

    def open(self, path: Path | None = None) -> None:
        kinds = f"{self._kind()} (*{SUFFIX})"
        if path := path or path_to_open(self._bench.window, self._preferences, self.tr("Open"), kinds):
            open_worksheet(path)  # A damaged file is refused before the open sheet is given up.
            if self.may_leave():
                self._load(open_worksheet(path), path.absolute())  # That question may have saved over it.

    def save(self) -> bool:
        return self._write(self._document.path) if self._document.path else self.save_as()

    def save_as(self) -> bool:
        name = suggested_name(self._document, SUFFIX)
        path = path_to_save(self._bench.window, self._preferences, self.tr("Save"), name, self._kind())
        return path is not None and self._write(path)

    def may_leave(self) -> bool:
        """Whether the open sheet is saved, or the teacher gives it up."""
        if not self._document.unsaved:
            return True
        question = self.tr("Do you want to save this worksheet first?")
        answer = Message(self._bench.window, question, self.tr("Save"), self.tr("Don't save")).ask()
        return self.save() if answer == 1 else bool(answer)

    def recover(self) -> None:
        bench = self._bench
        try:
            if found := bench.desk.recovery.found():
                self._load(*found, saved=False)
                bench.notes.tell(
                    [self.tr("Your unsaved work is back, as you left it."), *bench.desk.opening_notes]
                )
        except GanithaError as error:
            bench.notes.tell([str(error), *bench.desk.opening_notes])

    def _kind(self) -> str:
        return self.tr("Ganitha worksheets")

    def _load(self, sheet: Worksheet, path: Path | None, saved: bool = True) -> None:
        self._document.load(sheet, path, saved)
        self._bench.asking.show_language(sheet.layout.lang, sheet.region)
        self._bench.notes.hide()

    def _write(self, path: Path) -> bool:
        try:
            save_worksheet(self._bench.sheet, path)
        except GanithaError as error:
            text = (
                translated(str(error))
                + "\n\n"
                + self.tr("Your worksheet is still open, and no file was harmed.")
            )
            return (
                bool(Message(self._bench.window, text, self.tr("Save somewhere else")).ask())
                and self.save_as()
            )
        self._document.mark_saved(path)
        self._bench.say(self.tr("Saved {name}").format(name=path.name))
        return True
