"""What every operation works with."""

from dataclasses import dataclass

from PySide6.QtWidgets import QMainWindow

from desktop.desk import Desk
from desktop.document import Document
from desktop.panels.activity import Activity
from desktop.panels.notes import Notes
from desktop.panels.problems import ProblemList
from desktop.panels.request import RequestPanel
from engine.worksheets import Worksheet

_BRIEFLY = 6000  # milliseconds


@dataclass(frozen=True)
class Bench:
    window: QMainWindow
    desk: Desk
    asking: RequestPanel
    problems: ProblemList
    activity: Activity
    notes: Notes

    @property
    def document(self) -> Document:
        return self.desk.document

    @property
    def sheet(self) -> Worksheet:
        return self.desk.document.sheet

    def say(self, done: str) -> None:
        """A word in the status bar, for success that needs no attention."""
        self.window.statusBar().showMessage(done, _BRIEFLY)
