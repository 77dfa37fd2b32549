"""Keep the recovery file in step with unsaved work."""

from functools import partial

from PySide6.QtCore import QObject, QTimer, Signal

from desktop.document import Document
from desktop.workers import Worker
from engine.worksheets.recovery import Recovery

_DELAY = 700  # milliseconds of work that a power cut can cost


class Autosave(QObject):
    failed = Signal(str)

    def __init__(self, document: Document, recovery: Recovery, errands: Worker) -> None:
        super().__init__(document)
        self._document, self._recovery, self._errands = document, recovery, errands
        self._failing = False
        self._delay = QTimer(self, singleShot=True, interval=_DELAY)
        self._delay.timeout.connect(self._write)
        document.changed.connect(self._schedule)

    def _schedule(self) -> None:
        if not self._delay.isActive():  # Restarting it would save nothing while the typing lasts.
            self._delay.start()

    def _write(self) -> None:
        keep = partial(self._recovery.keep, self._document.sheet, self._document.path)
        self._errands.run(
            self, keep if self._document.unsaved else self._recovery.clear, self._kept, self._fail
        )

    def _kept(self, _: None) -> None:
        self._failing = False

    def _fail(self, error: Exception) -> None:
        if not self._failing:
            self.failed.emit(str(error))
        self._failing = True
