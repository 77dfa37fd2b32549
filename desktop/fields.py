"""Every text field is made here, so that each has a name for screen readers and the built-in keyboards."""

from PySide6.QtCore import QEvent
from PySide6.QtGui import QFocusEvent, QKeyEvent, QKeySequence
from PySide6.QtWidgets import QLineEdit, QTextEdit

from desktop.keyboards import Keyboards


def line(name: str, hint: str = "") -> QLineEdit:
    """For words. The field's `lang` property, if it is set, picks the keyboard."""
    field = _Line(placeholderText=hint)
    field.setAccessibleName(name)
    return field


def sums(name: str, hint: str = "") -> QLineEdit:
    """For numbers and expressions, whose letters must stay Latin."""
    field = QLineEdit(placeholderText=hint)
    field.setAccessibleName(name)
    return field


def paragraph(name: str, hint: str = "", own_undo: bool = True) -> QTextEdit:
    field = _Paragraph(placeholderText=hint, acceptRichText=False, tabChangesFocus=True)
    field.setAccessibleName(name)
    field.setUndoRedoEnabled(own_undo)
    return field


class _Line(QLineEdit):
    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        Keyboards.serve(self)


class _Paragraph(QTextEdit):
    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        Keyboards.serve(self)

    def event(self, event: QEvent) -> bool:
        """With no undo of its own, it leaves those keys to the worksheet's."""
        if (
            isinstance(event, QKeyEvent)
            and event.type() == QEvent.Type.ShortcutOverride
            and not self.isUndoRedoEnabled()
            and any(map(event.matches, (QKeySequence.StandardKey.Undo, QKeySequence.StandardKey.Redo)))
        ):
            return False
        return super().event(event)
