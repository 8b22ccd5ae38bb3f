"""Qt's event loop for a command without a window."""

import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from types import TracebackType

from PySide6.QtCore import QCoreApplication, QEventLoop, QTimer


class Loop:
    """Runs until `quit`. An exception in a slot, or Ctrl+C, ends it and is raised from `run`."""

    def __init__(self) -> None:
        self._app = QCoreApplication.instance() or QCoreApplication(sys.argv[:1])
        self._loop = QEventLoop()
        self._done = False
        self._error: BaseException | None = None

    def run(self) -> None:
        # Python handles a signal only when Python code runs.
        waker = QTimer(interval=200)
        waker.timeout.connect(lambda: None)
        waker.start()
        with self._catching():
            if not self._done:
                self._loop.exec()
        waker.stop()
        self._done = False
        if (error := self._error) is not None:
            self._error = None
            raise error

    def quit(self) -> None:
        self._done = True
        self._loop.quit()

    def _fail(self, error: BaseException) -> None:
        self._error = self._error or error
        self.quit()

    @contextmanager
    def _catching(self) -> Iterator[None]:
        def hook(_kind: object, error: BaseException, _trace: TracebackType | None) -> None:
            self._fail(error)

        usual_hook, sys.excepthook = sys.excepthook, hook
        usual = {
            each: signal.signal(each, lambda *_: self._fail(KeyboardInterrupt()))
            for each in (signal.SIGINT, signal.SIGTERM)
        }
        try:
            yield
        finally:
            sys.excepthook = usual_hook
            for each, handler in usual.items():
                signal.signal(each, handler)
