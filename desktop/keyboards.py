"""The built-in input methods, joined to the window: their indicator, their keyboard and their language."""

from PySide6.QtCore import QObject, Qt
from PySide6.QtGui import QAction, QGuiApplication
from PySide6.QtWidgets import QDockWidget, QLineEdit, QMainWindow, QTextEdit, QWidget

from desktop.desk import Desk
from desktop.typing import Indicator, OnScreenKeyboard, Typing
from desktop.widgets import tool


class Keyboards(QObject):
    def __init__(self, window: QMainWindow, desk: Desk, on_screen: QAction) -> None:
        super().__init__(window)
        self._window, self._preferences, self._on_screen = window, desk.preferences, on_screen
        self._lang = ""
        self.dock: QDockWidget | None = None
        self.typing = Typing(window, desk.folder / "pinyin-choices.json")
        for method in desk.preferences.methods:
            self.typing.set_method(method)
        window.statusBar().addPermanentWidget(Indicator(self.typing))
        window.statusBar().addPermanentWidget(button := tool(on_screen, worded=True))
        button.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        on_screen.toggled.connect(self._show_keyboard)

    @staticmethod
    def of(widget: QWidget) -> "Keyboards | None":
        while parent := widget.parentWidget():
            widget = parent
        return widget.findChild(Keyboards)

    @staticmethod
    def serve(field: QLineEdit | QTextEdit) -> None:
        """Give a field, in the window or in one of its dialogs, the keyboard of its language."""
        if keyboards := Keyboards.of(field):
            keyboards.typing.attach(field)
            keyboards.typing.set_language(field.property("lang") or keyboards._lang)

    def follow(self, lang: str) -> None:
        """The language of fields that name none."""
        self._lang = lang
        self.typing.set_language(lang)

    def commit(self) -> None:
        """Make a half-typed word part of its field, whether this input method holds it or the system's."""
        self.typing.commit()
        QGuiApplication.inputMethod().commit()

    def put_away(self) -> None:
        self.typing.save()
        self._preferences.methods = self.typing.preferred

    def _show_keyboard(self, shown: bool) -> None:
        if not self.dock:
            self.dock = QDockWidget(self._on_screen.iconText())
            self.dock.setTitleBarWidget(QWidget())
            self.dock.toggleViewAction().setVisible(False)
            self.dock.setWidget(OnScreenKeyboard(self.typing))
            self._window.addDockWidget(Qt.DockWidgetArea.BottomDockWidgetArea, self.dock)
        self.dock.setVisible(shown)
