"""The list of candidates under the cursor."""

from PySide6.QtCore import QPoint, QRect, Qt, Signal, SignalInstance
from PySide6.QtWidgets import QBoxLayout, QFrame, QPushButton, QWidget

from engine.keyboards.composer import PAGE, Composer

_STYLE = """
CandidatePopup { background: palette(base); border: 1px solid palette(mid); }
QPushButton { background: none; color: palette(text); border: none; padding: 4px 8px; text-align: left; }
QPushButton:checked { background: palette(highlight); color: palette(highlighted-text); }
QPushButton:disabled { color: palette(mid); }
"""


class CandidatePopup(QFrame):
    """It never takes the focus, so the field goes on getting the keys."""

    chosen = Signal(int)  # a place on the page
    turned = Signal(int)  # by so many pages

    def __init__(self, window: QWidget) -> None:
        super().__init__(window, Qt.WindowType.ToolTip | Qt.WindowType.WindowDoesNotAcceptFocus)
        self.setAttribute(Qt.WidgetAttribute.WA_ShowWithoutActivating)
        self.setAccessibleName(self.tr("Candidates"))
        self.setStyleSheet(_STYLE)
        self._row = QBoxLayout(QBoxLayout.Direction.LeftToRight, self)
        self._row.setContentsMargins(2, 2, 2, 2)
        self._row.setSpacing(0)
        self._row.setSizeConstraint(QBoxLayout.SizeConstraint.SetFixedSize)
        self.buttons = [self._button("", self.chosen, place) for place in range(PAGE)]
        self.previous, self.next = self._button("‹", self.turned, -1), self._button("›", self.turned, 1)
        self.previous.setAccessibleName(self.tr("Previous candidates"))
        self.next.setAccessibleName(self.tr("More candidates"))
        for button in self.buttons:
            button.setCheckable(True)

    def _button(self, text: str, signal: SignalInstance, value: int) -> QPushButton:
        button = QPushButton(text, self)
        button.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        button.clicked.connect(lambda: signal.emit(value))
        self._row.addWidget(button)
        return button

    def prepare(self, field: QWidget) -> None:
        """Do the slow part of the first showing: style, fonts and the native window."""
        if not self.isVisible():
            self.setFont(field.font())
            self.grab()
            self.winId()

    def present(self, composer: Composer, field: QWidget, cursor: QRect) -> None:
        candidates, page = composer.candidates, composer.page
        direction = QBoxLayout.Direction
        self._row.setDirection(direction.LeftToRight if composer.numbered else direction.TopToBottom)
        for number, button in enumerate(self.buttons):
            button.setVisible(number < len(page))
            if number < len(page):
                button.setFont(field.font())
                button.setText(f"{number + 1} " * composer.numbered + candidates[page[number]])
                button.setChecked(page[number] == composer.highlighted)
        for button, enabled in ((self.previous, page.start > 0), (self.next, page.stop < len(candidates))):
            button.setVisible(len(candidates) > PAGE)
            button.setEnabled(enabled)
        self._row.activate()
        screen = field.screen().availableGeometry()
        left = max(screen.left(), min(cursor.left(), screen.right() - self.width()))
        fits_below = cursor.bottom() + self.height() < screen.bottom()
        self.move(QPoint(left, cursor.bottom() + 2 if fits_below else cursor.top() - self.height()))
        self.show()
