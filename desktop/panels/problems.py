"""The list of problems."""

from typing import Any

from PySide6.QtCore import QAbstractListModel, QModelIndex, QPersistentModelIndex, QRect, QSize, Qt, Signal
from PySide6.QtGui import QContextMenuEvent, QGuiApplication, QKeyEvent, QMouseEvent, QPainter, QResizeEvent
from PySide6.QtWidgets import QAbstractItemView, QListView, QStyledItemDelegate, QStyleOptionViewItem

from desktop.commands import Commands
from desktop.document import Document
from desktop.panels.cards import Cards
from desktop.panels.editor import EntryEditor
from desktop.verdicts import key_text, verdict_word
from engine.worksheets import Entry

Index = QModelIndex | QPersistentModelIndex
_GAP = 6
_TOP = QModelIndex()


class ProblemList(QListView):
    moved = Signal()  # another problem is now the current one, or none is

    def __init__(self, document: Document, commands: Commands) -> None:
        super().__init__()
        self._document, self._rows, self.cards = document, _Rows(self), Cards(self.font())
        self._open: int | None = None  # the id of the entry in the editor
        self._editor_height, self._menu = 0, commands.problem_menu
        self.editor = EntryEditor(document, commands, self.viewport())
        self.editor.hide()
        self.setAccessibleName(self.tr("Problems"))
        self.setModel(self._rows)
        self.setItemDelegate(_Delegate(self))
        self.setResizeMode(QListView.ResizeMode.Adjust)
        self.setVerticalScrollMode(QAbstractItemView.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)  # so that the width holds still
        self.setAutoScroll(False)
        self.editor.reshaped.connect(self._fit_editor)
        document.changed.connect(self._follow)
        self._follow()

    @property
    def entries(self) -> tuple[Entry, ...]:
        return self._rows.entries

    @property
    def current(self) -> Entry | None:
        return None if self._open is None else self._document.sheet.entry(self._open)

    def choose(self, id: int, typing: bool = False) -> None:
        if (place := self._document.sheet.place(id)) is not None:
            self.setCurrentIndex(self._rows.index(place))
            self.scrollTo(self.currentIndex())
            if typing:
                self.editor.text.setFocus()

    def height_of(self, entry: Entry) -> int:
        return (
            self._editor_height
            if entry.id == self._open
            else self.cards.height(entry, self.viewport().width())
        )

    def _follow(self) -> None:
        old, new = self.entries, self._document.sheet.entries
        if [entry.id for entry in old] != [entry.id for entry in new]:
            scrolled = self.verticalScrollBar().value()
            self._rows.reset(new)
            if self._open is not None and (place := self._document.sheet.place(self._open)) is not None:
                self.setCurrentIndex(self._rows.index(place))
            self._show_current()
            self.doItemsLayout()
            self.verticalScrollBar().setValue(scrolled)
            return
        self._rows.entries = new
        changed = [entry for before, entry in zip(old, new, strict=True) if before is not entry]
        if any(entry.id != self._open for entry in changed):
            self.scheduleDelayedItemsLayout()
        self._show_current()

    def _show_current(self) -> None:
        place, was = self.currentIndex().row(), self._open
        self._open = self.entries[place].id if place >= 0 else None
        if place >= 0:
            self.editor.show_entry(self.entries[place], place + 1)
        else:
            self.editor.entry = None
        self.editor.setVisible(place >= 0)
        if self._open != was:
            self._fit_editor()
            self.doItemsLayout()
            self.moved.emit()

    def _fit_editor(self) -> None:
        """Only a change of height lays the list out again, so most key presses do not."""
        self.editor.resize(self.viewport().width(), self.editor.height())
        if (height := self.editor.heightForWidth(self.viewport().width())) != self._editor_height:
            seen = self.viewport().rect().contains(self.editor.geometry())
            self._editor_height = height
            self.doItemsLayout()
            if seen and self._open is not None:
                self.scrollTo(self.currentIndex())

    def currentChanged(self, current: Index, previous: Index) -> None:
        super().currentChanged(current, previous)
        if previous.isValid():  # Otherwise the rows were reset, and the same entry is still open.
            self.editor.finish_key()
        self._show_current()

    def updateGeometries(self) -> None:
        super().updateGeometries()
        self.verticalScrollBar().setSingleStep(24)
        if self.currentIndex().isValid():
            top = self.visualRect(self.currentIndex()).top()
            self.editor.setGeometry(0, top, self.viewport().width(), self._editor_height)

    def resizeEvent(self, event: QResizeEvent) -> None:
        """The on-screen keyboard or a note must not push the words being typed out of sight."""
        super().resizeEvent(event)
        self._fit_editor()
        if self.editor.text.hasFocus():
            self.scrollTo(self.currentIndex())

    def mousePressEvent(self, event: QMouseEvent) -> None:
        """One click opens a problem with the caret where the pointer was."""
        index = self.indexAt(point := event.position().toPoint())
        if not index.isValid() or index == self.currentIndex():
            return
        QGuiApplication.inputMethod().commit()  # A half-typed word belongs to the problem that is closing.
        within = point - self.visualRect(index).topLeft()
        self.choose(self.entries[index.row()].id)
        text = self.editor.text
        if text.geometry().contains(within):
            text.setTextCursor(text.cursorForPosition(within - text.pos()))
            text.setFocus()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        """Cards shift when one opens, so a slight drag would open another."""

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        if self.current:
            self._menu.popup(event.globalPos())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.setFocus()
        elif not self.hasFocus():  # The editor's fields pass on the keys that they do not use.
            event.ignore()
        elif event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_F2) and self.current:
            self.editor.text.setFocus()
        else:
            super().keyPressEvent(event)
            self.scrollTo(self.currentIndex())


class _Rows(QAbstractListModel):
    entries: tuple[Entry, ...] = ()

    def reset(self, entries: tuple[Entry, ...]) -> None:
        self.beginResetModel()
        self.entries = entries
        self.endResetModel()

    def rowCount(self, parent: Index = _TOP) -> int:
        return 0 if parent.isValid() else len(self.entries)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        if role != Qt.ItemDataRole.AccessibleTextRole:
            return None
        entry = self.entries[index.row()]
        return (
            f"{index.row() + 1}. {entry.text} {verdict_word(entry.status)}. {key_text(entry.key, entry.lang)}"
        )


class _Delegate(QStyledItemDelegate):
    def __init__(self, view: ProblemList) -> None:
        super().__init__(view)
        self._view = view

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(1, self._view.height_of(self._view.entries[index.row()]) + _GAP)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        if index != self._view.currentIndex():
            box = QRect(0, option.rect.top(), self._view.viewport().width(), option.rect.height() - _GAP)
            painter.save()
            self._view.cards.paint(painter, box, index.row() + 1, self._view.entries[index.row()])
            painter.restore()
