"""Short ways to make the plain controls and to lay them out."""

from collections.abc import Callable, Collection, Mapping
from typing import Any, TypeVar

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QAction, QMouseEvent, QWheelEvent
from PySide6.QtWidgets import (
    QBoxLayout,
    QComboBox,
    QHBoxLayout,
    QLabel,
    QLayout,
    QListWidget,
    QListWidgetItem,
    QPushButton,
    QScrollArea,
    QSpinBox,
    QToolButton,
    QVBoxLayout,
    QWidget,
)

from desktop.theme import icon
from engine.languages import CODES, language

B = TypeVar("B", bound=QBoxLayout)
Part = QWidget | QLayout | None  # None is space that stretches


def label(text: str = "", look: str = "", wrap: bool = True) -> QLabel:
    """Plain text: a teacher's `<b>` shows as typed."""
    made = QLabel(text, textFormat=Qt.TextFormat.PlainText, wordWrap=wrap)
    made.setProperty("look", look)
    return made


def restyle(widget: QWidget, look: str) -> None:
    if widget.property("look") != look:
        widget.setProperty("look", look)
        widget.style().polish(widget)


def button(text: str, pressed: Callable[[], object], look: str = "") -> QPushButton:
    made = QPushButton(text, autoDefault=False)
    made.setProperty("look", look)
    made.clicked.connect(lambda: pressed())
    return made


class ActionButton(QPushButton):
    """A large button for one of the menus' actions."""

    def __init__(self, action: QAction, look: str = "") -> None:
        super().__init__(action.iconText())
        self.setProperty("look", look)
        self.setToolTip(action.toolTip())
        self.setEnabled(action.isEnabled())
        self.clicked.connect(action.trigger)
        action.enabledChanged.connect(self._enable)
        self._had_focus = False

    def _enable(self, enabled: bool) -> None:
        """Qt would hand the focus to the next button, which a second press of Space would then trigger."""
        if not enabled:
            self._had_focus = self.hasFocus()
            self.clearFocus()
        self.setEnabled(enabled)
        if enabled and self._had_focus and not self.window().focusWidget():
            self.setFocus()


def tool(action: QAction, worded: bool = False) -> QToolButton:
    made, style = QToolButton(), Qt.ToolButtonStyle
    made.setDefaultAction(action)
    made.setAccessibleName(action.iconText())
    made.setToolButtonStyle(style.ToolButtonTextBesideIcon if worded else style.ToolButtonIconOnly)
    made.setPopupMode(QToolButton.ToolButtonPopupMode.InstantPopup)
    return made


class Choice(QComboBox):
    """A list of titles, each standing for a value."""

    def __init__(self, name: str, titles: Mapping[Any, str]) -> None:
        super().__init__(minimumContentsLength=6, maxVisibleItems=16)
        self.setAccessibleName(name)
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self._values = list(titles)
        self.addItems(list(titles.values()))

    @property
    def value(self) -> Any:
        return self._values[self.currentIndex()]

    @value.setter
    def value(self, value: Any) -> None:
        if value in self._values:
            self.setCurrentIndex(self._values.index(value))

    def showPopup(self) -> None:
        self.view().setMinimumWidth(self.view().sizeHintForColumn(0) + 24)
        super().showPopup()

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()  # Scrolling a panel must not change the choices that pass under the pointer.


class Count(QSpinBox):
    def __init__(self, name: str, least: int, most: int) -> None:
        super().__init__(minimum=least, maximum=most)
        self.setAccessibleName(name)

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()


class Ticks(QListWidget):
    """A list with a box to tick for each title. A click anywhere on a row ticks it."""

    any_ticked = Signal(bool)

    def __init__(self, name: str) -> None:
        super().__init__()
        self.setWordWrap(True)
        self.setAccessibleName(name)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setResizeMode(QListWidget.ResizeMode.Adjust)
        self.setVerticalScrollMode(QListWidget.ScrollMode.ScrollPerPixel)
        self.setTextElideMode(Qt.TextElideMode.ElideNone)
        self._values: list[Any] = []
        self.itemChanged.connect(self._count_ticks)

    @property
    def ticked(self) -> tuple[Any, ...]:
        states = (self.item(place).checkState() for place in range(self.count()))
        return tuple(
            v for v, state in zip(self._values, states, strict=True) if state == Qt.CheckState.Checked
        )

    def offer(self, titles: Mapping[Any, str], ticked: Collection[Any] = ()) -> None:
        self.clear()
        self._values = list(titles)
        for value, title in titles.items():
            state = Qt.CheckState.Checked if value in ticked else Qt.CheckState.Unchecked
            item = QListWidgetItem(title)
            item.setCheckState(state)
            self.addItem(item)
        self._count_ticks()

    def button(self, text: str, pressed: Callable[[], object], look: str = "") -> QPushButton:
        """A button that can be pressed only while something is ticked."""
        made = button(text, pressed, look)
        self.any_ticked.connect(made.setEnabled)
        return made

    def _count_ticks(self) -> None:
        self.any_ticked.emit(bool(self.ticked))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        item = self.itemAt(event.position().toPoint())
        was = item and item.checkState()
        super().mouseReleaseEvent(event)
        if item and item.checkState() == was:
            item.setCheckState(
                Qt.CheckState.Unchecked if was == Qt.CheckState.Checked else Qt.CheckState.Checked
            )


class Fold(QWidget):
    """A heading that opens to show more."""

    def __init__(self, title: str, content: QLayout, beside: QWidget | None = None) -> None:
        super().__init__()
        self.content = holder(content)
        self.heading = QToolButton()
        self.heading.setText(title)
        self.heading.setCheckable(True)
        self.heading.setProperty("look", "fold")
        self.heading.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
        self.heading.toggled.connect(self._show)
        self.setLayout(column(row(self.heading, None, beside), self.content))
        self._show(False)

    def _show(self, opened: bool) -> None:
        self.heading.setIcon(icon("chevron-down" if opened else "chevron-right"))
        self.content.setVisible(opened)


def language_names() -> dict[str, str]:
    return {code: language(code).name for code in CODES}


def captioned(control: QWidget) -> QWidget:
    """The control under its accessible name."""
    caption = label(control.accessibleName(), "quiet")
    return holder(column(caption, control, spacing=2))


def row(*parts: Part, spacing: int = 6, margin: int = 0) -> QHBoxLayout:
    return _filled(QHBoxLayout(), parts, spacing, margin)


def column(*parts: Part, spacing: int = 6, margin: int = 0) -> QVBoxLayout:
    return _filled(QVBoxLayout(), parts, spacing, margin)


def holder(layout: QLayout) -> QWidget:
    widget = QWidget()
    widget.setLayout(layout)
    return widget


def scrolling(layout: QLayout) -> QScrollArea:
    area = QScrollArea(widgetResizable=True)
    area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    area.setWidget(holder(layout))
    return area


def empty(layout: QLayout) -> None:
    while item := layout.takeAt(0):
        if widget := item.widget():
            widget.hide()
            widget.deleteLater()


def _filled(layout: B, parts: tuple[Part, ...], spacing: int, margin: int) -> B:
    layout.setSpacing(spacing)
    layout.setContentsMargins(margin, margin, margin, margin)
    for part in parts:
        if part is None:
            layout.addStretch(1)
        elif isinstance(part, QLayout):
            layout.addLayout(part)
        else:
            layout.addWidget(part)
    return layout
