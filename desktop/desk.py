"""Everything that outlasts a window: the worksheet, the bank, the preferences and the threads."""

from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import QObject, Signal

from desktop.autosave import Autosave
from desktop.checks import Checks
from desktop.document import Document
from desktop.preferences import Preferences
from desktop.workers import ModelWorker, Worker
from engine.errors import GanithaError
from engine.worksheets.bank import open_bank
from engine.worksheets.recovery import Recovery


class Desk(QObject):
    warmed = Signal()

    def __init__(self, folder: Path, parent: QObject) -> None:
        super().__init__(parent)
        self.folder, self.warm = folder, False
        self.preferences = Preferences(folder)
        self.bank, self.opening_notes = open_bank(folder)
        self.recovery = Recovery(folder)
        self.models = ModelWorker("models", self)
        self.errands = Worker("errands", self)  # the preview and the disk, which must not wait for the models
        self.document = Document(self.preferences.blank, self)
        self.checks = Checks(self.document, self.models)
        self.autosave = Autosave(self.document, self.recovery, self.errands)

    def warm_up(self) -> None:
        self.models.run(self, lambda: self.models.engine.warm_up(), self._warmed)

    def _warmed(self, _: None) -> None:
        self.warm = True
        self.warmed.emit()

    def close(self) -> None:
        """Work that the teacher has neither saved nor given up stays for the next start."""
        self.errands.close()
        self.document.history.blockSignals(True)  # It signals even as it is destroyed.
        with suppress(GanithaError):
            if self.document.unsaved:
                self.recovery.keep(self.document.sheet, self.document.path)
            else:
                self.recovery.clear()
        self.preferences.settings.sync()
        self.bank.close()
        self.models.close()
