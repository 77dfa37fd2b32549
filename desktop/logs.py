"""The log, and the one hook for errors that nothing else caught."""

import logging
import sys
from logging.handlers import RotatingFileHandler
from pathlib import Path
from types import TracebackType

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtWidgets import QApplication

from desktop.crashes import LOG
from desktop.dialogs.messages import tell
from engine.errors import GanithaError


def start_log(folder: Path) -> Path:
    path = folder / LOG
    handler = RotatingFileHandler(path, maxBytes=500_000, backupCount=2, encoding="utf-8", delay=True)
    logging.basicConfig(level=logging.INFO, handlers=[handler], format="%(asctime)s %(name)s %(message)s")
    return path


class Mishaps(QObject):
    """A `GanithaError` is shown as it is, so no action needs a handler of its own. Others name the log."""

    _happened = Signal(str)

    def __init__(self, log: Path, parent: QObject) -> None:
        super().__init__(parent)
        self._log, self._showing = log, False
        # Queued, because the error may come from another thread or from the middle of painting.
        self._happened.connect(self._show, Qt.ConnectionType.QueuedConnection)

    def watch(self) -> None:
        sys.excepthook = self._caught

    def tell_of_crash(self) -> None:
        self._happened.emit(self.crash_message())

    def crash_message(self) -> str:
        return self.tr("Ganitha stopped unexpectedly. The details are in {log}.").format(log=self._log)

    def _caught(self, kind: type[BaseException], error: BaseException, trace: TracebackType | None) -> None:
        if isinstance(error, KeyboardInterrupt):
            QApplication.exit(130)  # Unsaved work stays in its recovery file.
            return
        message = self.tr("Something went wrong. Your worksheet is still open. The details are in {log}.")
        self._happened.emit(str(error) if isinstance(error, GanithaError) else message.format(log=self._log))
        logging.getLogger(__name__).error("Uncaught error", exc_info=(kind, error, trace))

    def _show(self, message: str) -> None:
        if not self._showing:  # An error that repeats must not stack up dialogs.
            self._showing = True
            tell(QApplication.activeWindow(), message)
            self._showing = False
