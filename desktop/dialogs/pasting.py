"""Paste several problems at once."""

from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QWidget

from desktop import fields
from desktop.dialogs.frame import Dialog
from desktop.widgets import label


class Pasting(Dialog):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, "", 640, 420)
        self.setWindowTitle(self.tr("Paste problems"))
        self.text = fields.paragraph(self.tr("Problems"))
        self.text.setPlainText(QGuiApplication.clipboard().text())
        hint = label(self.tr("Put each problem on its own line, or leave an empty line between problems."))
        add = self.main_button(self.tr("Add to the worksheet"))
        self.fill(hint, self.text, buttons=(self.indicator(), None, self.cancel_button(), add))
