"""Finish a problem that the teacher has begun: whole from a list, or a few words at a time with Tab."""

from dataclasses import replace

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent, QTextCursor

from desktop.operations.bench import Bench
from engine.finishing.requests import MAX_OPENING, Completion, OpeningRequest
from engine.worksheets import Entry
from engine.worksheets.editing import edited, finished, is_unfinished

_OFFERED = 4


class Finishing(QObject):
    def __init__(self, bench: Bench) -> None:
        super().__init__(bench.window)
        self._bench, self._editor = bench, bench.problems.editor
        self._endings = self._editor.endings
        self._found: list[Completion] = []
        self._asked: tuple[int, str] | None = None  # the entry and the text that were last sent
        self._endings.chosen.connect(self._use)
        self._editor.text.installEventFilter(self)
        for signal in (bench.document.changed, bench.problems.moved):
            signal.connect(self._follow)

    def finish(self, entry: Entry, stepping: bool = False) -> None:
        bench, style = self._bench, self._endings.style_choice.value
        if len(entry.text) > MAX_OPENING:
            self._endings.offer((), note=self.tr("This is too long to finish."))
            return
        request = OpeningRequest(entry.lang, entry.text, _OFFERED, style, bench.sheet.region)

        def show(found: list[Completion]) -> None:
            self._found, self._asked = found, (entry.id, entry.text)
            self._follow()
            if stepping and (now := bench.problems.current) and (now.id, now.text) == self._asked:
                self._step(now)

        models = bench.desk.models
        bench.activity.run(
            self.tr("Writing and checking…"), models, lambda: models.engine.finish(request), show
        )

    def _fitting(self, entry: Entry | None) -> list[Completion]:
        """Those that still begin with the teacher's text."""
        if not (
            entry and self._asked and self._asked[0] == entry.id and entry.text.startswith(self._asked[1])
        ):
            return []
        return [each for each in self._found if each.text.startswith(entry.text) and each.text != entry.text]

    def _follow(self) -> None:
        entry = self._bench.problems.current
        fitting = self._fitting(entry)
        if entry and not fitting and (entry.id, entry.text) == self._asked:
            note = self.tr(
                "No ending passed the check. Try a plain first sentence: who has how many of what."
            )
            self._endings.offer((), note=note)
        else:
            self._endings.offer(fitting, entry.text if entry else "")
        self._endings.setVisible(bool(fitting or (entry and is_unfinished(entry))))

    def _use(self, completion: Completion) -> None:
        if entry := self._bench.problems.current:
            self._change(finished(entry, completion))

    def _step(self, entry: Entry) -> None:
        for completion in self._fitting(entry)[:1]:
            text = completion.stepped(entry.text)
            self._change(finished(entry, completion) if text == completion.text else edited(entry, text))

    def _change(self, entry: Entry) -> None:
        self._editor.text.setFocus()  # The button that has the focus is about to go.
        self._bench.document.change_entry(self.tr("Finish this problem"), replace(entry, locked=True))
        self._editor.text.moveCursor(QTextCursor.MoveOperation.End)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Tab moves on to the next control as usual, unless the caret ends a text that can go on."""
        if not (
            isinstance(event, QKeyEvent)
            and event.type() == QEvent.Type.KeyPress
            and event.key() == Qt.Key.Key_Tab
            and not event.modifiers()
            and (entry := self._bench.problems.current)
            and self._editor.text.textCursor().atEnd()
        ):
            return False
        if self._fitting(entry):
            self._step(entry)
            return True
        new = bool(entry.text.strip()) and is_unfinished(entry) and (entry.id, entry.text) != self._asked
        if new and not self._bench.activity.busy:
            self.finish(entry, stepping=True)
        return new
