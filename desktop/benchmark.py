"""Measure the real window with the real models, in a data folder of its own.

    python -m desktop.benchmark [--lang si]

It prints seconds, as JSON. With no display, set QT_QPA_PLATFORM=offscreen or use xvfb-run.
"""

import argparse
import json
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from dataclasses import replace
from itertools import cycle, islice, pairwise
from pathlib import Path
from unittest.mock import Mock, patch

from PySide6.QtCore import QEventLoop, Qt, QTimer
from PySide6.QtGui import QAction, QKeyEvent
from PySide6.QtWidgets import QApplication, QFileDialog

from desktop.application import Application, prepare
from desktop.dialogs.bank import BankSearch
from desktop.preferences import Preferences
from desktop.window import Window
from engine.finishing.framing import example_opening
from engine.languages import CODES
from engine.worksheets import Worksheet
from engine.worksheets.entries import new_id

_STARTS, _KEYS, _PREVIEWS = 3, 24, 3
_PATIENCE = 300  # seconds


def _run_until(done: Callable[[], object]) -> tuple[float, float]:
    """Run the event loop. Gives the seconds taken, and the longest gap between ticks of a 2 ms timer."""
    loop, ticks = QEventLoop(), [time.perf_counter()]

    def tick() -> None:
        ticks.append(time.perf_counter())
        if done() or ticks[-1] - ticks[0] > _PATIENCE:
            loop.quit()

    timer = QTimer(interval=2, timerType=Qt.TimerType.PreciseTimer)
    timer.timeout.connect(tick)
    timer.start()
    loop.exec()
    timer.stop()
    if ticks[-1] - ticks[0] > _PATIENCE:
        raise TimeoutError("The window did not finish.")
    return ticks[-1] - ticks[0], max(later - earlier for earlier, later in pairwise(ticks))


def _rest(seconds: float) -> float:
    end = time.perf_counter() + seconds
    return _run_until(lambda: time.perf_counter() > end)[1]


def _opened(folder: Path, lang: str) -> Application:
    qt = QApplication([])
    prepare(qt)
    Preferences(folder).interface = lang
    application = Application(folder)
    application.start()
    _run_until(application.window.windowHandle().isExposed)
    application.window.repaint()
    return application


def _up_time(lang: str) -> float:
    """From starting a new Python to a painted window."""
    began = time.perf_counter()
    command = [sys.executable, "-m", "desktop.benchmark", "--lang", lang, "--only-start"]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as child:
        if not (child.stdout and child.stdout.readline()):
            raise RuntimeError("The window did not open.")
        return time.perf_counter() - began


def _generate(window: Window, count: int) -> dict[str, float]:
    window.document.load(replace(window.document.sheet, entries=()))
    window.asking.count.setValue(count)
    window.commands.generate.trigger()
    first, early = _run_until(lambda: window.document.sheet.entries or not window.activity.busy)
    rest, late = _run_until(lambda: not window.activity.busy)
    return {
        f"Generate {count}: the first": first,
        f"Generate {count}: all": first + rest,
        f"Generate {count}: longest stall": max(early, late, _rest(1)),  # The preview and autosave follow.
    }


def _edit(window: Window, sheet: Worksheet) -> dict[str, float]:
    """Each key is timed until the window is painted. Pauses let the check and the preview run meanwhile."""
    count, field, keys, stalls = len(sheet.entries), window.problems.editor.text, [], []
    window.document.load(sheet)
    window.problems.choose(sheet.entries[count // 2].id, typing=True)
    _rest(1)
    for place in range(_KEYS):
        began = time.perf_counter()
        event = QKeyEvent(QKeyEvent.Type.KeyPress, 0, Qt.KeyboardModifier.NoModifier, "12345 "[place % 6])
        QApplication.sendEvent(field, event)
        QApplication.processEvents()
        keys.append(time.perf_counter() - began)
        stalls.append(_rest(0.8 if place % 12 == 11 else 0.05))
    return {
        f"A key press among {count} (median)": statistics.median(keys),
        f"Editing {count}: longest stall": max(keys + stalls),
        f"Preview of {count} after an edit": statistics.median(_preview(window, n) for n in range(_PREVIEWS)),
    }


def _preview(window: Window, turn: int) -> float:
    """From a change to its page on the screen, with the quarter second that the preview waits for a pause."""
    pages = window.page.pages
    old = pages.pictures.get(0)
    window.page.texts["title"].setText(f"Title {turn}")
    return _run_until(lambda: pages.pictures.get(0) is not old)[0]


def _done(window: Window, action: QAction, path: Path | None = None) -> float:
    """From choosing a command until it and the checks that follow are over. Its file dialog answers `path`."""
    window.document.history.setClean()
    window.desk.models.engine.checker.forget()
    began, answer = time.perf_counter(), Mock(return_value=(str(path), ""))
    with patch.multiple(QFileDialog, getOpenFileName=answer, getSaveFileName=answer):
        action.trigger()
        _run_until(lambda: not window.activity.busy)
    window.desk.checks.check_now()
    _run_until(lambda: not window.desk.checks.waiting)
    return time.perf_counter() - began


def _files(window: Window, sheet: Worksheet, folder: Path) -> dict[str, float]:
    do, count, lang = window.commands, len(sheet.entries), sheet.layout.lang
    window.document.load(sheet)
    (folder / "a.txt").write_text("\n\n".join(entry.text for entry in sheet.entries), encoding="utf-8")
    figures = {
        f"PDF of {count}": _done(window, do.export_pdf, folder / "a.pdf"),
        f".docx of {count}": _done(window, do.export_word, folder / "a.docx"),
        f"Save {count}": _done(window, do.save_as, folder / "a.ganitha"),
        f"Keep {count} in the bank": _done(window, do.keep_all),
    }
    window.page.copies.value = "versions"
    figures[f"2 versions of {count}"] = _done(window, do.export_pdf, folder / "a.pdf")
    window.page.copies.setCurrentIndex(0)
    figures[f"Open {count}"] = _done(window, do.open, folder / "a.ganitha")
    figures[f"Import and check {count}"] = _done(window, do.import_file, folder / "a.txt")
    began, search = time.perf_counter(), BankSearch(window, window.desk.bank, lang)
    search.show()
    search.repaint()
    figures[f"Search a bank of {count}"] = time.perf_counter() - began
    search.close()
    return figures


def _finish(window: Window, lang: str) -> float:
    window.commands.write.trigger()
    window.problems.editor.text.setPlainText(example_opening(lang))
    return _done(window, window.commands.finish)


def measure(folder: Path, lang: str) -> dict[str, float]:
    figures = {"Window up": statistics.median(_up_time(lang) for _ in range(_STARTS))}
    application = _opened(folder, lang)
    window = application.window
    figures["Models ready"], figures["Loading: longest stall"] = _run_until(lambda: application.desk.warm)
    figures |= _generate(window, 20) | _generate(window, 200)
    whole = window.document.sheet
    for count in (20, 200):  # Problems repeat if fewer passed the check.
        sheet = replace(
            whole, entries=tuple(replace(e, id=new_id()) for e in islice(cycle(whole.entries), count))
        )
        figures |= _files(window, sheet, folder) | _edit(window, sheet)
    figures["Finish a problem"] = _finish(window, lang)
    application.desk.close()
    return figures


def main() -> None:
    parser = argparse.ArgumentParser(description="Measure the window.")
    parser.add_argument("--lang", choices=CODES, default=CODES[0])
    parser.add_argument("--only-start", action="store_true", help=argparse.SUPPRESS)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        if options.only_start:
            application = _opened(Path(folder), options.lang)
            print("up", flush=True)
            application.desk.close()
            return
        print(json.dumps(measure(Path(folder), options.lang), indent=2))


if __name__ == "__main__":
    main()
