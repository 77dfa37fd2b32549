"""The open worksheet, with its file and its history."""

import time
from collections.abc import Hashable
from pathlib import Path

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QUndoCommand, QUndoStack

from engine.worksheets import Entry, Worksheet

_PAUSE = 2.0  # seconds without a key press that end one step of undo
_UNDO_STEPS = 500


class Document(QObject):
    changed = Signal()
    rewound = Signal()  # by undo, redo or another file: work begun on the old sheet no longer fits

    def __init__(self, sheet: Worksheet, parent: QObject) -> None:
        super().__init__(parent)
        self.sheet = sheet
        self.path: Path | None = None
        self.history = QUndoStack(self)
        self.history.setUndoLimit(_UNDO_STEPS)
        self._run: Hashable = None
        self._typed_at = 0.0

    @property
    def unsaved(self) -> bool:
        return not self.history.isClean() and bool(self.sheet.entries or self.path)

    def load(self, sheet: Worksheet, path: Path | None = None, saved: bool = True) -> None:
        self.path, self._run = path, None
        self.history.clear()
        if not saved:
            self.history.resetClean()
        self.rewound.emit()
        self.amend(sheet)

    def mark_saved(self, path: Path) -> None:
        self.path, self._run = path, None
        self.history.setClean()
        self.changed.emit()

    def detach(self) -> None:
        """This is now another worksheet, which Save must not write over the first one's file."""
        self.path = None
        self.history.resetClean()
        self.changed.emit()

    def change(self, name: str, sheet: Worksheet, run: Hashable = None) -> None:
        """A step that can be undone. Changes in a row with the same `run` are one step."""
        if sheet == self.sheet:
            return
        if run is None or run != self._run:
            self.history.push(_Step(name, self))
        self._run = run
        self.amend(sheet)

    def change_entry(self, name: str, entry: Entry) -> None:
        self.change(name, self.sheet.swapping({entry.id: entry}))

    def type(self, name: str, sheet: Worksheet, field: Hashable) -> None:
        """A key press in a field. Those up to a pause are one step."""
        if time.monotonic() - self._typed_at > _PAUSE:
            self._run = None
        self._typed_at = time.monotonic()
        self.change(name, sheet, field)

    def amend(self, sheet: Worksheet) -> None:
        """A change that is not the teacher's, such as a verdict. It joins the latest step."""
        self.sheet = sheet
        self.changed.emit()

    def exchange(self, sheet: Worksheet) -> Worksheet:
        old, self._run = self.sheet, None
        self.rewound.emit()
        self.amend(sheet)
        return old


class _Step(QUndoCommand):
    """Holds the sheet on the other side of the step. Sheets share their entries, so this costs little."""

    def __init__(self, name: str, document: Document) -> None:
        super().__init__(name)
        self._document, self._other, self._undone = document, document.sheet, False

    def undo(self) -> None:
        self._other, self._undone = self._document.exchange(self._other), True

    def redo(self) -> None:
        if self._undone:  # Qt also calls this when the step is first pushed.
            self._other = self._document.exchange(self._other)
