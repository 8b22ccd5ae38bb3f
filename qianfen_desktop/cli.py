"""`qianfen`: the app, or one of the commands. What is imported here delays the first frame."""

import gc
import sys
from collections.abc import Sequence
from pathlib import Path

from qianfen_desktop.commands import is_one_file


def main(argv: Sequence[str] | None = None) -> int:
    if getattr(sys, "frozen", False):
        import multiprocessing

        multiprocessing.freeze_support()
    words = list(sys.argv[1:] if argv is None else argv)
    if not words:
        return _open_app(None)
    if words[0] == "--smoke-test" and len(words) <= 2:
        from qianfen_desktop.ui.shell.smoke import smoke_test

        return smoke_test(Path(words[1]) if words[1:] else None)
    if is_one_file(words):
        return _open_app(Path(words[0]))

    from qianfen_desktop.commands.dispatch import run_command

    return run_command(words)


def _open_app(file: Path | None) -> int:
    # What is imported lasts as long as the app, so searching it for garbage only delays the first frame.
    gc.disable()
    from qianfen_desktop.ui.shell.app import run

    gc.freeze()
    gc.enable()
    return run(file)
