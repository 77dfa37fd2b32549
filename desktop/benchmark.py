"""Measure the real window with the real models, in a data folder of its own.

    python -m desktop.benchmark [--lang si] [--json]

With no display, set QT_QPA_PLATFORM=offscreen or use xvfb-run.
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

from PySide6.QtCore import QEventLoop, Qt, QTimer
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication

from desktop.application import Application, prepare
from desktop.preferences import Preferences
from desktop.window import Window
from engine.languages import CODES
from engine.worksheets import Worksheet
from engine.worksheets.entries import new_id

_STARTS, _KEYS, _PREVIEWS = 5, 60, 5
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
        f"generate_{count}_made": len(window.document.sheet.entries),
        f"generate_{count}_first_s": first,
        f"generate_{count}_all_s": first + rest,
        f"generate_{count}_stall_ms": 1000 * max(early, late, _rest(1)),  # The preview and autosave follow.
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
        f"edit_{count}_key_median_ms": 1000 * statistics.median(keys),
        f"edit_{count}_stall_ms": 1000 * max(keys + stalls),
        f"preview_{count}_ms": 1000 * statistics.median(_preview(window, n) for n in range(_PREVIEWS)),
    }


def _preview(window: Window, turn: int) -> float:
    """From a change to its page on the screen, with the quarter second that the preview waits for a pause."""
    pages = window.page.pages
    old = pages.pictures.get(0)
    window.page.texts["title"].setText(f"Title {turn}")
    return _run_until(lambda: pages.pictures.get(0) is not old)[0]


def measure(folder: Path, lang: str) -> dict[str, float]:
    figures = {"window_up_s": statistics.median(_up_time(lang) for _ in range(_STARTS))}
    application = _opened(folder, lang)
    window = application.window
    figures["models_ready_s"], stall = _run_until(lambda: application.desk.warm)
    figures["loading_stall_ms"] = 1000 * stall
    figures |= _generate(window, 20) | _generate(window, 200)
    sheet = window.document.sheet
    for count in (20, 200):  # Problems repeat if fewer passed the check.
        entries = tuple(replace(entry, id=new_id()) for entry in islice(cycle(sheet.entries), count))
        figures |= _edit(window, replace(sheet, entries=entries))
    application.desk.close()
    return figures


def main() -> None:
    parser = argparse.ArgumentParser(description="Measure the window.")
    parser.add_argument("--lang", choices=CODES, default=CODES[0])
    parser.add_argument("--json", action="store_true")
    parser.add_argument("--only-start", action="store_true", help=argparse.SUPPRESS)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        if options.only_start:
            application = _opened(Path(folder), options.lang)
            print("up", flush=True)
            application.desk.close()
            return
        figures = {name: round(value, 2) for name, value in measure(Path(folder), options.lang).items()}
    print(json.dumps(figures) if options.json else "\n".join(f"{n:28}{v:8}" for n, v in figures.items()))


if __name__ == "__main__":
    main()
