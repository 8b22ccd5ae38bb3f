"""What every process that is spawned to search has in common."""

import multiprocessing
import os
import signal
from collections.abc import Callable
from queue import SimpleQueue
from threading import Thread

# A fork would copy Qt's threads and sockets.
SPAWN = multiprocessing.get_context("spawn")


def follow_parent(tidy: Callable[[], None] = lambda: None) -> None:
    """In the child: end when the parent does, however that comes, and leave Ctrl+C to the parent."""
    parent = multiprocessing.parent_process()
    assert parent is not None
    told: SimpleQueue[None] = SimpleQueue()

    def end() -> None:
        told.get()
        try:
            tidy()
        finally:
            os._exit(0)

    def watch() -> None:
        parent.join()
        told.put(None)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    # `tidy` runs in a thread, so that it may wait for what the signal interrupted.
    signal.signal(signal.SIGTERM, lambda *_: told.put(None))
    for work in (end, watch):
        Thread(target=work, daemon=True).start()


def cores() -> int:
    """Those that this process may use."""
    allowed = getattr(os, "sched_getaffinity", None)
    return len(allowed(0)) if allowed else os.cpu_count() or 1
