"""Print, or save a PDF or Word file. Every way out passes the list of doubtful keys."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from PySide6.QtCore import QObject, QRectF, QSizeF, Qt
from PySide6.QtGui import QPageSize, QPainter
from PySide6.QtPrintSupport import QPrintDialog, QPrinter

from desktop.dialogs.doubts import Doubts
from desktop.dialogs.paths import path_to_save
from desktop.dialogs.pupils import Pupils
from desktop.operations.bench import Bench
from desktop.operations.files import suggested_name
from desktop.panels.page import PagePanel
from desktop.panels.preview import page_picture
from desktop.workers import Steps, Task, reraise
from engine.errors import GanithaError
from engine.files import write_atomically
from engine.printing import page_count
from engine.printing.pages import PAPER_SIZES
from engine.worksheets import Worksheet
from engine.worksheets.exporting import WRITERS, copies_of

_DOTS = 300  # to the inch


@dataclass(frozen=True)
class _Job:
    """A sheet whose keys can all be trusted, and the copies wanted of it."""

    sheet: Worksheet
    versions: int
    pupils: tuple[str, ...]


class Printing(QObject):
    def __init__(self, bench: Bench, page: PagePanel) -> None:
        super().__init__(bench.window)
        self._bench, self._page = bench, page
        self._waiting: tuple[Task, Callable[[_Job], object]] | None = None
        bench.desk.checks.settled.connect(self._settled, Qt.ConnectionType.QueuedConnection)

    def print(self) -> None:
        self._prepare(lambda job: self._make(job, ".pdf", partial(self._send, job)))

    def export_pdf(self) -> None:
        self._prepare(partial(self._export, ".pdf", self.tr("PDF files")))

    def export_word(self) -> None:
        self._prepare(partial(self._export, ".docx", self.tr("Word files")))

    def _prepare(self, then: Callable[[_Job], object]) -> None:
        """The latest edits get their verdicts first, so that only true doubts are listed."""
        if not self._bench.desk.checks.waiting:
            self._resolve(then)
            return
        self._waiting = Task(self, lambda _: None, lambda: None, reraise), then
        self._bench.activity.wait(self.tr("Checking…"), self._waiting[0])
        self._bench.desk.checks.check_now()

    def _settled(self) -> None:
        waiting, self._waiting = self._waiting, None
        if waiting and not waiting[0].cancelled:
            self._bench.activity.cancel()
            self._resolve(waiting[1])

    def _resolve(self, then: Callable[[_Job], object]) -> None:
        bench, copies = self._bench, self._page.copies.value
        if copies == "class" and not bench.desk.bank.pupils():
            Pupils(bench.window, bench.desk.bank).ask()
        pupils = tuple(pupil.name for pupil in bench.desk.bank.pupils()) if copies == "class" else ()
        if (pupils or copies != "class") and (sheet := self._trusted()):
            then(_Job(sheet, self._page.versions.value() if copies == "versions" else 1, pupils))

    def _trusted(self) -> Worksheet | None:
        bench = self._bench
        if not bench.sheet.unresolved:
            return bench.sheet
        if (doubts := Doubts(bench.window, bench.document)).ask():
            if not (sheet := bench.sheet.without(doubts.left_out)).entries:
                raise GanithaError(self.tr("There are no problems left to print."))
            return sheet
        if doubts.to_fix is not None:
            bench.problems.choose(doubts.to_fix, typing=True)
        return None

    def _make(self, job: _Job, suffix: str, then: Callable[[bytes], object]) -> None:
        bench, models = self._bench, self._bench.desk.models

        def work() -> tuple[bytes, list[str]]:
            copies, notes = copies_of(job.sheet, lambda: models.engine, job.versions, job.pupils)
            return WRITERS[suffix](copies, job.sheet.layout), notes

        def made(result: tuple[bytes, list[str]]) -> None:
            bench.notes.tell(result[1])
            then(result[0])

        # A single copy needs no models, and so does not wait for them.
        worker = models if job.versions > 1 or len(job.pupils) > 1 else bench.desk.errands
        bench.activity.run(self.tr("Making the pages…"), worker, work, made)
        bench.activity.leave_running()

    def _export(self, suffix: str, kind: str, job: _Job) -> None:
        bench, name = self._bench, suggested_name(self._bench.document, suffix)
        if not (path := path_to_save(bench.window, bench.desk.preferences, self.tr("Save"), name, kind)):
            return

        def write(data: bytes) -> None:
            write_atomically(path, data)
            bench.say(self.tr("Saved {name}").format(name=path.name))

        self._make(job, suffix, write)

    def _send(self, job: _Job, pdf: bytes) -> None:
        bench, printer, count = self._bench, QPrinter(QPrinter.PrinterMode.HighResolution), page_count(pdf)
        printer.setPageSize(QPageSize(QSizeF(*PAPER_SIZES[job.sheet.layout.paper]), QPageSize.Unit.Point))
        printer.setDocName(job.sheet.layout.shown_title)
        dialog = QPrintDialog(printer, bench.window)
        dialog.setMinMax(1, count)
        chosen = dialog.exec()
        dialog.deleteLater()
        if chosen:
            pages = _chosen_pages(printer, count)
            steps = _printed(pdf, pages, printer, self.tr("The printer did not take the pages."))
            done = partial(bench.say, self.tr("Sent to the printer"))
            bench.activity.stream(
                self.tr("Printing…"), bench.desk.errands, steps, len(pages), lambda _: None, done
            )
            bench.activity.leave_running()


def _chosen_pages(printer: QPrinter, count: int) -> list[int]:
    ranges = printer.pageRanges()
    pages = [index for index in range(count) if ranges.isEmpty() or ranges.contains(index + 1)]
    if printer.pageOrder() == QPrinter.PageOrder.LastPageFirst:
        pages.reverse()
    return pages if printer.supportsMultipleCopies() else pages * printer.copyCount()


def _printed(pdf: bytes, pages: list[int], printer: QPrinter, failure: str) -> Steps[int]:
    """Each page goes as a picture, so the paper matches the preview whatever fonts the printer has."""
    printer.setFullPage(True)  # The PDF has its own margins.
    painter = QPainter()
    if not painter.begin(printer):
        raise GanithaError(failure)
    try:
        paper = printer.paperRect(QPrinter.Unit.DevicePixel)
        for place, index in enumerate(pages):
            if place and not printer.newPage():
                raise GanithaError(failure)
            picture = page_picture(pdf, index, round(8.5 * _DOTS))
            fitted = QSizeF(picture.size()).scaled(paper.size(), Qt.AspectRatioMode.KeepAspectRatio)
            painter.drawImage(QRectF(paper.topLeft(), fitted), picture)
            yield index
    except BaseException:  # Cancel arrives as GeneratorExit.
        printer.abort()
        raise
    finally:
        painter.end()
