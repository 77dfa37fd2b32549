"""Whole processes that crash, and what they leave."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

# The real entry point. Any dialog is read out and closed, and the window closes when it is idle.
PROGRAM = """
import sys
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication
from desktop import application, launch

def look():
    if dialog := QApplication.activeModalWidget():
        print(dialog.text.text(), flush=True)
        dialog.accept()
        QTimer.singleShot(10, look)
    else:
        QApplication.exit()

def prepare(qt, prepare=application.prepare):
    prepare(qt)
    application.interface.speak("en")
    QTimer.singleShot(50, look)

application.prepare, application.Desk.warm_up = prepare, lambda self: None
{fault}
sys.exit(launch.main(sys.argv[1:]))
"""


@pytest.fixture
def launch(tmp_path):
    (tmp_path / "settings.ini").write_text("[General]\ninterface=en\n")

    def launch(fault="", *arguments, home=tmp_path):
        variables = {"GANITHA_HOME": str(home), "QT_QPA_PLATFORM": "offscreen", "TMPDIR": str(tmp_path)}
        command = [sys.executable, "-c", PROGRAM.format(fault=fault), *arguments]
        root = Path(__file__).parents[2]
        return subprocess.run(
            command, env=os.environ | variables, cwd=root, capture_output=True, text=True, timeout=90
        )

    return launch


def test_a_native_crash_is_logged_and_told_once_at_the_next_start(launch, tmp_path):
    assert launch("import os; application.Application.start = lambda *_: os.abort()").returncode != 0
    log = tmp_path / "ganitha.log"
    assert launch().stdout == f"Ganitha stopped unexpectedly. The details are in {log}.\n"
    assert "Fatal Python error: Aborted" in log.read_text()
    assert launch().stdout == ""
    assert not (tmp_path / "fault.txt").exists()


def test_a_window_that_cannot_open_names_the_log(launch, tmp_path):
    done = launch("application.Window = lambda desk: 1 / 0")
    assert done.returncode == 70 and str(tmp_path / "ganitha.log") in done.stdout
    assert "ZeroDivisionError" in (tmp_path / "ganitha.log").read_text()


BROKEN_COMMAND = "from engine.cli import commands; commands.skills = lambda: 1 / 0"


def test_a_command_that_crashes_names_the_log(launch, tmp_path):
    done = launch(BROKEN_COMMAND, "skills")
    assert done.returncode == 70 and str(tmp_path / "ganitha.log") in done.stderr
    assert "in list_skills" in (tmp_path / "ganitha.log").read_text()


def test_with_no_data_folder_the_log_is_a_temporary_file(launch, tmp_path):
    done = launch(BROKEN_COMMAND, "skills", home=tmp_path / "settings.ini/data")
    (spare,) = tmp_path.glob("ganitha-*.log")
    assert str(spare) in done.stderr and "ZeroDivisionError" in spare.read_text()
