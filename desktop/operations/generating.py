"""Have the models write: a sheet, more problems, another problem, other numbers or another language."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from itertools import count

from PySide6.QtCore import QObject

from desktop.dialogs.wordings import Blocking
from desktop.operations.bench import Bench
from desktop.workers import Steps
from engine.problems import Problem
from engine.request import Request
from engine.worksheets import Entry, Worksheet, entry_of, worksheet_of
from engine.worksheets.exporting import listed
from engine.worksheets.personal import personalised
from engine.worksheets.replacing import replacement
from engine.worksheets.versions import in_language, renumbered


class Generating(QObject):
    def __init__(self, bench: Bench) -> None:
        super().__init__(bench.window)
        self._bench, self._models = bench, bench.desk.models
        self._last = bench.asking.basics()

    def generate(self) -> None:
        """Locked problems keep their places. The others go only when the first new one is ready."""
        bench, request = self._bench, self._personal(self._bench.asking.request())
        locked = {place for place, entry in enumerate(bench.sheet.entries) if entry.locked}
        if len(locked) >= request.count:
            bench.notes.tell_one(
                self.tr("The sheet is full of locked problems. Unlock some, or press “Add more”.")
            )
            return
        places, last, started = (place for place in count() if place not in locked), self._last, False

        def placed(sheet: Worksheet, entries: list[Entry]) -> Worksheet:
            nonlocal started
            if not started:
                sheet = _fitted(sheet.without({e.id for e in sheet.entries if not e.locked}), request, last)
            started = True
            for entry in entries:
                sheet = sheet.adding([entry], next(places))
            return sheet

        self._last = request
        beside = [entry.problem for entry in bench.sheet.entries if entry.problem and entry.locked]
        bench.problems.scrollToTop()
        self._write(self.tr("Generate"), replace(request, count=request.count - len(locked)), beside, placed)

    def fit_blank(self) -> None:
        """An empty sheet shows the heading that the request will get."""
        request = self._bench.asking.basics()
        if not self._bench.sheet.entries:
            self._bench.document.amend(_fitted(self._bench.sheet, request, self._last))
            self._last = request

    def add_more(self) -> None:
        request = self._personal(self._bench.asking.request())
        self._write(self.tr("Add more"), request, self._bench.sheet.problems, Worksheet.adding)

    def replace(self, entry: Entry) -> None:
        request, beside = self._personal(self._bench.asking.request()), self._bench.sheet.problems

        def work() -> dict[int, Entry]:
            found = replacement(entry, request, beside, self._models.engine)
            return {entry.id: found} if found else {}

        none = self.tr("No other problem was found. Try other choices on the left.")
        self._retell(self.tr("Replace"), [entry], work, none)

    def renumber(self, entries: Sequence[Entry]) -> None:
        kept = self.tr("These problems keep their numbers, which cannot safely change: {numbers}.")
        self._retell(self.tr("New numbers"), entries, lambda: renumbered(entries, self._models.engine), kept)

    def block(self, entry: Entry) -> None:
        if entry.problem and Blocking(self._bench.window, self._bench.desk.bank, entry.problem).ask():
            self.replace(entry)

    def translate(self, lang: str) -> None:
        bench, old = self._bench, self._bench.sheet

        def show(carried: Worksheet) -> None:
            sheet = _with(bench.sheet, old.entries, {entry.id: entry for entry in carried.entries})
            bench.document.change(
                self.tr("Same sheet in another language"), replace(sheet, layout=carried.layout)
            )
            bench.document.detach()
            bench.asking.show_language(lang, sheet.region)
            left = listed(number for number, entry in enumerate(sheet.entries, 1) if entry.lang != lang)
            note = self.tr(
                "These problems could not be carried over, so please translate or replace them: {numbers}."
            )
            bench.notes.tell([note.format(numbers=left)] if left else [])

        bench.activity.run(
            self._caption(), self._models, lambda: in_language(old, lang, self._models.engine), show
        )

    def _personal(self, request: Request) -> Request:
        self._bench.desk.preferences.request = request
        return personalised(
            request, self._bench.desk.bank, self._bench.asking.controls.with_class.isChecked()
        )

    def _caption(self) -> str:
        return self.tr("Writing and checking…") if self._bench.desk.warm else self.tr("Getting ready…")

    def _write(
        self,
        name: str,
        request: Request,
        beside: list[Problem],
        place: Callable[[Worksheet, list[Entry]], Worksheet],
    ) -> None:
        bench, run = self._bench, object()
        notes: list[str] = []

        def steps() -> Steps[Problem]:
            generation = self._models.engine.generate(request, beside)
            yield from generation
            notes.extend(generation.notes)

        def show(problems: list[Problem]) -> None:
            bench.activity.caption.setText(self._caption())
            bench.document.change(name, place(bench.sheet, list(map(entry_of, problems))), run)

        bench.notes.hide()
        bench.activity.stream(
            self._caption(), self._models, steps(), request.count, show, lambda: bench.notes.tell(notes)
        )

    def _retell(
        self, name: str, entries: Sequence[Entry], work: Callable[[], dict[int, Entry]], failure: str
    ) -> None:
        bench, asked = self._bench, {entry.id for entry in entries}

        def show(told: dict[int, Entry]) -> None:
            bench.document.change(name, _with(bench.sheet, entries, told))
            left = [n for n, entry in enumerate(bench.sheet.entries, 1) if entry.id in asked - told.keys()]
            bench.notes.tell([failure.format(numbers=listed(left))] if left else [])

        bench.activity.run(self._caption(), self._models, work, show)


def _with(sheet: Worksheet, asked: Sequence[Entry], told: Mapping[int, Entry]) -> Worksheet:
    """A problem that was edited while the models worked keeps the edit."""
    was = {entry.id: entry.question for entry in asked}
    untouched = (entry for entry in sheet.entries if entry.id in told and entry.question == was[entry.id])
    return sheet.swapping({entry.id: replace(told[entry.id], locked=entry.locked) for entry in untouched})


def _fitted(sheet: Worksheet, request: Request, last: Request) -> Worksheet:
    """The sheet follows a new language, region or grade. Paper and text size otherwise stay as they were set."""
    usual, layout = worksheet_of((), request), sheet.layout
    paper = layout.paper if usual.region == sheet.region else usual.layout.paper
    grade = layout.grade if request.grade == last.grade else usual.layout.grade
    return replace(
        sheet, region=usual.region, layout=replace(layout, lang=request.lang, paper=paper, grade=grade)
    )
