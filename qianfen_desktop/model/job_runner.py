"""Long thinking for a live table, done in a `Worker`: a thread would hold the interpreter and freeze it.

One process serves this computer's table, and another whatever must not hold up the AI: the phones' hints,
or the judging coach. The first job starts a process, and it ends with the last runner that used it.
"""

from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QDeadlineTimer, QObject, QTimer, Signal

from qianfen_desktop.ai.worker import Job, Worker, WorkerLostError, lower_priority
from qianfen_desktop.storage.error_log import error_report, log_error

_PATIENCE = 30_000  # milliseconds, after which a process is taken to have hung
# Qt cannot watch such a pipe on Windows, and a thread that waited on it might collect Qt's garbage.
_POLL = 5


class JobRunner(QObject):
    """One job at a time. Unless it is cancelled, one of the signals follows after `start` returns."""

    found = Signal(object)
    failed = Signal()  # the job raised, or the process died. The next job gets a new one

    def __init__(self, parent: QObject, for_guest: bool = False) -> None:
        super().__init__(parent)
        self._key, self._queue = object(), _GUESTS_QUEUE if for_guest else _QUEUE
        self.destroyed.connect(partial(self._queue.release, self._key))

    @property
    def busy(self) -> bool:
        return self._key in self._queue.requests

    def start(self, job: Job[object]) -> None:
        self._queue.add(self._key, _Request(self, job))

    def cancel(self) -> None:
        self._queue.cancel(self._key)


class _Request(NamedTuple):
    runner: JobRunner
    job: Job[object]


class _Queue:
    def __init__(self) -> None:
        # Oldest first. A key stands for its runner, even while that is being destroyed.
        self.requests: dict[object, _Request] = {}
        self._users: set[object] = set()
        self._worker: Worker | None = None
        self._starting = False
        self._running: object = None  # the key
        self._polling = False
        self._deadline = QDeadlineTimer()

    def add(self, key: object, request: _Request) -> None:
        self.cancel(key)
        self._users.add(key)
        self.requests[key] = request
        self._poll_after(0)

    def cancel(self, key: object) -> None:
        self.requests.pop(key, None)
        if key is self._running:
            self.end_worker()  # a search cannot be interrupted

    def release(self, key: object, *_: object) -> None:
        self.cancel(key)
        self._users.discard(key)
        if not self._users:
            self.end_worker()

    def end_worker(self) -> None:
        if self._worker is not None:
            self._worker.stop()
        self._worker = self._running = None

    def _poll_after(self, milliseconds: int) -> None:
        if self.requests and not self._polling:
            self._polling = True
            QTimer.singleShot(milliseconds, self._poll)

    def _poll(self) -> None:
        self._polling = False
        if not self.requests:
            return
        key, (runner, job) = next(iter(self.requests.items()))
        try:
            if not self._is_answered(key, job):
                self._poll_after(_POLL)
                return
            assert self._worker is not None
            tell = partial(runner.found.emit, self._worker.receive())
        except Exception as error:
            log_error(error_report(error))
            self.end_worker()
            tell = partial(runner.failed.emit)
        self._running = None
        del self.requests[key]
        self._poll_after(0)
        tell()

    def _is_answered(self, key: object, job: Job[object]) -> bool:
        """It sends nothing to a process that is still starting, since a full pipe would block the window."""
        if self._worker is None:
            self._worker, self._starting = Worker(lower_priority), True
            self._deadline.setRemainingTime(_PATIENCE)
        if self._starting and self._worker.pipe.poll():
            self._worker.receive()
            self._starting = False
        if not self._starting and self._running is None:
            self._worker.send(job)
            self._running = key
            self._deadline.setRemainingTime(_PATIENCE)
        answered = self._running is not None and self._worker.pipe.poll()
        if not answered and self._deadline.hasExpired():
            raise WorkerLostError("it has hung")
        return answered


_QUEUE, _GUESTS_QUEUE = _Queue(), _Queue()
