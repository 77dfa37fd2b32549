"""The printed page: its choices, its preview and the Print button, on the right of the window."""

from dataclasses import replace
from functools import partial
from typing import Any

from PySide6.QtCore import QSignalBlocker
from PySide6.QtWidgets import QCheckBox, QGridLayout, QWidget

from desktop import fields
from desktop.commands import Commands
from desktop.desk import Desk
from desktop.notices import translated
from desktop.panels.preview import Pages
from desktop.theme import icon
from desktop.widgets import ActionButton, Choice, Count, Fold, captioned, column, label, row
from engine.printing.pages import PAPER_SIZES
from engine.printing.words import sheet_words
from engine.stories.skills import grades
from engine.worksheets.exporting import MAX_VERSIONS


class PagePanel(QWidget):
    def __init__(self, desk: Desk, commands: Commands) -> None:
        super().__init__()
        self._document = desk.document
        self.texts = {
            "school": fields.line(self.tr("School")),
            "title": fields.line(self.tr("Title")),
            "instructions": fields.line(self.tr("Instructions")),
        }
        spaces = {"blank": self.tr("Blank"), "ruled": self.tr("Ruled"), "squared": self.tr("Squared")}
        sizes = {grade: self.tr("Grade {grade}").format(grade=grade) for grade in grades()}
        self.choices = {
            "paper": Choice(self.tr("Paper"), {paper: paper for paper in PAPER_SIZES}),
            "grade": Choice(self.tr("Text size"), sizes),
            "space": Choice(self.tr("Working space"), spaces),
            "columns": Choice(self.tr("Columns"), {1: "1", 2: "2"}),
        }
        self.key = QCheckBox(self.tr("Answer key"))
        sets = {
            "one": self.tr("One sheet"),
            "versions": self.tr("Versions A, B, C…"),
            "class": self.tr("A sheet for each pupil"),
        }
        self.copies = Choice(self.tr("What to print"), sets)
        self.versions = Count(self.tr("Number of versions"), 2, MAX_VERSIONS)
        self.pages, self.trouble, self.length = (
            Pages(desk),
            label(look="note"),
            label(look="quiet", wrap=False),
        )
        self.print = ActionButton(commands.print, "primary")
        self.print.setIcon(icon("print"))
        self._lay_out(commands)
        self._follow()
        self._connect()

    def _lay_out(self, commands: Commands) -> None:
        grid = QGridLayout()
        grid.setContentsMargins(0, 0, 0, 4)
        school, title, instructions = map(captioned, self.texts.values())
        for place, part in enumerate((school, title, *map(captioned, self.choices.values()))):
            grid.addWidget(part, place // 2 + (place > 1), place % 2)
            grid.setColumnStretch(place % 2, 1)
        grid.addWidget(instructions, 1, 0, 1, 2)
        self.options = Fold(self.tr("Heading and layout"), grid, beside=self.length)
        pdf = ActionButton(commands.export_pdf)
        for large in (pdf, self.print):
            large.setMinimumHeight(42)
        printing = row(self.copies, self.versions, self.key, spacing=10)
        printing.setStretchFactor(self.copies, 1)
        top, bottom = (
            column(self.options, self.trouble, margin=8),
            column(printing, row(pdf, self.print), margin=12),
        )
        self.setLayout(layout := column(top, self.pages, bottom, spacing=0))
        layout.setStretchFactor(self.pages, 1)
        self.trouble.hide()
        self.versions.hide()

    def _connect(self) -> None:
        for name, field in self.texts.items():
            field.textChanged.connect(partial(self._set, name))
        for name, choice in self.choices.items():
            choice.activated.connect(lambda _, name=name, choice=choice: self._set(name, choice.value))
        self.key.clicked.connect(lambda: self._set("key", self.key.isChecked()))
        self.copies.currentIndexChanged.connect(
            lambda: self.versions.setVisible(self.copies.value == "versions")
        )
        self.pages.typeset.connect(self._typeset)
        self._document.changed.connect(self._follow)

    def _set(self, name: str, value: Any) -> None:
        sheet = self._document.sheet
        changed = replace(sheet, layout=replace(sheet.layout, **{name: value}))
        self._document.type(self.tr("Heading and layout"), changed, name)

    def _follow(self) -> None:
        layout = self._document.sheet.layout
        for name, field in self.texts.items():
            field.setProperty("lang", layout.lang)
            field.setPlaceholderText(getattr(sheet_words(layout.lang), name, ""))
            if field.text() != getattr(layout, name):
                with QSignalBlocker(field):
                    field.setText(getattr(layout, name))
        for name, choice in self.choices.items():
            choice.value = getattr(layout, name)
        self.key.setChecked(layout.key)

    def _typeset(self, trouble: str) -> None:
        self.trouble.setText(translated(trouble))
        self.trouble.setVisible(bool(trouble))
        shown = self.pages.count and self._document.sheet.entries
        self.length.setText(self.tr("Pages: {count}").format(count=self.pages.count) if shown else "")
