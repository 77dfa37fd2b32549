"""The one long job that may be under way, with its progress and its Cancel button."""

from collections.abc import Callable
from typing import TypeVar

from PySide6.QtCore import QTimer, Signal
from PySide6.QtWidgets import QProgressBar, QWidget

from desktop.widgets import button, label, row
from desktop.workers import Steps, Task, Worker, once

T = TypeVar("T")
_GATHERING = 40  # milliseconds; results that come in a burst are shown together


class Activity(QWidget):
    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._task: Task | None = None
        self._reads_only = False
        self._flush: Callable[[], None] = lambda: None
        self._gathering = QTimer(self, singleShot=True, interval=_GATHERING)
        self._gathering.timeout.connect(lambda: self._flush())
        self.caption, self.bar = label(wrap=False), QProgressBar(textVisible=False)
        self.cancel_button = button(self.tr("Cancel"), self.cancel)
        self.setLayout(row(self.caption, self.bar, self.cancel_button, spacing=10))
        self.hide()

    @property
    def busy(self) -> bool:
        return self._task is not None

    def run(self, caption: str, worker: Worker, work: Callable[[], T], then: Callable[[T], object]) -> None:
        results: list[T] = []
        self.stream(caption, worker, once(work), 0, results.extend, lambda: then(results[0]))

    def stream(
        self,
        caption: str,
        worker: Worker,
        steps: Steps[T],
        total: int,
        some: Callable[[list[T]], object],
        done: Callable[[], object],
    ) -> None:
        """`some` is given the results as they come."""
        gathered: list[T] = []

        def arrive(result: T) -> None:
            gathered.append(result)
            if not self._gathering.isActive():
                self._gathering.start()

        def flush() -> None:
            results, gathered[:] = list(gathered), []
            if results:
                self.bar.setMaximum(total)
                self.bar.setValue(max(self.bar.value(), 0) + len(results))
                some(results)

        def finish() -> None:
            flush()
            self.cancel()
            done()

        def fail(error: Exception) -> None:
            flush()
            self.cancel()
            raise error

        self.wait(caption, worker.stream(Task(self, arrive, finish, fail), steps))
        self._flush = flush

    def wait(self, caption: str, task: Task) -> None:
        """Show a task as under way until `cancel` is called."""
        self.cancel()
        self._task, self._reads_only = task, False
        self.caption.setText(caption)
        self.bar.setAccessibleName(caption)
        self.bar.setRange(0, 0)
        self.bar.reset()
        self.show()
        self.changed.emit()

    def abandon(self) -> None:
        """The sheet has been undone or replaced, so work that would change it must stop."""
        if not self._reads_only:
            self.cancel()

    def leave_running(self) -> None:
        """The job under way has its own copy of the sheet, as printing has, and may outlast an undo."""
        self._reads_only = True

    def cancel(self) -> None:
        if self._task:
            self._task.cancel()
            self._task = None
            self._gathering.stop()
            self.hide()
            self.changed.emit()
