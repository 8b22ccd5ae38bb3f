"""Naming the file that a command's message is about."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from qianfen_desktop.coach.faults import fault_text, one_line
from qianfen_desktop.commands import CommandError
from qianfen_desktop.rules.faults import RecordError


def about_file(path: Path, text: str) -> str:
    return f"{one_line(str(path), 1000)}: {text}"


@contextmanager
def using_file(path: Path) -> Iterator[None]:
    """A RecordError ends the command, with a line that names the file."""
    try:
        yield
    except RecordError as error:
        raise CommandError(about_file(path, fault_text(error)), status=1) from error
