"""The middle of the window: the problems, how they stand, and the ways to add more."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel, QStackedWidget, QToolButton, QWidget

from desktop.commands import Commands
from desktop.document import Document
from desktop.panels.activity import Activity
from desktop.panels.notes import Notes
from desktop.panels.problems import ProblemList
from desktop.theme import icon
from desktop.widgets import column, holder, label, row, tool
from engine.worksheets import Status


class SheetPanel(QWidget):
    def __init__(self, document: Document, commands: Commands) -> None:
        super().__init__()
        self._document = document
        self.problems, self.notes, self.activity = ProblemList(document, commands), Notes(), Activity()
        self.count = label(look="heading", wrap=False)
        self.doubts = QToolButton(toolButtonStyle=Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
        self.doubts.setIcon(icon(Status.UNSURE))
        self.doubts.clicked.connect(self._next_doubt)
        self._stack = QStackedWidget()
        self._stack.addWidget(self._welcome())
        self._stack.addWidget(self.problems)
        heading = holder(row(self.count, None, self.doubts))
        heading.setMinimumHeight(30)
        adding = row(
            *(tool(a, worded=True) for a in (commands.add_more, commands.write, commands.paste)), None
        )
        self.setLayout(layout := column(heading, self.notes, self._stack, self.activity, adding))
        layout.setContentsMargins(12, 6, 4, 6)
        layout.setStretchFactor(self._stack, 1)
        document.changed.connect(self._follow)
        self._follow()

    def _welcome(self) -> QWidget:
        picture = QLabel()
        picture.setPixmap(icon("ganitha").pixmap(64))
        steps = label(self.tr("Pick a grade, press Generate, then press Print."), "heading")
        other = label(self.tr("Or write your own problems, and Ganitha will check them."), "quiet")
        for part in (picture, steps, other):
            part.setAlignment(Qt.AlignmentFlag.AlignCenter)
        return holder(column(None, picture, steps, other, None, spacing=10, margin=24))

    def _follow(self) -> None:
        entries = self._document.sheet.entries
        doubts = sum(entry.status in (Status.MISMATCH, Status.FLAWED, Status.UNSURE) for entry in entries)
        self._stack.setCurrentIndex(bool(entries))
        self.count.setText(self.tr("Problems: {count}").format(count=len(entries)) if entries else "")
        self.doubts.setText(self.tr("To look at: {count}").format(count=doubts))
        self.doubts.setVisible(bool(doubts))

    def _next_doubt(self) -> None:
        doubts, here = self._document.sheet.unresolved, self.problems.currentIndex().row() + 1
        if doubts:
            self.problems.choose(doubts[min(doubts, key=lambda number: (number <= here, number))].id)
