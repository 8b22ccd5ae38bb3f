"""Only one copy of the app plays a match at a time."""

import sqlite3
import sys
import zlib
from contextlib import suppress
from pathlib import Path


class InUseError(Exception):
    """Another copy of the app is playing this match."""


class Claim:
    """A lock that the system drops when its process dies. SQLite takes one on every platform."""

    def __init__(self, folder: Path, match_id: str) -> None:
        """Raises InUseError. Where no lock can be made, nothing can be saved either, so none is needed."""
        self._lock: sqlite3.Connection | None = None
        # An id may come from another computer, so it is no file name.
        self._path = folder / f"{zlib.crc32(match_id.encode()):08x}.lock"
        try:
            folder.mkdir(parents=True, exist_ok=True)
            self._lock = sqlite3.connect(self._path, 0.05, isolation_level=None, check_same_thread=False)
            self._lock.execute("PRAGMA journal_mode = OFF")
            self._lock.execute("BEGIN EXCLUSIVE")
        except (OSError, sqlite3.Error) as error:
            self._close()
            if getattr(error, "sqlite_errorcode", None) == sqlite3.SQLITE_BUSY:
                raise InUseError from error

    def release(self) -> None:
        if self._lock is not None:
            # Before the lock goes, so that nobody takes one on a file that is about to vanish.
            # Windows deletes a file only once nobody has it open, which is as safe.
            if sys.platform == "win32":
                self._close()
            with suppress(OSError):
                self._path.unlink()
            self._close()

    def _close(self) -> None:
        if self._lock is not None:
            self._lock.close()
            self._lock = None

    def __del__(self) -> None:
        self._close()
