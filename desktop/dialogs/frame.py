"""What every dialog of ours has in common."""

from collections.abc import Callable

from PySide6.QtWidgets import QDialog, QPushButton, QWidget

from desktop.keyboards import Keyboards
from desktop.typing import Indicator
from desktop.widgets import Part, button, column, row


class Dialog(QDialog):
    def __init__(self, parent: QWidget | None, title: str, width: int = 520, height: int = 0) -> None:
        super().__init__(parent)
        self.setWindowTitle(title)
        self._size = width, height

    def fill(self, *parts: Part, buttons: tuple[Part, ...]) -> None:
        self.setLayout(layout := column(*parts, row(*buttons), spacing=10, margin=16))
        width, height = max(self._size[0], layout.totalMinimumSize().width()), self._size[1]
        self.resize(width, max(height, layout.totalHeightForWidth(width)))

    def main_button(self, text: str, pressed: Callable[[], object] | None = None) -> QPushButton:
        made = button(text, pressed or self.accept, "primary")
        made.setDefault(True)
        return made

    def cancel_button(self) -> QPushButton:
        return button(self.tr("Cancel"), self.reject)

    def close_button(self) -> QPushButton:
        return button(self.tr("Close"), self.reject)

    def indicator(self) -> Part:
        """The window's own cannot be clicked while a dialog is open."""
        keyboards = Keyboards.of(self)
        return Indicator(keyboards.typing) if keyboards and keyboards.typing.method else None

    def ask(self) -> int:
        """Show it until it is answered. The result is 0 if it is cancelled."""
        answer = self.exec()
        self.deleteLater()
        return answer
