"""What the adapter needs from a text field, whichever of Qt's it is."""

from PySide6.QtCore import QCoreApplication, QRect, QRectF, Qt
from PySide6.QtGui import QInputMethodEvent, QTextCharFormat
from PySide6.QtWidgets import QLineEdit, QPlainTextEdit, QTextEdit

Field = QLineEdit | QPlainTextEdit | QTextEdit


def contents(field: Field) -> str:
    """The committed text."""
    return field.text() if isinstance(field, QLineEdit) else field.toPlainText()


def has_selection(field: Field) -> bool:
    return field.hasSelectedText() if isinstance(field, QLineEdit) else field.textCursor().hasSelection()


def before_cursor(field: Field) -> str:
    """The committed text in front of the cursor, or of the selection."""
    if isinstance(field, QLineEdit):
        end = field.selectionStart() if field.hasSelectedText() else field.cursorPosition()
    else:
        end = field.textCursor().selectionStart()
    # Qt counts UTF-16 units.
    return contents(field).encode("utf-16-le", "ignore")[: 2 * end].decode("utf-16-le", "ignore")


def cursor_on_screen(field: Field) -> QRect:
    rect = QRectF(field.inputMethodQuery(Qt.InputMethodQuery.ImCursorRectangle)).toRect()
    return QRect(field.mapToGlobal(rect.topLeft()), rect.size())


def show_text(field: Field, commit: str, preedit: str, erase: int = 0) -> None:
    """Erase characters before the cursor, commit text and set the pre-edit, as a system input method does."""
    underlined = QTextCharFormat()
    underlined.setFontUnderline(True)
    kind, attribute = QInputMethodEvent.AttributeType, QInputMethodEvent.Attribute
    length = len(preedit.encode("utf-16-le")) // 2
    styles = [attribute(kind.TextFormat, 0, length, underlined), attribute(kind.Cursor, length, 1, None)]
    event = QInputMethodEvent(preedit, styles if preedit else [])
    event.setCommitString(commit, -erase, erase)
    QCoreApplication.sendEvent(field, event)
