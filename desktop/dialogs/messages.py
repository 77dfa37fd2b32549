"""Errors and short questions. Qt's own boxes have no Sinhala or Tamil buttons, and read `<b>` as markup."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from desktop import fields
from desktop.dialogs.frame import Dialog
from desktop.notices import translated
from desktop.widgets import button, captioned, label


class Message(Dialog):
    """The result is the number of the chosen answer, counted from 1. With no answers it only tells."""

    def __init__(self, parent: QWidget | None, text: str, *answers: str) -> None:
        super().__init__(parent, "Ganitha", 480)
        self.text = label(text)
        self.text.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        first, *others = answers or [self.tr("OK")]
        main = self.main_button(first)
        rest = [button(answer, partial(self.done, number)) for number, answer in enumerate(others, 2)]
        self.fill(self.text, buttons=(*rest, None, *([self.cancel_button()] if answers else []), main))
        main.setFocus()


class Naming(Dialog):
    def __init__(self, parent: QWidget, title: str) -> None:
        super().__init__(parent, title, 400)
        self.name, save = fields.line(self.tr("Name")), self.main_button(self.tr("Save"))
        self.name.setMaxLength(60)
        self.fill(captioned(self.name), buttons=(None, self.cancel_button(), save))


def tell(parent: QWidget | None, message: str) -> None:
    Message(parent, translated(message)).ask()
