import os

import pytest
from PySide6.QtWidgets import QLineEdit, QPlainTextEdit, QTextEdit, QVBoxLayout, QWidget

from desktop.typing import Typing

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")


@pytest.fixture
def window(qtbot):
    window = QWidget()
    QVBoxLayout(window)
    qtbot.addWidget(window)
    with qtbot.waitActive(window):
        window.show()
        window.activateWindow()
    yield window
    window.close()


@pytest.fixture
def typing(window, tmp_path):
    typing = Typing(window, tmp_path / "settings" / "pinyin.json")
    typing.set_language("si")
    return typing


@pytest.fixture
def add(window):
    def add(widget):
        window.layout().addWidget(widget)
        widget.show()
        return widget

    return add


@pytest.fixture(params=[QLineEdit, QPlainTextEdit, QTextEdit])
def field(request, typing, add):
    field = add(request.param())
    typing.attach(field)
    field.setFocus()
    return field
