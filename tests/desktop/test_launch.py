"""Whole processes: killed, run twice, and closed in mid-generation."""

import os
import subprocess
import sys
from pathlib import Path

import pytest
from PySide6.QtCore import QLockFile

from engine.request import Request
from engine.worksheets import Entry, open_worksheet, save_worksheet, worksheet_of

# The real entry point. `act` runs once the window is up, and `when` waits without blocking it.
PROGRAM = """
import os, signal, sys
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication
from desktop import application, launch

def die(*_):
    os.kill(os.getpid(), getattr(signal, "SIGKILL", signal.SIGTERM))

def when(ready, then):
    then() if ready() else QTimer.singleShot(10, lambda: when(ready, then))

def type_into_first(window, text):
    window.problems.choose(window.document.sheet.entries[0].id, typing=True)
    window.problems.editor.text.insertPlainText(text)

def read_dialog():
    print(QApplication.activeModalWidget().text.text(), flush=True)
    QApplication.activeModalWidget().done(2)

def act(window):
    {act}

def start(self, path, start=application.Application.start):
    start(self, path)
    QTimer.singleShot(20, lambda: act(self.window))

application.Application.start = start
{before}
sys.exit(launch.main(sys.argv[1:]))
"""


@pytest.fixture
def home(tmp_path):
    (folder := tmp_path / "data").mkdir()
    (folder / "settings.ini").write_text("[General]\ninterface=en\n")
    return folder


@pytest.fixture
def launch(home):
    def launch(act, *arguments, before=""):
        command = [sys.executable, "-c", PROGRAM.format(act=act, before=before), *arguments]
        environment = os.environ | {"GANITHA_HOME": str(home), "QT_QPA_PLATFORM": "offscreen"}
        root = Path(__file__).parents[2]
        return subprocess.run(command, env=environment, cwd=root, capture_output=True, text=True, timeout=90)

    return launch


@pytest.fixture
def file(tmp_path):
    sheet = worksheet_of((), Request("en", grade=2)).adding([Entry("en", "Mala has 9 pens.")])
    save_worksheet(sheet, path := tmp_path / "monday.ganitha")
    return path


REPORT = "d = window.document; print(d.sheet.entries[0].text, d.path, window.isWindowModified(), flush=True); die()"


def test_an_edit_outlasts_a_kill(launch, file):
    killed = launch("type_into_first(window, 'Today '); when(window.desk.recovery.file.exists, die)", file)
    assert killed.returncode != 0
    assert launch(REPORT).stdout.strip() == f"Today Mala has 9 pens. {file} True"


def test_a_kill_in_mid_save_leaves_the_old_file_whole_and_the_edit_recoverable(launch, file):
    save = "lambda: (setattr(os, 'fsync', die), window.commands.save.trigger())"
    killed = launch(
        f"type_into_first(window, 'Today '); when(window.desk.recovery.file.exists, {save})", file
    )
    assert killed.returncode != 0
    assert list(file.parent.glob(".ganitha-*.tmp"))
    assert open_worksheet(file).entries[0].text == "Mala has 9 pens."
    assert launch(REPORT).stdout.startswith("Today Mala")


def test_the_window_is_up_before_torch_and_closes_in_mid_generation(launch, home):
    close = "lambda: (when(QApplication.activeModalWidget, read_dialog), window.close())"
    done = launch(
        "print('torch' in sys.modules); window.asking.count.setValue(500); window.commands.generate.trigger(); "
        f"when(lambda: window.document.sheet.entries, {close})"
    )
    assert (done.returncode, done.stdout) == (0, "False\nDo you want to save this worksheet first?\n")
    assert "Traceback" not in done.stderr
    assert not {"ganitha.log", "unsaved.ganitha", "running.lock"} & {path.name for path in home.iterdir()}


def test_a_second_copy_says_so(launch, home):
    lock = QLockFile(str(home / "running.lock"))
    assert lock.tryLock(0)
    before = (
        "prepare = application.prepare\n"
        "application.prepare = lambda qt: (prepare(qt), when(QApplication.activeModalWidget, read_dialog))"
    )
    second = launch("pass", before=before)
    assert (second.returncode, second.stdout) == (1, "Ganitha is already open. Please use that window.\n")


def test_an_uncaught_error_names_the_log(launch, home):
    done = launch("when(QApplication.activeModalWidget, lambda: (read_dialog(), die())); 1 / 0")
    assert str(home / "ganitha.log") in done.stdout
    assert "ZeroDivisionError" in (home / "ganitha.log").read_text()


def test_a_damaged_file_gets_a_message(launch, file):
    file.write_text("{")
    done = launch("when(QApplication.activeModalWidget, lambda: (read_dialog(), die()))", file)
    assert done.stdout == f"{file} is damaged, or is not a Ganitha worksheet.\n"


def test_a_subcommand_never_loads_qt():
    program = (
        "import sys; from desktop.launch import main; main(['skills']); sys.exit('PySide6' in sys.modules)"
    )
    done = subprocess.run([sys.executable, "-c", program], cwd=Path(__file__).parents[2], capture_output=True)
    assert done.returncode == 0 and b"add-to" in done.stdout
