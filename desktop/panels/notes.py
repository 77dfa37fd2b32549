"""What the teacher should know, shown above the problems without stopping the work."""

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QFrame

from desktop.notices import translated
from desktop.theme import icon
from desktop.widgets import column, label, row, tool

_MOST = 6  # More would push the problems out of the window.


class Notes(QFrame):
    def __init__(self) -> None:
        super().__init__()
        self.text = label()
        self.text.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        close = QAction(icon("close"), self.tr("Close"), self)
        close.triggered.connect(self.hide)
        layout = row(self.text, column(tool(close), None), margin=8)
        layout.setStretchFactor(self.text, 1)
        self.setLayout(layout)
        self.hide()

    def tell(self, notes: Sequence[str]) -> None:
        """These take the place of any earlier notes."""
        lines = [translated(note) for note in dict.fromkeys(notes)]
        if len(lines) > _MOST:
            lines[_MOST - 1 :] = [self.tr("And {count} more.").format(count=len(lines) - _MOST + 1)]
        self.text.setText("\n".join(lines))
        self.setVisible(bool(lines))

    def tell_one(self, note: str) -> None:
        self.tell([note])
