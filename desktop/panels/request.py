"""What to make: the left side of the window."""

from collections.abc import Collection
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QTimer, Signal
from PySide6.QtWidgets import QButtonGroup, QPushButton, QWidget

from desktop import fields
from desktop.commands import Commands
from desktop.desk import Desk
from desktop.interface import spoken
from desktop.panels.controls import Controls
from desktop.panels.topics import Topics
from desktop.widgets import (
    ActionButton,
    Choice,
    Count,
    Fold,
    Ticks,
    captioned,
    column,
    holder,
    label,
    language_names,
    row,
    scrolling,
)
from engine.errors import GanithaError
from engine.languages import language
from engine.request import Request
from engine.stories.skills import grades, skills

MOST_PROBLEMS = 500


class RequestPanel(QWidget):
    changed = Signal()  # the language, region or grade, which an empty sheet follows

    def __init__(self, desk: Desk, commands: Commands) -> None:
        super().__init__()
        self.lang = Choice(self.tr("Language of the problems"), language_names())
        self.grades = QButtonGroup(self)
        sources = {
            "grade": self.tr("A mix for the grade"),
            "skills": self.tr("Skills that I choose"),
            "expression": self.tr("A sum that I type"),
        }
        self.source = Choice(self.tr("What to practise"), sources)
        self.skills = Ticks(self.tr("Skills"))
        self.skills.setMinimumHeight(170)
        self.expression = fields.sums(self.tr("Sum"), "a × b + c")
        hint = label(self.tr("Letters become numbers. Numbers that you type are kept."), "quiet")
        self._expression_box = holder(column(self.expression, hint, spacing=2))
        self.topics, self.controls = Topics(desk, self.lang), Controls()
        self.count = Count(self.tr("Number of problems"), 1, MOST_PROBLEMS)
        self.more = Fold(self.tr("More choices"), column(self.controls))
        self.generate = ActionButton(commands.generate, "primary")
        self.generate.setMinimumHeight(42)
        self._lay_out()
        self.show_request(desk.preferences.request)
        self.grades.idClicked.connect(lambda: self._list_skills(self.skills.ticked))
        self.source.currentIndexChanged.connect(self._show_source)
        for signal in (self.grades.idClicked, self.lang.activated, self.controls.region.activated):
            signal.connect(self.changed)
        for field in (self.expression, self.topics.field):
            field.returnPressed.connect(commands.generate.trigger)

    def _lay_out(self) -> None:
        for grade in grades():
            choice = QPushButton(str(grade))
            choice.setCheckable(True)
            choice.setProperty("look", "choice")
            choice.setAccessibleName(self.tr("Grade {grade}").format(grade=grade))
            self.grades.addButton(choice, grade)
        grade_box = holder(row(*self.grades.buttons(), spacing=3))
        grade_box.setAccessibleName(self.tr("Grade"))
        source = column(captioned(self.source), self.skills, self._expression_box)
        parts = (
            captioned(self.lang),
            captioned(grade_box),
            source,
            self.topics,
            captioned(self.count),
            self.more,
        )
        form = scrolling(column(*parts, None, spacing=10, margin=12))
        reveal = partial(
            QTimer.singleShot, 50, form, lambda: form.verticalScrollBar().setValue(self.more.y())
        )
        self.more.heading.clicked.connect(lambda: reveal())  # once the opened fold has been laid out
        form.setMinimumWidth(self.fontMetrics().averageCharWidth() * 42)
        self.setLayout(column(form, column(self.generate, margin=12), spacing=0))

    def basics(self) -> Request:
        """The part of the request that cannot be wrong."""
        return Request(self.lang.value, grade=self.grades.checkedId(), region=self.controls.region.value)

    def request(self) -> Request:
        """Raises `GanithaError` if the choices do not make a request."""
        chosen = self.skills.ticked if self.source.value == "skills" else ()
        typed = self.expression.text().strip() if self.source.value == "expression" else ""
        if self.source.value == "skills" and not chosen:
            raise GanithaError(self.tr("Tick at least one skill."))
        if self.source.value == "expression" and not typed:
            raise GanithaError(self.tr("Type a sum first, such as a + b."))
        request = replace(self.basics(), expression=typed, skills=chosen, topics=self.topics.words)
        return self.controls.applied(replace(request, count=self.count.value()))

    def show_request(self, request: Request) -> None:
        self.lang.value = request.lang
        self.grades.button(request.grade or grades()[0]).setChecked(True)
        self.source.value = "expression" if request.expression else "skills" if request.skills else "grade"
        self._list_skills(request.skills)
        self.expression.setText(request.expression)
        self.topics.field.setText(", ".join(request.topics))
        self.count.setValue(request.count)
        self.controls.show_request(request)
        self.more.heading.setChecked(self.controls.in_use)
        self._show_source()
        self.changed.emit()

    def show_language(self, lang: str, region: str) -> None:
        """New problems should match the sheet that is open."""
        self.lang.value = lang
        self.controls.region.value = "" if region == language(lang).home_region else region

    def _show_source(self) -> None:
        self.skills.setVisible(self.source.value == "skills")
        self._expression_box.setVisible(self.source.value == "expression")

    def _list_skills(self, ticked: Collection[str]) -> None:
        taught = (skill for skill in skills().values() if self.grades.checkedId() in skill.grades)
        self.skills.offer({skill.id: skill.title(spoken()) for skill in taught}, ticked)
