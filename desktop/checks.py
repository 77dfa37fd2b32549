"""Check edited problems as typing pauses."""

from collections.abc import Sequence

from PySide6.QtCore import QObject, QTimer, Signal

from desktop.document import Document
from desktop.workers import ModelWorker
from engine.errors import GanithaError
from engine.problems import Finding
from engine.worksheets import Entry, Status
from engine.worksheets.editing import judged

_PAUSE = 500  # milliseconds
_BATCH = 24


class Checks(QObject):
    settled = Signal()  # nothing is left to check, or the check has failed
    failed = Signal(str)

    def __init__(self, document: Document, models: ModelWorker) -> None:
        super().__init__(document)
        self._document, self._models, self._busy = document, models, False
        self._pause = QTimer(self, singleShot=True, interval=_PAUSE)
        self._pause.timeout.connect(self.check_now)
        document.changed.connect(self._pause.start)

    @property
    def waiting(self) -> list[Entry]:
        return [e for e in self._document.sheet.entries if e.status == Status.UNCHECKED and e.text.strip()]

    def check_now(self) -> None:
        self._pause.stop()
        if self._busy:
            return
        if not (batch := self.waiting[:_BATCH]):
            self.settled.emit()
            return
        self._busy = True
        self._models.run(
            self,
            lambda: self._models.engine.check([entry.question for entry in batch]),
            lambda findings: self._apply(batch, findings),
            self._fail,
        )

    def _apply(self, batch: Sequence[Entry], findings: Sequence[Finding]) -> None:
        self._busy, typing = False, self._pause.isActive()
        found = {entry.question: finding for entry, finding in zip(batch, findings, strict=True)}
        # A late finding must not land on an entry that has been edited or confirmed since.
        fresh = {e.id: judged(e, found[e.question]) for e in self.waiting if e.question in found}
        if fresh:
            self._document.amend(self._document.sheet.swapping(fresh))
        if not typing:
            self.check_now()

    def _fail(self, error: Exception) -> None:
        self._busy = False
        self.settled.emit()
        if not isinstance(error, GanithaError):
            raise error
        self.failed.emit(str(error))
