"""Unexpected exceptions, written down for a bug report."""

import platform
import traceback
from datetime import datetime
from pathlib import Path

from qianfen_desktop import __version__
from qianfen_desktop.storage.folders import log_folder

_LARGEST = 1_000_000  # bytes, after which the log starts afresh and the old one is kept beside it


def error_report(error: BaseException) -> str:
    system = f"Python {platform.python_version()}, {platform.platform()}"
    heading = f"{datetime.now():%Y-%m-%d %H:%M:%S}  Qianfen Desktop {__version__}, {system}\n"
    return heading + "".join(traceback.format_exception(error))


def log_error(report: str) -> Path | None:
    """The log's path, or None if it cannot be written."""
    path = log_folder() / "errors.log"
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        if path.exists() and path.stat().st_size > _LARGEST:
            path.replace(path.with_suffix(".old.log"))
        with path.open("a", encoding="utf-8", errors="backslashreplace") as log:
            log.write(report + "\n")
    except OSError:
        return None
    return path
