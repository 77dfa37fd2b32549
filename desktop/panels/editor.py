"""The current problem, open for editing."""

import math
from dataclasses import replace

from PySide6.QtCore import QEvent, QSignalBlocker, Qt, Signal
from PySide6.QtGui import QTextCursor
from PySide6.QtWidgets import QFrame, QLabel, QWidget

from desktop import fields
from desktop.commands import Commands
from desktop.document import Document
from desktop.keyboards import Keyboards
from desktop.notices import translated
from desktop.panels.cards import GUTTER, PADDING, TEXT_INSET, story_font
from desktop.panels.endings import Endings
from desktop.theme import icon
from desktop.verdicts import LOOKS, Offer, offer_row, offers, outcome, reasons_text, verdict_word
from desktop.widgets import column, empty, label, restyle, row, tool
from engine.errors import GanithaError
from engine.expressions.parser import parse
from engine.expressions.writing import printed_text
from engine.worksheets import Entry, Status
from engine.worksheets.editing import edited, keeping_sentence, rekeyed

_BORDER = 2


class EntryEditor(QFrame):
    reshaped = Signal()

    def __init__(self, document: Document, commands: Commands, parent: QWidget) -> None:
        super().__init__(parent)
        self._document = document
        self.entry: Entry | None = None
        self.number, self.mark, self.verdict = label(look="quiet"), QLabel(), label(wrap=False)
        self.number.setFixedWidth(GUTTER - _BORDER)
        self.number.setContentsMargins(0, TEXT_INSET, _BORDER, 0)
        self.number.setAlignment(Qt.AlignmentFlag.AlignHCenter | Qt.AlignmentFlag.AlignTop)
        self.text = fields.paragraph(self.tr("The problem's text"), self.tr("Type the problem here."), False)
        self.text.document().setDocumentMargin(TEXT_INSET - 1)
        self.text.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        for widget in (self.number, self.text):
            widget.setFont(story_font(parent.font()))
        self.key = fields.sums(self.tr("Key"), self.tr("Type the sum, such as 12 + 5"))
        self.answer, self.reasons, self.sentence = label(wrap=False), label(), label(look="quiet")
        self.choices = column(spacing=4)
        self.endings = Endings(commands.finish)
        self._lay_out(commands)
        self.text.textChanged.connect(self._typed)
        self.text.document().documentLayout().documentSizeChanged.connect(self._fit_text)
        self.key.editingFinished.connect(self.finish_key)

    def _lay_out(self, commands: Commands) -> None:
        standing = row(
            self.mark, self.verdict, label(self.key.accessibleName(), "quiet", False), self.key, self.answer
        )
        standing.insertSpacing(2, 10)
        details = column(self.endings, standing, self.reasons, self.choices, self.sentence, spacing=4)
        details.setContentsMargins(TEXT_INSET, 0, 0, 0)
        worded = (tool(action, worded=True) for action in (commands.replace, commands.renumber))
        tools = row(*worded, None, *map(tool, commands.small_tools), spacing=0)
        layout = row(self.number, column(self.text, details, tools, spacing=4), spacing=0)
        layout.setContentsMargins(0, PADDING - _BORDER, PADDING - _BORDER, PADDING - _BORDER)
        self.setLayout(layout)

    def show_entry(self, entry: Entry, number: int) -> None:
        self.number.setText(str(number))
        old, self.entry = self.entry, entry
        if entry is old:
            return
        self.text.setProperty("lang", entry.lang)
        if self.text.hasFocus() and old and old.lang != entry.lang:
            Keyboards.serve(self.text)
        same = old is not None and old.id == entry.id
        if not same or entry.text != self.text.toPlainText():
            self._show_text(entry.text, self.text.textCursor().position() if same else 0)
        if not (same and self.key.isModified()):  # A verdict must not wipe a key that is being typed.
            self.key.setText(printed_text(entry.key) if entry.key else "")
        self.mark.setPixmap(icon(entry.status).pixmap(16))
        self.verdict.setText(verdict_word(entry.status))
        restyle(self.verdict, LOOKS[entry.status])
        self.answer.setText(outcome(entry.key, entry.lang))
        self._say(reasons_text(entry), "")
        self.sentence.setText(entry.sentence)
        self.sentence.setVisible(bool(entry.sentence) and entry.resolved)
        self._offer(entry)

    def _show_text(self, text: str, position: int) -> None:
        with QSignalBlocker(self.text):
            self.text.setPlainText(text)
            cursor = QTextCursor(self.text.document())
            cursor.setPosition(min(position, self.text.document().characterCount() - 1))
            self.text.setTextCursor(cursor)

    def _say(self, text: str, look: str) -> None:
        self.reasons.setText(text)
        self.reasons.setVisible(bool(text))
        restyle(self.reasons, look)

    def _offer(self, entry: Entry) -> None:
        empty(self.choices)
        found = [] if entry.status == Status.UNCHECKED else offers(entry)
        if entry.resolved and entry.spare_sentence:
            found.append(Offer(entry.spare_sentence, self.tr("Keep on the key"), keeping_sentence(entry)))
        last: QWidget = self.key
        for offer in found:
            self.choices.addWidget(line := offer_row(offer, self._take))
            line.show()
            self.setTabOrder(last, last := line.focusProxy() or line)

    def _take(self, offer: Offer) -> None:
        self.text.setFocus()  # The button that has the focus is about to go.
        self._document.change_entry(offer.action, offer.result)

    def _typed(self) -> None:
        if self.entry and (text := self.text.toPlainText()) != self.entry.text:
            # The teacher's own words must outlast the next press of Generate.
            entry = replace(edited(self.entry, text), locked=True)
            self._document.type(self.tr("Typing"), self._document.sheet.swapping({entry.id: entry}), entry.id)

    def finish_key(self) -> None:
        if not (self.entry and self.key.isModified()):
            return
        try:
            entry = rekeyed(self.entry, parse(self.key.text())) if self.key.text().strip() else self.entry
        except GanithaError as error:
            self._say(translated(str(error)), "bad")
            return
        self.key.setText(printed_text(entry.key) if entry.key else "")
        self._say(reasons_text(entry), "")
        self._document.change_entry(self.tr("Change the key"), entry)

    def _fit_text(self) -> None:
        self.text.setFixedHeight(math.ceil(self.text.document().size().height()) + 2 * self.text.frameWidth())

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.LayoutRequest:
            self.reshaped.emit()
        return super().event(event)
