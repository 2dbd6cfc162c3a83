from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import QObject, Signal, Slot

if TYPE_CHECKING:
    from concurrent.futures import Future, ThreadPoolExecutor


class Workers(QObject):
    """Runs slow jobs off the UI thread, and reports back on it."""

    _finished = Signal(object, object)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._pool: ThreadPoolExecutor | None = None
        self._closed = False
        self._connected = False
        self.running = 0

    def run(self, job: Callable[[], Any], report: Callable[["Future[Any]"], object]) -> None:
        from concurrent.futures import ThreadPoolExecutor

        from PySide6.QtCore import Qt  # Slow to load, so not before the first frame.

        if not self._connected:
            # Queued, or a job that has already ended would report in the middle of its caller.
            self._finished.connect(self._report, Qt.ConnectionType.QueuedConnection)
            self._connected = True
        self._pool = self._pool or ThreadPoolExecutor(max_workers=1)
        self.running += 1
        self._pool.submit(job).add_done_callback(lambda done: self._finished.emit(report, done))

    def wait(self) -> None:
        if self._pool is not None:
            self._pool.shutdown()
            self._pool = None

    def close(self) -> None:
        self._closed = True
        self.wait()

    @Slot(object, object)
    def _report(self, report: Callable[["Future[Any]"], object], done: "Future[Any]") -> None:
        self.running -= 1
        if not self._closed:
            report(done)
