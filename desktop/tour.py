"""`ganitha --tour FOLDER`: use the real window as a teacher would, to try an installation.

The folder gets the pages, a picture of the window in each language, and tour.json. It also stands in for the
data folder, so the teacher's own things are not touched.
"""

import ctypes
import json
import sys
import tempfile
import time
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from PySide6.QtCore import QEventLoop, Qt, QTimer
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QApplication, QDialog, QFileDialog, QLineEdit

from desktop.application import Application, prepare
from desktop.dialogs.help import QuickStart
from desktop.panels.preview import page_picture
from desktop.window import Window
from engine.keyboards import type_keys
from engine.languages import CODES
from engine.request import Request

SHEET = Request("en", grade=4, count=20, seed=7)
_LONG_SHEET = 200
_PATIENCE = 600  # seconds


def _peak_megabytes() -> int:
    if sys.platform == "win32":
        counters = (ctypes.c_size_t * 9)()  # PROCESS_MEMORY_COUNTERS; its second word is the peak working set
        ctypes.windll.psapi.GetProcessMemoryInfo(ctypes.c_void_p(-1), counters, ctypes.sizeof(counters))
        return round(counters[1] / 1e6)
    import resource

    unit = 1 if sys.platform == "darwin" else 1024
    return round(resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * unit / 1e6)


class Tour:
    def __init__(self, data: Path, folder: Path) -> None:
        self._folder, self._errors = folder, list[BaseException]()
        sys.excepthook = lambda _kind, error, _trace: self._errors.append(error)
        self.application = Application(data)

    @property
    def _window(self) -> Window:
        return self.application.window

    def _wait(self, done: Callable[[], object]) -> float:
        began, loop = time.perf_counter(), QEventLoop()
        while not done():
            if self._errors:
                raise self._errors[0]
            if time.perf_counter() - began > _PATIENCE:
                raise TimeoutError("The window did not finish.")
            QTimer.singleShot(20, loop.quit)
            loop.exec()
        return round(time.perf_counter() - began, 2)

    def _do(self, action: Callable[[], object]) -> float:
        action()
        return self._wait(lambda: not self._window.activity.busy and not self._window.desk.checks.waiting)

    def _answered(self, action: QAction, answer: Callable[[QDialog], object]) -> None:
        def look() -> None:
            if isinstance(dialog := QApplication.activeModalWidget(), QDialog):
                try:
                    answer(dialog)
                finally:
                    dialog.close()

        timer = QTimer(interval=50)
        timer.timeout.connect(look)
        timer.start()
        self._do(action.trigger)
        timer.stop()

    def _save(self, action: QAction, name: str) -> None:
        def answer(dialog: QDialog) -> None:
            field = dialog.findChild(QLineEdit, "fileNameEdit")
            if not (isinstance(dialog, QFileDialog) and field):
                raise RuntimeError(f"Saving {name} brought up “{dialog.windowTitle()}”.")
            field.setText(str(path))
            dialog.accept()

        (path := self._folder / name).unlink(missing_ok=True)
        self._answered(action, answer)
        self._wait(path.exists)

    def _generate(self, request: Request) -> float:
        window = self._window
        window.document.load(replace(window.document.sheet, entries=()))
        window.asking.show_request(request)
        seconds = self._do(window.commands.generate.trigger)
        if len(window.document.sheet.entries) < SHEET.count:  # A long sheet may come short, with a note.
            raise RuntimeError(f"{len(window.document.sheet.entries)} of {request.count} problems were made.")
        return seconds

    def _read_help(self, dialog: QDialog) -> None:
        if not isinstance(dialog, QuickStart) or dialog.page.pixmap().isNull():
            raise RuntimeError("Help did not show the quick start.")

    def _use(self, lang: str) -> float:
        self._window.commands.interface_chosen.emit(lang)
        window, commands = self._window, self._window.commands
        seconds = self._generate(replace(SHEET, lang=lang))
        self._save(commands.export_pdf, f"{lang}.pdf")
        self._save(commands.export_word, f"{lang}.docx")
        self._save(commands.save_as, f"{lang}.ganitha")
        page_picture((self._folder / f"{lang}.pdf").read_bytes(), 0, 2550)  # as for a printer
        self._wait(lambda: window.page.pages.pictures)
        window.grab().save(str(self._folder / f"{lang}.png"))
        self._do(commands.renumber_all.trigger)
        window.page.copies.value = "versions"
        window.page.versions.setValue(4)
        self._save(commands.export_pdf, f"{lang}-versions.pdf")
        window.page.copies.setCurrentIndex(0)
        window.problems.choose(window.document.sheet.entries[0].id, typing=True)
        self._do(lambda: window.problems.editor.text.insertPlainText("12 "))
        self._answered(commands.quick_start, self._read_help)
        return seconds

    def take(self) -> dict[str, object]:
        self.application.start()
        self._wait(self._window.windowHandle().isExposed)
        report: dict[str, object] = {
            "platform": QApplication.platformName(),
            "window_before_torch": "torch" not in sys.modules,
            "models_ready_s": self._wait(lambda: self.application.desk.warm),
            "generate_20_s": {lang: self._use(lang) for lang in CODES},
        }
        for method in ("singlish", "tamil-phonetic", "pinyin"):  # Their word lists take memory too.
            type_keys(method, "ma")
        report["generate_200_s"] = self._generate(replace(SHEET, lang=CODES[-1], count=_LONG_SHEET))
        report["generate_200_made"] = len(self._window.document.sheet.entries)
        self._save(self._window.commands.export_pdf, "long.pdf")
        if self._errors:
            raise self._errors[0]
        return report | {"peak_mb": _peak_megabytes()}


def run(folder: Path) -> int:
    folder.mkdir(parents=True, exist_ok=True)
    QApplication.setAttribute(Qt.ApplicationAttribute.AA_DontUseNativeDialogs)
    prepare(QApplication(sys.argv[:1]))
    with tempfile.TemporaryDirectory(dir=folder, ignore_cleanup_errors=True) as data:
        tour = Tour(Path(data), folder)
        try:
            report = json.dumps(tour.take())
        finally:
            sys.excepthook = sys.__excepthook__
            tour.application.desk.close()
    (folder / "tour.json").write_text(report, encoding="utf-8")
    print(report)
    return 0
