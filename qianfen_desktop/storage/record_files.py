"""Record files on disk."""

import errno
from contextlib import suppress
from pathlib import Path

from qianfen_desktop.rules.faults import Fault, RecordError
from qianfen_desktop.rules.reader import read_record
from qianfen_desktop.rules.record import Record, write_record
from qianfen_desktop.rules.record_text import MAX_BYTES
from qianfen_desktop.storage.files import draft_in, write_whole


def load_record(path: Path) -> Record:
    """Raises RecordError. The record's play is not checked: `replay` does that."""
    try:
        with path.open("rb") as file:
            data = file.read(MAX_BYTES + 1)
    except (FileNotFoundError, NotADirectoryError, ValueError) as error:  # ValueError: an impossible name
        raise RecordError(Fault.NO_SUCH_FILE) from error
    except OSError as error:
        raise _file_fault(error, path, Fault.CANNOT_READ) from error
    return read_record(data)


def save_record(record: Record, path: Path) -> None:
    """Write the whole file, or leave what was there. Raises RecordError."""
    try:
        write_whole(path, write_record(record))
    except OSError as error:
        raise _file_fault(error, path, Fault.CANNOT_WRITE) from error


def make_folder(path: Path) -> None:
    """Make sure that there is a folder in which records can be saved. Raises RecordError."""
    draft = draft_in(path)
    try:
        path.mkdir(parents=True, exist_ok=True)
        draft.touch()
        draft.unlink()
    except FileExistsError as error:
        raise RecordError(Fault.NOT_A_FOLDER) from error
    except OSError as error:
        raise _file_fault(error, draft, Fault.CANNOT_WRITE) from error


def _file_fault(error: OSError, path: Path, otherwise: Fault) -> RecordError:
    # Windows reports a folder as a matter of permission.
    with suppress(OSError):
        if path.is_dir():
            return RecordError(Fault.IS_A_FOLDER)
    if error.errno in (errno.EACCES, errno.EPERM, errno.EROFS):
        return RecordError(Fault.NO_PERMISSION)
    if error.errno == errno.ENOSPC:
        return RecordError(Fault.DISK_FULL)
    return RecordError(otherwise, error.strerror or "")
