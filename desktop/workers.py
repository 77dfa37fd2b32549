"""The threads. Work goes out as a function, and each result comes back through one signal."""

from collections.abc import Callable, Generator
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property, partial
from typing import TYPE_CHECKING, Any, TypeAlias, TypeVar

from PySide6.QtCore import QObject, Qt, Signal
from shiboken6 import isValid

from desktop.loading import load_engine, release_memory

if TYPE_CHECKING:
    from engine.core import Engine

T = TypeVar("T")
Steps: TypeAlias = Generator[T, None, None]


def reraise(error: Exception) -> None:
    """Hand an error to the application's hook."""
    raise error


@dataclass(eq=False)
class Task:
    """Once it is cancelled, or its owner is gone, none of its functions is called."""

    owner: QObject
    each: Callable[[Any], object]
    done: Callable[[], object]
    failed: Callable[[Exception], object]
    cancelled: bool = False

    def cancel(self) -> None:
        self.cancelled = True


class Worker(QObject):
    """One thread. Tasks take turns a step at a time, so a long one does not hold up a short one."""

    _arrived = Signal(object, object)

    def __init__(self, name: str, parent: QObject) -> None:
        super().__init__(parent)
        self._thread, self._closed = ThreadPoolExecutor(1, name), False
        self._arrived.connect(self._deliver, Qt.ConnectionType.QueuedConnection)

    def run(
        self,
        owner: QObject,
        work: Callable[[], T],
        then: Callable[[T], object] = lambda _: None,
        failed: Callable[[Exception], object] = reraise,
    ) -> Task:
        return self.stream(Task(owner, then, lambda: None, failed), once(work))

    def stream(self, task: Task, steps: Steps[Any]) -> Task:
        with suppress(RuntimeError):  # The thread has been closed.
            self._thread.submit(self._step, task, steps)
        return task

    def close(self) -> None:
        """Wait for the step in hand, and drop the rest. A process that exits in mid-step can crash."""
        self._closed = True
        self._thread.shutdown(cancel_futures=True)

    def _step(self, task: Task, steps: Steps[Any]) -> None:
        try:
            if task.cancelled:
                steps.close()
            else:
                self._arrived.emit(task, partial(task.each, next(steps)))
                self.stream(task, steps)
        except StopIteration:
            self._arrived.emit(task, task.done)
            self._tidy()
        except Exception as error:
            self._arrived.emit(task, partial(task.failed, error))

    def _tidy(self) -> None:
        """Runs on the thread, after each task."""

    def _deliver(self, task: Task, call: Callable[[], object]) -> None:
        if not (self._closed or task.cancelled) and isValid(task.owner):
            call()


class ModelWorker(Worker):
    """The thread that owns the models."""

    @cached_property
    def engine(self) -> "Engine":
        """Only for work that runs on this thread: the first use imports torch."""
        return load_engine()

    def _tidy(self) -> None:
        release_memory()


def once(work: Callable[[], T]) -> Steps[T]:
    yield work()
