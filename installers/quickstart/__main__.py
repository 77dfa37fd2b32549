"""Draw each language's page, around a picture of the real window, into resources/quickstart.

QT_QPA_PLATFORM=offscreen python -m installers.quickstart
"""

import tempfile
from collections.abc import Callable
from html import escape
from pathlib import Path

from PySide6.QtCore import QEventLoop, QMarginsF, QPoint, QRectF, Qt, QTimer
from PySide6.QtGui import QColor, QFont, QImage, QPageSize, QPainter, QPdfWriter, QTextDocument
from PySide6.QtWidgets import QApplication, QToolButton

from desktop import theme
from desktop.application import Application, prepare
from desktop.dialogs.help import QUICK_STARTS
from engine.languages import CODES
from engine.printing.fonts import FAMILIES
from engine.printing.words import sheet_words
from engine.request import Request
from resources import read_yaml

_WINDOW = (1240, 700)
_WIDTH, _HEIGHT, _MARGIN = 794, 1123, 46  # A4, at 96 dots to the inch
_MARK = QColor("#c2410c")


def _wait(done: Callable[[], object]) -> None:
    loop = QEventLoop()
    while True:
        QTimer.singleShot(1000, loop.quit)  # long enough for the preview to follow
        finished = done()
        loop.exec()
        if finished:
            return


def _screenshot(application: Application, lang: str) -> tuple[QImage, list[QPoint]]:
    """The window with a sheet in it, and the place in it of each step."""
    application.window.commands.interface_chosen.emit(lang)
    window = application.window
    window.showNormal()
    window.resize(*_WINDOW)
    window.asking.show_request(Request(lang, grade=2, count=6, seed=4))
    window.asking.more.heading.setChecked(False)
    window.asking.generate.setFocus()
    window.commands.generate.trigger()
    _wait(lambda: not window.activity.busy)
    window.problems.choose(window.document.sheet.entries[1].id)
    _wait(lambda: window.page.pages.pictures)
    buttons = window.findChildren(QToolButton)
    globe = next(each for each in buttons if each.defaultAction() == window.commands.interfaces.menuAction())
    corners = [window.asking.lang, window.asking.generate, window.problems, window.page.print]
    places = [each.mapTo(window, QPoint(each.width() - 24, min(each.height() // 2, 24))) for each in corners]
    return window.grab().toImage(), [*places, globe.mapTo(window, QPoint(-26, globe.height() // 2))]


def _mark(painter: QPainter, number: int, x: float, y: float) -> None:
    circle, font = QRectF(x - 11, y - 11, 22, 22), QFont(FAMILIES["latin"])
    font.setPixelSize(14)
    painter.setFont(font)
    painter.setPen(QColor("white"))
    painter.setBrush(_MARK)
    painter.drawEllipse(circle)
    painter.drawText(circle, Qt.AlignmentFlag.AlignCenter, str(number))


def _write(painter: QPainter, lang: str, html: str, size: int, x: float, y: float) -> float:
    """Gives where the text ends."""
    font, text = QFont([FAMILIES[sheet_words(lang).font], *FAMILIES.values()]), QTextDocument()
    font.setPixelSize(size)
    font.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    text.setDefaultFont(font)
    text.setUseDesignMetrics(True)
    text.setDocumentMargin(0)
    text.setHtml(html)
    text.setTextWidth(_WIDTH - _MARGIN - x)
    painter.save()
    painter.translate(x, y)
    text.drawContents(painter)
    painter.restore()
    return y + text.size().height()


def _page(lang: str, picture: QImage, places: list[QPoint]) -> None:
    words = read_yaml(Path(__file__).with_name(f"{lang}.yaml"))
    pdf = QPdfWriter(str(QUICK_STARTS / f"{lang}.pdf"))
    pdf.setPageSize(QPageSize(QPageSize.PageSizeId.A4))
    pdf.setPageMargins(QMarginsF())
    pdf.setResolution(96)
    pdf.setTitle(f"Ganitha: {words['title']}")
    with QPainter(pdf) as painter:
        painter.setRenderHint(QPainter.RenderHint.LosslessImageRendering)
        painter.drawImage(QRectF(_MARGIN, _MARGIN, 40, 40), theme.icon("ganitha").pixmap(160).toImage())
        _write(painter, lang, f"Ganitha: {escape(words['title'])}", 28, _MARGIN + 52, _MARGIN)
        y = _write(painter, lang, escape(words["lead"]), 14, _MARGIN, _MARGIN + 50) + 12
        scale = (_WIDTH - 2 * _MARGIN) / _WINDOW[0]
        frame = QRectF(_MARGIN, y, scale * _WINDOW[0], scale * _WINDOW[1])
        painter.drawImage(frame, picture)
        painter.setPen(QColor(theme.LIGHT.quiet))
        painter.drawRect(frame)
        y = frame.bottom() + 16
        for number, (step, place) in enumerate(zip(words["steps"], places, strict=True), 1):
            _mark(painter, number, frame.left() + scale * place.x(), frame.top() + scale * place.y())
            _mark(painter, number, _MARGIN + 11, y + 10)
            y = _write(painter, lang, escape(step), 14, _MARGIN + 32, y) + 8
        for heading, text in words["sections"].items():
            coloured = f"<span style='color: {theme.LIGHT.accent}'>{escape(heading)}</span>"
            y = _write(painter, lang, coloured, 15, _MARGIN, y + 8)
            y = _write(painter, lang, escape(text), 13, _MARGIN, y + 1)
    if y > _HEIGHT - _MARGIN:
        raise SystemExit(f"The words of {lang} do not fit on one page.")


def main() -> None:
    prepare(qt := QApplication([]))
    theme.paint(qt, Qt.ColorScheme.Light)
    with tempfile.TemporaryDirectory() as folder:
        application = Application(Path(folder))
        application.start()
        for lang in CODES:
            _page(lang, *_screenshot(application, lang))
        application.desk.close()


if __name__ == "__main__":
    main()
