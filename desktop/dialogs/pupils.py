"""My class: the pupils' names, for stories and for class sets."""

from PySide6.QtWidgets import QWidget

from desktop import fields
from desktop.dialogs.frame import Dialog
from desktop.widgets import captioned, label, row
from engine.languages.language import Person
from engine.typed import visible
from engine.worksheets.bank import Bank


class Pupils(Dialog):
    def __init__(self, parent: QWidget, bank: Bank) -> None:
        super().__init__(parent, "", 560, 480)
        self.setWindowTitle(self.tr("My class"))
        self._bank = bank
        self.names = {"girl": fields.paragraph(self.tr("Girls")), "boy": fields.paragraph(self.tr("Boys"))}
        for gender, field in self.names.items():
            field.setPlainText("\n".join(pupil.name for pupil in bank.pupils() if pupil.gender == gender))
        hint = self.tr(
            "Type or paste one name on each line. Stories use the names that are written in their own language. "
            "Every pupil can also get a sheet with their name on it."
        )
        save = self.main_button(self.tr("Save"), self._save)
        self.fill(
            label(hint),
            row(*map(captioned, self.names.values())),
            buttons=(self.indicator(), None, self.cancel_button(), save),
        )

    def _save(self) -> None:
        self._bank.set_pupils(
            Person(name, gender)
            for gender, field in self.names.items()
            for name in map(visible, field.toPlainText().splitlines())
            if name
        )
        self.accept()
