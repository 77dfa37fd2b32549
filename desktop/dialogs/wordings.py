"""Wordings that the teacher never wants to see: choosing them, and allowing them again."""

from PySide6.QtWidgets import QWidget

from desktop.dialogs.frame import Dialog
from desktop.widgets import Ticks, label
from engine.problems import Problem
from engine.worksheets.bank import Bank
from engine.worksheets.personal import sentences_of


class Blocking(Dialog):
    def __init__(self, parent: QWidget, bank: Bank, problem: Problem) -> None:
        super().__init__(parent, "", 560, 320)
        self.setWindowTitle(self.tr("Never use this wording"))
        self._bank, self._sentences = bank, sentences_of(problem)
        self.list = Ticks(self.tr("Sentences"))
        hint = label(
            self.tr(
                "Tick the sentences that read badly. They will not be used again with any names or numbers."
            )
        )
        block = self.list.button(self.tr("Never use"), self._block, "primary")
        self.list.offer(self._sentences)
        self.fill(hint, self.list, buttons=(None, self.cancel_button(), block))

    def _block(self) -> None:
        self._bank.block({wording: self._sentences[wording] for wording in self.list.ticked})
        self.accept()


class Blocked(Dialog):
    def __init__(self, parent: QWidget, bank: Bank) -> None:
        super().__init__(parent, "", 560, 400)
        self.setWindowTitle(self.tr("Wordings never to use"))
        self._bank, self.list = bank, Ticks(self.tr("Sentences"))
        hint = label(
            self.tr(
                "Sentences like these are not used. To add one, choose a problem and then “Never use this wording”."
            )
        )
        allow = self.list.button(self.tr("Allow again"), self._allow)
        self.list.offer(bank.blocked())
        self.fill(hint, self.list, buttons=(allow, None, self.close_button()))

    def _allow(self) -> None:
        self._bank.unblock(self.list.ticked)
        self.list.offer(self._bank.blocked())
