"""Paint the problems. Only the current one is made of widgets, so a long sheet costs no more than a short."""

import math
from functools import lru_cache

from PySide6.QtCore import QPoint, QRect, QRectF, Qt
from PySide6.QtGui import (
    QAbstractTextDocumentLayout,
    QColor,
    QFont,
    QFontMetrics,
    QPainter,
    QPalette,
    QTextDocument,
)

from desktop.theme import colours, icon
from desktop.verdicts import LOOKS, key_text, reasons_text, verdict_word
from engine.worksheets import Entry

# The editor lays itself out by the same measures, so that the words stay put when it opens.
GUTTER, PADDING, TEXT_INSET = 40, 8, 3
_ICON, _FOOTER = 16, 26
_LEFT = GUTTER + TEXT_INSET
_MIDDLE = Qt.AlignmentFlag.AlignVCenter


def story_font(font: QFont) -> QFont:
    larger = QFont(font)
    larger.setPointSizeF(font.pointSizeF() + 1)
    return larger


class Cards:
    def __init__(self, font: QFont) -> None:
        self._font, self._story_font = font, story_font(font)
        self._page = QTextDocument(documentMargin=0, undoRedoEnabled=False)
        self._height = lru_cache(maxsize=4096)(self._set)

    def _set(self, text: str, width: int, story: bool) -> int:
        self._page.setDefaultFont(self._story_font if story else self._font)
        self._page.setTextWidth(width - _LEFT - PADDING - TEXT_INSET)
        self._page.setPlainText(text)
        return math.ceil(self._page.size().height())

    def height(self, entry: Entry, width: int) -> int:
        reasons = self._height(reasons_text(entry), width, False) if entry.reasons else 0
        return self._height(entry.text, width, True) + reasons + _FOOTER + 2 * PADDING + TEXT_INSET

    def paint(self, painter: QPainter, box: QRect, number: int, entry: Entry) -> None:
        ink = colours()
        verdict = QColor(getattr(ink, LOOKS[entry.status]))
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(QColor(ink.line) if entry.resolved else verdict)
        painter.setBrush(QColor(ink.card))
        painter.drawRoundedRect(QRectF(box).adjusted(0.5, 0.5, -0.5, -0.5), 8, 8)
        x, y = box.left() + _LEFT, box.top() + PADDING + TEXT_INSET
        painter.setPen(QColor(ink.quiet))
        painter.setFont(self._story_font)
        painter.drawText(QRect(box.left(), y, GUTTER, _FOOTER), Qt.AlignmentFlag.AlignHCenter, str(number))
        y += self._write(painter, QPoint(x, y), entry.text, box.width(), True, ink.text)
        self._footer(painter, QRect(x, y + 2, box.right() - PADDING - x, _FOOTER), entry, verdict)
        if entry.reasons:
            self._write(painter, QPoint(x, y + _FOOTER), reasons_text(entry), box.width(), False, ink.quiet)

    def _write(self, painter: QPainter, at: QPoint, text: str, width: int, story: bool, colour: str) -> int:
        height, context = self._set(text, width, story), QAbstractTextDocumentLayout.PaintContext()
        context.palette.setColor(QPalette.ColorRole.Text, QColor(colour))
        painter.translate(at)
        self._page.documentLayout().draw(painter, context)
        painter.translate(-at)
        return height

    def _footer(self, painter: QPainter, box: QRect, entry: Entry, verdict: QColor) -> None:
        word, metrics = verdict_word(entry.status), QFontMetrics(self._font)
        top = box.center().y() - _ICON // 2 + 1
        icon(entry.status).paint(painter, box.left(), top, _ICON, _ICON)
        if entry.locked:
            icon("lock").paint(painter, box.right() - _ICON, top, _ICON, _ICON)
        box = box.adjusted(_ICON + 6, 0, -_ICON - 6, 0)
        painter.setFont(self._font)
        painter.setPen(verdict)
        painter.drawText(box, _MIDDLE, word)
        box.setLeft(box.left() + metrics.horizontalAdvance(word) + 16)
        key = metrics.elidedText(key_text(entry.key, entry.lang), Qt.TextElideMode.ElideMiddle, box.width())
        painter.setPen(QColor(colours().quiet))
        painter.drawText(box, _MIDDLE, key)
