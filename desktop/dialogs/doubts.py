"""Before printing: the problems whose keys are in doubt, to fix, confirm or leave out."""

from functools import partial
from itertools import islice

from PySide6.QtWidgets import QFrame, QLabel, QWidget

from desktop.dialogs.frame import Dialog
from desktop.document import Document
from desktop.theme import icon
from desktop.verdicts import LOOKS, Offer, offer_row, offers, reasons_text, verdict_word
from desktop.widgets import button, column, empty, label, row, scrolling
from engine.worksheets import Entry

_SHOWN = 20  # Others take the place of those that are dealt with.


class Doubts(Dialog):
    """Accepted once none is left. `to_fix` is the id of a problem that the teacher went back to."""

    def __init__(self, parent: QWidget, document: Document) -> None:
        super().__init__(parent, "", 720, 480)
        self.setWindowTitle(self.tr("Some keys are in doubt"))
        self._document = document
        self.left_out: set[int] = set()
        self.to_fix: int | None = None
        self.summary, self._cards = label(), column(spacing=8)
        rest = button(self.tr("Leave them all out"), self._leave_all)
        self.fill(
            self.summary, scrolling(column(self._cards, None)), buttons=(rest, None, self.cancel_button())
        )
        self._list()

    def _waiting(self) -> dict[int, Entry]:
        return {
            n: entry for n, entry in self._document.sheet.unresolved.items() if entry.id not in self.left_out
        }

    def _list(self) -> None:
        if not (waiting := self._waiting()):
            self.accept()
            return
        summary = self.tr(
            "Problems to look at before printing: {count}. Fix each, confirm its key, or leave it out."
        )
        self.summary.setText(summary.format(count=len(waiting)))
        empty(self._cards)
        for number, entry in islice(waiting.items(), _SHOWN):
            self._cards.addWidget(self._card(number, entry))

    def _card(self, number: int, entry: Entry) -> QFrame:
        mark, verdict = QLabel(), label(verdict_word(entry.status), LOOKS[entry.status], wrap=False)
        mark.setPixmap(icon(entry.status).pixmap(16))
        fix = button(self.tr("Fix"), partial(self._fix, entry.id))
        leave = button(self.tr("Leave out"), partial(self._leave, entry.id))
        reasons = [label(reasons_text(entry), "quiet")] if entry.reasons else []
        choices = [offer_row(offer, self._take) for offer in offers(entry)]
        card, text = QFrame(), label(f"{number}. {entry.text}")
        card.setProperty("look", "card")
        card.setLayout(column(row(mark, verdict, None, fix, leave), text, *reasons, *choices, margin=10))
        return card

    def _take(self, offer: Offer) -> None:
        self._document.change_entry(offer.action, offer.result)
        self._list()

    def _fix(self, id: int) -> None:
        self.to_fix = id
        self.reject()

    def _leave(self, id: int) -> None:
        self.left_out.add(id)
        self._list()

    def _leave_all(self) -> None:
        self.left_out |= {entry.id for entry in self._waiting().values()}
        self.accept()
