import os

import pytest
from PySide6.QtCore import QEvent, Qt, QTimer
from PySide6.QtWidgets import QAbstractButton, QApplication, QFileDialog

from desktop import interface
from desktop.application import Application, prepare
from desktop.preferences import Preferences
from desktop.workers import ModelWorker

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
PATIENCE = 60_000


class Teacher:
    """Uses the real window by its buttons and keys."""

    def __init__(self, qtbot, monkeypatch, folder):
        self.qtbot, self.monkeypatch, self.folder = qtbot, monkeypatch, folder
        Preferences(folder).interface = "en"
        self.start()

    def start(self):
        self.application = Application(self.folder)
        self.application.start()
        self.focus()

    def stop(self):
        self.window.activity.cancel()
        self.application.desk.close()
        for part in (self.window, self.application):
            part.deleteLater()
            QApplication.sendPostedEvents(part, QEvent.Type.DeferredDelete)

    @property
    def window(self):
        return self.application.window

    @property
    def entries(self):
        return self.window.document.sheet.entries

    @property
    def editor(self):
        return self.window.problems.editor

    def focus(self):
        self.window.activateWindow()
        self.until(self.window.isActiveWindow)

    def until(self, condition):
        self.qtbot.waitUntil(lambda: bool(condition()), timeout=PATIENCE)

    def settle(self):
        self.until(lambda: not self.window.activity.busy and not self.window.desk.checks.waiting)

    def press(self, text, within=None):
        buttons = (within or self.window).findChildren(QAbstractButton)
        button = next(each for each in buttons if each.isVisible() and each.text() == text)
        assert button.isEnabled()
        self.qtbot.mouseClick(button, Qt.MouseButton.LeftButton)

    def control(self, key):
        self.qtbot.keyClick(
            QApplication.focusWidget() or self.window, key, Qt.KeyboardModifier.ControlModifier
        )

    def generate(self, count=4):
        self.window.asking.count.setValue(count)
        self.window.asking.controls.seed.setText("7")
        self.window.asking.generate.click()
        self.settle()

    def write(self, text):
        self.press("Write my own")
        self.editor.text.insertPlainText(text)
        self.settle()

    def retype(self, old, new):
        self.editor.text.setFocus()
        self.editor.text.moveCursor(self.editor.text.textCursor().MoveOperation.Start)
        assert self.editor.text.find(old)
        self.qtbot.keyClicks(self.editor.text, new)

    def choose_file(self, path):
        for name in ("getOpenFileName", "getSaveFileName"):
            self.monkeypatch.setattr(QFileDialog, name, lambda *_: (str(path), ""))

    def answering(self, action, answer):
        """Trigger an action, and deal with the dialog that it opens. Gives what `answer` gives."""
        results, timer = [], QTimer(interval=10)

        def look():
            if dialog := QApplication.activeModalWidget():
                timer.stop()
                try:
                    results.append(answer(dialog))
                except BaseException:
                    results.append(None)
                    raise
                finally:
                    if dialog.isVisible():
                        dialog.reject()

        timer.timeout.connect(look)
        timer.start()
        action.trigger()
        self.until(lambda: results)
        if self.window.isVisible():
            self.focus()
        return results[0]


@pytest.fixture(scope="session")
def dressed(qapp):
    prepare(qapp)


@pytest.fixture(scope="session")
def shared_engine():
    from engine.core import Engine

    return Engine("cpu")


@pytest.fixture
def teacher(qtbot, dressed, shared_engine, monkeypatch, tmp_path):
    monkeypatch.setattr(ModelWorker, "engine", shared_engine)  # the real models, loaded once
    (folder := tmp_path / "data").mkdir()
    teacher = Teacher(qtbot, monkeypatch, folder)
    yield teacher
    teacher.stop()
    interface.speak("en")
