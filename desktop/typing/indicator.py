"""A button that shows the method in use, switches it off and on, and offers the language's others."""

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMenu, QToolButton, QWidget

from desktop.typing.adapter import Typing
from engine.keyboards import methods_for
from engine.languages import language


class Indicator(QToolButton):
    """It is disabled for a language that needs no method."""

    def __init__(self, typing: Typing, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._typing = typing
        self._methods = QMenu(self)
        self._methods.triggered.connect(self._picked)
        self.setMenu(self._methods)
        self.setPopupMode(QToolButton.ToolButtonPopupMode.MenuButtonPopup)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCheckable(True)
        self.clicked.connect(typing.action.toggle)
        typing.changed.connect(self._refresh)
        self._refresh()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.LanguageChange:
            self._typing.retranslate()
            self._refresh()
        super().changeEvent(event)

    def _title(self, method: str) -> str:
        return {
            "singlish": self.tr("Singlish"),
            "wijesekara": self.tr("Wijesekara"),
            "tamil-phonetic": self.tr("Phonetic"),
            "tamil99": self.tr("Tamil99"),
            "pinyin": self.tr("Pinyin"),
        }[method]

    def _picked(self, action: QAction) -> None:
        self._typing.set_method(action.data())
        self._typing.action.setChecked(True)

    def _refresh(self) -> None:
        typing = self._typing
        self.setEnabled(bool(typing.method))
        self.setChecked(typing.active)
        self.setText(
            f"{language(typing.lang).name} · {self._title(typing.method)}" if typing.active else "ABC"
        )
        keys = typing.action.shortcut().toString(QKeySequence.SequenceFormat.NativeText)
        self.setToolTip(self.tr("Switch built-in typing off or on ({keys})").format(keys=keys))
        self.setAccessibleName(self.tr("Built-in typing"))
        for action in self._methods.actions():
            self._methods.removeAction(action)
            action.deleteLater()
        for method in methods_for(typing.lang):
            action = self._methods.addAction(self._title(method))
            action.setData(method)
            action.setCheckable(True)
            action.setChecked(method == typing.method)
