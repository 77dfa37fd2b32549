"""Start the window. This is the one file that wires the parts together."""

import logging
import os
import sys
from dataclasses import replace
from pathlib import Path

from PySide6.QtCore import QLockFile, QObject, QTimer
from PySide6.QtWidgets import QApplication

from desktop import interface, theme
from desktop.crashes import watching_native_code
from desktop.desk import Desk
from desktop.dialogs.messages import tell
from desktop.logs import Mishaps, start_log
from desktop.preferences import Preferences
from desktop.window import Window
from engine.errors import GanithaError
from engine.worksheets.home import data_folder

# Qt hands Python's lock to the busy worker at each call, and by default waits 5 ms to have it back.
_SWITCH_INTERVAL = 0.0002


class Application(QObject):
    """The desk, and the window onto it."""

    def __init__(self, folder: Path) -> None:
        super().__init__()
        sys.setswitchinterval(_SWITCH_INTERVAL)
        self.desk = Desk(folder, self)
        interface.speak(self.desk.preferences.interface)
        self.window = self._new_window()

    def start(self, path: Path | None = None) -> None:
        self.window.show_as(self.desk.preferences.geometry)
        self.window.notes.tell(self.desk.opening_notes)
        self.window.files.recover()
        if path:
            QTimer.singleShot(0, self.window, lambda: self.window.files.open(path))
        QTimer.singleShot(100, self.desk, self.desk.warm_up)  # once the window is painted

    def _new_window(self) -> Window:
        window = Window(self.desk)
        window.commands.interface_chosen.connect(self._speak)
        return window

    def _speak(self, lang: str) -> None:
        """Everything that lasts is on the desk, so a new language only needs a new window."""
        old = self.window
        old.put_away()
        preferences = self.desk.preferences
        # Someone who has made nothing yet, and turns the window to Tamil, most likely wants Tamil problems.
        if not self.desk.document.sheet.entries and preferences.request.lang == interface.spoken():
            preferences.request = replace(preferences.request, lang=lang)
        preferences.interface = lang
        interface.speak(lang)
        self.window = self._new_window()
        self.window.show_as(self.desk.preferences.geometry)
        old.hide()
        old.deleteLater()


def prepare(qt: QApplication) -> None:
    qt.setApplicationName("Ganitha")
    qt.setDesktopFileName("ganitha")
    theme.dress(qt)
    interface.speak(interface.system_language())


def run(path: Path | None) -> int:
    # Qt would abort the process.
    if sys.platform == "linux" and not any(map(os.getenv, ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"))):
        print("There is no display for the window. `ganitha --help` lists the commands.", file=sys.stderr)
        return 2
    qt = QApplication(sys.argv[:1])
    prepare(qt)
    try:
        folder = data_folder()
    except GanithaError as error:
        tell(None, str(error))
        return 2
    # Two copies would write over each other's unsaved work. Qt clears the lock of a copy that has died.
    lock = QLockFile(str(folder / "running.lock"))
    lock.setStaleLockTime(0)
    if not lock.tryLock(0) and lock.error() == QLockFile.LockError.LockFailedError:
        interface.speak(Preferences(folder).interface)
        tell(None, QApplication.translate("Application", "Ganitha is already open. Please use that window."))
        return 1
    (mishaps := Mishaps(start_log(folder), qt)).watch()
    with watching_native_code(folder) as crashed:
        try:
            application = Application(folder)
            application.start(path)
        except Exception:
            logging.getLogger(__name__).exception("The window did not open")
            tell(None, mishaps.crash_message())
            return 70
        if crashed:
            mishaps.tell_of_crash()
        status = qt.exec()
        application.desk.close()
    lock.unlock()
    return status
