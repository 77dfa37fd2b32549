"""My bank: search the kept problems, and put some on the worksheet."""

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QWidget

from desktop import fields
from desktop.dialogs.frame import Dialog
from desktop.dialogs.messages import Message
from desktop.verdicts import key_text, verdict_word
from desktop.widgets import Choice, Ticks, label, language_names, row
from engine.stories.skills import grades
from engine.worksheets import Entry
from engine.worksheets.bank import Bank, Kept

_PAUSE = 200  # milliseconds
_SHOWN = 100


class BankSearch(Dialog):
    def __init__(self, parent: QWidget, bank: Bank, lang: str) -> None:
        super().__init__(parent, "", 760, 540)
        self.setWindowTitle(self.tr("My bank"))
        self._bank = bank
        self._found: dict[int, Kept] = {}
        self.words = fields.line(self.tr("Search"), self.tr("Search"))
        self.lang = Choice(
            self.tr("Language of the problems"), {"": self.tr("All languages")} | language_names()
        )
        self.lang.value = lang
        titles = {grade: self.tr("Grade {grade}").format(grade=grade) for grade in grades()}
        self.grade = Choice(self.tr("Grade"), {0: self.tr("All grades")} | titles)
        self.list, self.hint = Ticks(self.tr("Problems")), label(look="quiet")
        filters = row(self.words, self.lang, self.grade)
        for place, share in enumerate((2, 1, 1)):
            filters.setStretch(place, share)
        remove = self.list.button(self.tr("Remove"), self._discard)
        add = self.list.button(self.tr("Add to the worksheet"), self.accept, "primary")
        self.fill(filters, self.list, self.hint, buttons=(remove, None, self.close_button(), add))
        self._pause = QTimer(self, singleShot=True, interval=_PAUSE)
        self._pause.timeout.connect(self._search)
        for signal in (self.words.textChanged, self.lang.activated, self.grade.activated):
            signal.connect(lambda _: self._pause.start())
        self._search()

    @property
    def chosen(self) -> list[Entry]:
        return [self._found[id].entry for id in self.list.ticked]

    def _search(self) -> None:
        """Ticked problems stay in the list, so that a sheet can be gathered from several searches."""
        found = self._bank.search(self.words.text(), self.lang.value, self.grade.value, _SHOWN)
        ticked = self.list.ticked
        self._found = {id: self._found[id] for id in ticked} | {kept.id: kept for kept in found}
        self.list.offer({id: _title(kept.entry) for id, kept in self._found.items()}, ticked)
        if not found:
            self.hint.setText(
                self.tr("Nothing found. To keep a problem here, choose it and then “Keep in my bank”.")
            )
        elif len(found) == _SHOWN:
            self.hint.setText(
                self.tr("These are the newest {count}. Search to find others.").format(count=_SHOWN)
            )
        else:
            self.hint.setText(self.tr("Problems: {count}").format(count=len(found)))

    def _discard(self) -> None:
        question = self.tr("Remove the ticked problems from your bank? This cannot be undone.")
        if Message(self, question, self.tr("Remove")).ask():
            self._bank.discard(self.list.ticked)
            self.list.offer({})
            self._search()


def _title(entry: Entry) -> str:
    return f"{entry.text}\n{verdict_word(entry.status)} · {key_text(entry.key, entry.lang)}"
