"""Long thinking, done in another process: a thread would hold the interpreter and freeze the table.

One process serves the whole app. The first job starts it, and it ends with the last `Search` that used it.
"""

import atexit
import pickle
import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QCoreApplication, QObject, QProcess, QTimer, Signal

from qianfen_desktop import WORKER_FLAG
from qianfen_desktop.ai.worker import LENGTH
from qianfen_desktop.storage.error_log import error_report, log_error

_PATIENCE = 30_000  # milliseconds, after which a process is taken to have hung
_START = "import sys; sys.path[:] = sys.argv[2:]; from qianfen_desktop.cli import main; main(sys.argv[1:2])"


class Search(QObject):
    """One job at a time. Unless it is cancelled, one of the signals follows after `start` returns."""

    found = Signal(object)
    failed = Signal()  # the job raised, or the process died. The next job gets a new one

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._key = object()
        self.destroyed.connect(partial(_release, self._key))

    @property
    def busy(self) -> bool:
        return _worker is not None and any(job.key is self._key for job in _worker.jobs)

    def start(self, job: Callable[[], object]) -> None:
        """`job` and its result must pickle, and it must not need Qt."""
        global _worker
        self.cancel()
        _worker = _worker or _Worker()
        _worker.add(_Job(self._key, self, pickle.dumps(job)))

    def cancel(self) -> None:
        if _worker is not None:
            _worker.cancel(self._key)


class _Job(NamedTuple):
    key: object  # stands for the search, even while that is being destroyed
    search: Search
    question: bytes


class _Worker(QObject):
    def __init__(self) -> None:
        super().__init__()
        self.jobs: list[_Job] = []
        self.users: set[object] = set()
        self.process: QProcess | None = None
        self._working = False  # on the first job
        self._received = b""
        self._next = QTimer(self, singleShot=True, interval=0)
        self._next.timeout.connect(self._send)
        self._watchdog = QTimer(self, singleShot=True)
        self._watchdog.timeout.connect(self._lose)
        if app := QCoreApplication.instance():
            app.aboutToQuit.connect(self.stop)
        atexit.register(self.stop)

    def add(self, job: _Job) -> None:
        self.users.add(job.key)
        self.jobs.append(job)
        self._next.start()

    def cancel(self, key: object) -> None:
        if self._working and self.jobs[0].key is key:
            # Compiled code cannot be interrupted.
            self._end_process()
            self._next.start()
        self.jobs = [job for job in self.jobs if job.key is not key]

    def stop(self) -> None:
        self.users.clear()
        self.jobs.clear()
        self._end_process()

    def _send(self) -> None:
        if self._working or not self.jobs:
            return
        self._working = True
        self._watchdog.start(_PATIENCE)
        if self.process is None:
            self._start_process()
        if self.process is not None:  # on Windows a failure to start is told at once
            self.process.write(self.jobs[0].question)

    def _start_process(self) -> None:
        self.process = process = QProcess(self)
        process.readyReadStandardOutput.connect(self._read)
        process.finished.connect(self._lose)
        process.errorOccurred.connect(self._lose)
        if not getattr(sys, "frozen", False):
            process.start(sys.executable, ["-P", "-c", _START, WORKER_FLAG, *sys.path])
        elif sys.platform == "win32":
            # Starting the windowed program would show the busy cursor. Qt hides this one's console.
            process.start(str(Path(sys.executable).with_name("qianfen-cli.exe")), [WORKER_FLAG])
        else:
            process.start(sys.executable, [WORKER_FLAG])

    def _read(self) -> None:
        assert self.process is not None
        self._received += bytes(self.process.readAllStandardOutput().data())
        head, body = self._received[: LENGTH.size], self._received[LENGTH.size :]
        if body and len(body) == LENGTH.unpack(head)[0]:
            self._received = b""
            self._finish(*pickle.loads(body))

    def _lose(self) -> None:
        assert self.process is not None
        said = bytes(self.process.readAllStandardError().data()).decode(errors="replace")
        working, error = self._working, f"The search process was lost: {self.process.errorString()}\n{said}"
        self._end_process()
        if working:
            self._finish(None, error)

    def _finish(self, result: object, error: str) -> None:
        self._working = False
        self._watchdog.stop()
        search = self.jobs.pop(0).search
        self._next.start()
        if error:
            log_error(error_report(ChildProcessError(error)))
            search.failed.emit()
        else:
            search.found.emit(result)

    def _end_process(self) -> None:
        process, self.process = self.process, None
        if process is not None:
            self._working, self._received = False, b""
            self._watchdog.stop()
            process.blockSignals(True)
            process.kill()
            process.waitForFinished(1000)
            process.deleteLater()


_worker: _Worker | None = None


def _release(key: object, *_: object) -> None:
    if _worker is not None and key in _worker.users:
        _worker.cancel(key)
        _worker.users.remove(key)
        if not _worker.users:
            _worker.stop()
