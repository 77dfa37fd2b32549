"""The request's finer controls, which stay folded away."""

import re
from dataclasses import replace

from PySide6.QtGui import QRegularExpressionValidator
from PySide6.QtWidgets import QCheckBox, QWidget

from desktop import fields
from desktop.widgets import Choice, captioned, column
from engine.request import Request


class Controls(QWidget):
    def __init__(self) -> None:
        super().__init__()
        places = {
            "LK": self.tr("Sri Lanka"),
            "IN": self.tr("India"),
            "CN": self.tr("China"),
            "US": self.tr("United States"),
        }
        self.region = Choice(
            self.tr("Money, names and units"), {"": self.tr("Usual for the language")} | places
        )
        levels = {"easy": self.tr("Easy"), "medium": self.tr("Medium"), "hard": self.tr("Hard")}
        self.difficulty = Choice(self.tr("Difficulty"), levels)
        self.limit = fields.sums(self.tr("Largest number"), self.tr("Usual for the grade"))
        self.tables = fields.sums(self.tr("Times tables"), self.tr("Any, or such as 2, 5, 10"))
        carrying = {None: self.tr("Either way"), True: self.tr("Always"), False: self.tr("Never")}
        self.carrying = Choice(self.tr("Carrying and borrowing"), carrying)
        self.irrelevant = QCheckBox(self.tr("Add an unneeded number"))
        self.with_class = QCheckBox(self.tr("Use my pupils' names"))
        self.with_class.setChecked(True)
        self.seed = fields.sums(
            self.tr("Set number, to get the same problems again"), self.tr("New each time")
        )
        for field, pattern in (
            (self.limit, r"[0-9]{0,8}"),
            (self.seed, r"[0-9]{0,9}"),
            (self.tables, r"[0-9,，、 ]{0,40}"),
        ):
            field.setValidator(QRegularExpressionValidator(pattern, field))
        named = map(
            captioned, (self.region, self.difficulty, self.limit, self.tables, self.carrying, self.seed)
        )
        self.setLayout(column(*named, self.irrelevant, self.with_class, spacing=8))

    def applied(self, request: Request) -> Request:
        return replace(
            request,
            region=self.region.value,
            difficulty=self.difficulty.value,
            limit=int(self.limit.text()) if self.limit.text() else None,
            tables=tuple(map(int, re.findall("[0-9]+", self.tables.text()))),
            carrying=self.carrying.value,
            irrelevant=self.irrelevant.isChecked(),
            seed=int(self.seed.text()) if self.seed.text() else None,
        )

    def show_request(self, request: Request) -> None:
        self.region.value, self.difficulty.value = request.region, request.difficulty
        self.limit.setText("" if request.limit is None else str(request.limit))
        self.tables.setText(", ".join(map(str, request.tables)))
        self.carrying.value = request.carrying
        self.irrelevant.setChecked(request.irrelevant)
        self.seed.setText("" if request.seed is None else str(request.seed))

    @property
    def in_use(self) -> bool:
        """Whether any control narrows the numbers. Folded away, it would be forgotten."""
        chosen = self.difficulty.value != Request.difficulty or self.carrying.value is not None
        return (
            chosen
            or self.irrelevant.isChecked()
            or any(f.text() for f in (self.limit, self.tables, self.seed))
        )
