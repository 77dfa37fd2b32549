"""A keyboard to click on, which shows the layout in use."""

import unicodedata
from functools import partial

from PySide6.QtCore import QEvent, Qt
from PySide6.QtWidgets import QGridLayout, QPushButton, QSizePolicy, QWidget

from desktop.typing.adapter import KEEPS_WORD, Typing

_ROWS = ("`1234567890-=", "qwertyuiop[]\\", "asdfghjkl;'", "zxcvbnm,./")
_SHIFTED_ROWS = ("~!@#$%^&*()_+", "QWERTYUIOP{}|", 'ASDFGHJKL:"', "ZXCVBNM<>?")
_SHIFTED = dict(zip("".join(_ROWS), "".join(_SHIFTED_ROWS), strict=True))
_INDENTS = (0, 4, 6, 8)  # in columns
_KEY, _WIDTH = 4, 58


class OnScreenKeyboard(QWidget):
    """Its keys take no focus. Shift and Alt hold for one key."""

    def __init__(self, typing: Typing, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._typing = typing
        self.setProperty(KEEPS_WORD, True)
        self._grid = QGridLayout(self)
        self._grid.setSpacing(2)
        self._grid.setContentsMargins(4, 4, 4, 4)
        for column in range(_WIDTH):
            self._grid.setColumnStretch(column, 1)
        self.keys: dict[str, QPushButton] = {}
        for row, keys in enumerate(_ROWS):
            for place, key in enumerate(keys):
                self.keys[key] = self._button(row, _INDENTS[row] + place * _KEY, _KEY)
                self.keys[key].clicked.connect(partial(self._tap, key))
        self.backspace, self.enter = self._button(0, 52, 6), self._button(2, 50, 8)
        self.shift, self.alt, self.space = (
            self._button(3, 0, 8),
            self._button(3, 48, 10),
            self._button(4, 14, 28),
        )
        self.backspace.setAutoRepeat(True)
        self.backspace.clicked.connect(lambda: typing.tap(Qt.Key.Key_Backspace))
        self.enter.clicked.connect(lambda: typing.tap(Qt.Key.Key_Return, "\r"))
        self.space.clicked.connect(lambda: typing.tap(Qt.Key.Key_Space, " "))
        for button in (self.shift, self.alt):
            button.setCheckable(True)
            button.toggled.connect(self._refresh)
        typing.changed.connect(self._refresh)
        self._refresh()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.LanguageChange:
            self._refresh()
        super().changeEvent(event)

    def _button(self, row: int, column: int, width: int) -> QPushButton:
        button = QPushButton(self)
        button.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        button.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        button.setMinimumWidth(8 * width)
        button.setProperty(KEEPS_WORD, True)
        self._grid.addWidget(button, row, column, 1, width)
        return button

    def _strokes(self, key: str) -> str:
        composer = self._typing.composer
        if composer and self.alt.isChecked():
            return composer.with_alt(key)
        return _SHIFTED[key] if self.shift.isChecked() else key

    def _tap(self, key: str) -> None:
        for stroke in self._strokes(key):
            self._typing.tap(Qt.Key(ord(stroke.upper())), stroke)
        self.shift.setChecked(False)
        self.alt.setChecked(False)

    def _refresh(self) -> None:
        composer = self._typing.composer if self._typing.active else None
        self.alt.setEnabled(composer is not None and any(map(composer.with_alt, self.keys)))
        self.alt.setChecked(self.alt.isChecked() and self.alt.isEnabled())
        for key, button in self.keys.items():
            strokes = self._strokes(key)
            legend = composer.legend(strokes) if composer and strokes else strokes
            if legend and unicodedata.category(legend[0]) in ("Mn", "Mc", "Cf"):
                legend = "◌" + legend
            # The Latin key stands above, so that the layout can be learned for the real keyboard.
            above = strokes[:1] if legend != strokes else ""
            button.setText(f"{above}\n{legend}".replace("&", "&&"))
        self.setAccessibleName(self.tr("On-screen keyboard"))
        self.backspace.setText("←")
        self.backspace.setAccessibleName(self.tr("Backspace"))
        self.enter.setText(self.tr("Enter"))
        self.shift.setText(self.tr("Shift"))
        self.alt.setText(self.tr("Alt"))
        self.space.setText(self.tr("Space"))
