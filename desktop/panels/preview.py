"""The live preview: the real PDF's pages, each drawn when it scrolls into view."""

from dataclasses import replace

from PySide6.QtCore import QRect, Qt, QTimer, Signal
from PySide6.QtGui import QColor, QImage, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QAbstractScrollArea

from desktop.desk import Desk
from desktop.workers import Task
from engine.errors import GanithaError
from engine.printing import Copy, Item, page_count, page_image, pdf_bytes
from engine.printing.pages import PAPER_SIZES
from engine.worksheets import Worksheet
from engine.worksheets.exporting import items_of

_PAUSE = 250  # milliseconds
_MARGIN = 12


def page_picture(pdf: bytes, index: int, width: int) -> QImage:
    page = page_image(pdf, index, width)
    # The conversion also copies the pixels, which QImage would otherwise only borrow.
    borrowed = QImage(page.pixels, page.width, page.height, page.stride, QImage.Format.Format_RGB888)
    return borrowed.convertToFormat(QImage.Format.Format_RGB32)


def _typeset(sheet: Worksheet) -> tuple[bytes, int]:
    if not sheet.entries:  # The heading alone shows what the page will look like.
        pdf = pdf_bytes([Copy((Item(""),))], replace(sheet.layout, key=False))
    else:
        pdf = pdf_bytes([Copy(items_of(sheet))], sheet.layout)
    return pdf, page_count(pdf)


class Pages(QAbstractScrollArea):
    typeset = Signal(str)  # with why the sheet cannot be printed, or ""

    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._desk, self.pdf, self.count = desk, b"", 0
        self._task: Task | None = None
        self.pictures: dict[int, QImage] = {}  # An old picture stays up until its successor is drawn.
        self._asked: set[int] = set()
        self.setAccessibleName(self.tr("Preview of the pages"))
        self.setFrameShape(QAbstractScrollArea.Shape.NoFrame)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self.verticalScrollBar().setSingleStep(30)
        self._pause = QTimer(self, singleShot=True, interval=_PAUSE)
        self._pause.timeout.connect(self._refresh)
        desk.document.changed.connect(self._pause.start)
        self._pause.start()

    def _refresh(self) -> None:
        if self._task:
            self._task.cancel()
        sheet = self._desk.document.sheet
        self._task = self._desk.errands.run(self, lambda: _typeset(sheet), self._show, self._fail)

    def _show(self, typeset: tuple[bytes, int], trouble: str = "") -> None:
        self.pdf, self.count = typeset
        self._measure()
        self.typeset.emit(trouble)

    def _fail(self, error: Exception) -> None:
        if not isinstance(error, GanithaError):
            raise error
        self._show((b"", 0), str(error))

    def _box(self, index: int) -> QRect:
        across, down = PAPER_SIZES[self._desk.document.sheet.layout.paper]
        width = max(self.viewport().width() - _MARGIN, 1)
        height = round(width * down / across)
        return QRect(_MARGIN, _MARGIN + index * (height + _MARGIN), width, height)

    def _measure(self) -> None:
        self._asked = set()
        self.verticalScrollBar().setRange(0, max(self._box(self.count).top() - self.viewport().height(), 0))
        self.verticalScrollBar().setPageStep(self.viewport().height())
        self.viewport().update()

    def _ask_for(self, index: int) -> None:
        pdf, asked = self.pdf, self._asked
        # Drawn at twice the size and scaled down, small print keeps its shape.
        width = round(self._box(index).width() * self.devicePixelRatio())
        asked.add(index)

        def draw() -> QImage | None:
            if asked is not self._asked:  # The sheet or the width has changed since.
                return None
            return page_picture(pdf, index, 2 * width).scaledToWidth(
                width, Qt.TransformationMode.SmoothTransformation
            )

        def keep(picture: QImage | None) -> None:
            if picture is not None:
                self.pictures[index] = picture
                self.viewport().update()

        self._desk.errands.run(self, draw, keep)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._measure()

    def paintEvent(self, event: QPaintEvent) -> None:
        top, pitch = self.verticalScrollBar().value(), self._box(0).height() + _MARGIN
        seen = range(top // pitch, min((top + self.viewport().height()) // pitch + 1, self.count))
        self.pictures = {index: picture for index, picture in self.pictures.items() if index in seen}
        self._asked.intersection_update(seen)
        with QPainter(self.viewport()) as painter:
            for index in seen:
                box = self._box(index).translated(0, -top)
                painter.fillRect(box, QColor("white"))
                if index in self.pictures:
                    painter.drawImage(box, self.pictures[index])
                if index not in self._asked:
                    self._ask_for(index)
