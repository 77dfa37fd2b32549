"""The ways to finish the problem that is open, to choose from."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QWidget

from desktop.verdicts import key_text
from desktop.widgets import Choice, button, column, empty, holder, label, row, tool
from engine.finishing.requests import Completion


class Endings(QWidget):
    chosen = Signal(object)

    def __init__(self, finish: QAction) -> None:
        super().__init__()
        titles = {
            "familiar": self.tr("More familiar"),
            "balanced": self.tr("Balanced"),
            "inventive": self.tr("More inventive"),
        }
        self.style_choice = Choice(self.tr("Kind of ending"), titles)
        self.style_choice.setSizeAdjustPolicy(Choice.SizeAdjustPolicy.AdjustToContents)
        self.style_choice.value = "balanced"
        self.note, self.rows = label(look="quiet"), column(spacing=6)
        self._shown: object = None
        self.setLayout(column(row(tool(finish, worded=True), self.style_choice, None), self.note, self.rows))
        self.offer(())

    def offer(self, completions: Sequence[Completion], opening: str = "", note: str = "") -> None:
        """Each is shown from where the opening stops."""
        shown = (completions, opening if completions else "", note)
        if shown == self._shown:  # most key presses change nothing here
            return
        self._shown = shown
        self.note.setText(note or self.tr("Type the start of a problem. Tab adds the next words."))
        self.note.setVisible(bool(note) or not completions)
        empty(self.rows)
        for each in completions:
            use = button(self.tr("Use"), partial(self.chosen.emit, each))
            use.setAccessibleDescription(each.text)
            ending = label("…" + each.text[len(opening) :])
            words = column(ending, label(key_text(each.expression, each.lang), "quiet"), spacing=0)
            line = row(use, words, spacing=10)
            line.setStretchFactor(words, 1)
            self.rows.addWidget(offer := holder(line))
            offer.show()
