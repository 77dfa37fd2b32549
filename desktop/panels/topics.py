"""The topic words, and the question of what an unknown one is."""

import re
from collections.abc import Mapping, Sequence

from PySide6.QtCore import QCoreApplication, QTimer
from PySide6.QtWidgets import QWidget

from desktop import fields
from desktop.desk import Desk
from desktop.widgets import Choice, captioned, column, empty
from desktop.workers import Task
from engine.worksheets.personal import unknown_words

translate = QCoreApplication.translate
_PAUSE = 600  # milliseconds


def kind_titles() -> dict[str, str]:
    return {
        "thing": translate("Kinds", "A thing to count"),
        "food": translate("Kinds", "A food to count"),
        "weighed": translate("Kinds", "Something weighed"),
        "liquid": translate("Kinds", "A liquid"),
        "length": translate("Kinds", "Something measured by length"),
        "animal": translate("Kinds", "An animal"),
        "people": translate("Kinds", "A kind of people"),
        "girl": translate("Kinds", "A girl's name"),
        "boy": translate("Kinds", "A boy's name"),
    }


class Topics(QWidget):
    def __init__(self, desk: Desk, lang: Choice) -> None:
        super().__init__()
        self._desk, self._lang = desk, lang
        self._task: Task | None = None
        self.field = fields.line(self.tr("Topic words, if you like"), self.tr("mango, market"))
        self.questions = column()
        self.setLayout(column(captioned(self.field), self.questions))
        self._pause = QTimer(self, singleShot=True, interval=_PAUSE)
        self._pause.timeout.connect(self.look_up)
        self.field.textChanged.connect(lambda: self._pause.start())
        lang.currentIndexChanged.connect(lambda: self._pause.start())

    @property
    def words(self) -> tuple[str, ...]:
        return tuple(filter(None, map(str.strip, re.split("[,;，、；]", self.field.text()))))

    def look_up(self) -> None:
        if self._task:
            self._task.cancel()
        lang, words = self._lang.value, self.words
        own = self._desk.bank.words(lang)
        # The first look-up reads every lexicon.
        self._task = self._desk.errands.run(
            self, lambda: unknown_words(words, lang), lambda unknown: self._ask(unknown, lang, own)
        )

    def _ask(self, words: Sequence[str], lang: str, own: Mapping[str, str]) -> None:
        empty(self.questions)
        for word in words:
            name = self.tr("What is “{word}”?").format(word=word)
            kinds = Choice(name, {"": self.tr("Choose…")} | kind_titles())
            kinds.value = own.get(word, "")
            kinds.activated.connect(lambda _, word=word, kinds=kinds: self._learn(word, kinds.value, lang))
            self.questions.addWidget(captioned(kinds))

    def _learn(self, word: str, kind: str, lang: str) -> None:
        words = self._desk.bank.words(lang) | {word: kind}
        self._desk.bank.set_words(lang, {word: kind for word, kind in words.items() if kind})
