"""My words: the teacher's additions to a language's lexicon."""

from PySide6.QtWidgets import QWidget

from desktop import fields
from desktop.dialogs.frame import Dialog
from desktop.panels.topics import kind_titles
from desktop.widgets import Choice, Ticks, label, row
from engine.errors import GanithaError
from engine.languages import language
from engine.stories.topics import topic
from engine.worksheets.bank import Bank


class Words(Dialog):
    def __init__(self, parent: QWidget, bank: Bank, lang: str) -> None:
        super().__init__(parent, "", 620, 440)
        self.setWindowTitle(self.tr("My words ({language})").format(language=language(lang).name))
        self._bank, self._lang = bank, lang
        self.word, self.kind = (
            fields.line(self.tr("Word"), self.tr("Word")),
            Choice(self.tr("Kind"), kind_titles()),
        )
        self.list = Ticks(self.windowTitle())
        hint = label(
            self.tr("Say what kind a word is. When you give it as a topic, stories will use it in that way.")
        )
        adding = row(self.word, self.kind, self.main_button(self.tr("Add"), self._add))
        adding.setStretchFactor(self.word, 2)
        adding.setStretchFactor(self.kind, 3)
        remove = self.list.button(self.tr("Remove"), self._remove)
        self.fill(hint, adding, self.list, buttons=(remove, self.indicator(), None, self.close_button()))
        self._show()

    def _show(self) -> None:
        titles = kind_titles()
        self.list.offer(
            {w: f"{w} · {titles.get(kind, kind)}" for w, kind in self._bank.words(self._lang).items()}
        )

    def _add(self) -> None:
        if not self.word.text().strip():
            return
        found = topic(f"{self.word.text()}:{self.kind.value}", language(self._lang), {})
        if found.trouble:
            raise GanithaError(f"“{found.word}” was not used: {found.trouble}.")
        self._bank.set_words(self._lang, self._bank.words(self._lang) | {found.word: self.kind.value})
        self.word.clear()
        self._show()

    def _remove(self) -> None:
        words = self._bank.words(self._lang)
        self._bank.set_words(
            self._lang, {word: words[word] for word in words if word not in self.list.ticked}
        )
        self._show()
