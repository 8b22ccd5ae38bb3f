"""Where a packaged program starts."""

import os
import sys
from pathlib import Path

# Each works only with the other's very version.
_KEYBOARD = ("libxkbcommon.so.0", "libxkbcommon-x11.so.0")


def load_spares(folder: Path) -> None:
    """Stand in for the libraries that this system lacks. Its own suit its drivers and settings better."""
    spares = sorted(path.name for path in folder.glob("*"))
    if _KEYBOARD[1] in spares and not _loads(_KEYBOARD[1]):
        _loads(folder / _KEYBOARD[0])
    missing = [name for name in spares if not _loads(name)]
    # One may need another, so go round for as long as that helps.
    while missing and (left := [name for name in missing if not _loads(folder / name)]) != missing:
        missing = left


def _loads(library: str | Path) -> bool:
    import ctypes

    try:
        ctypes.CDLL(str(library))
    except OSError:
        return False
    return True


def hide_libraries() -> None:
    """From the programs that this one starts, such as an arena player with a Python of its own."""
    os.environ.pop("LD_LIBRARY_PATH", None)
    if usual := os.environ.pop("LD_LIBRARY_PATH_ORIG", None):
        os.environ["LD_LIBRARY_PATH"] = usual
    # Our own children then find them afresh.
    os.environ["PYINSTALLER_RESET_ENVIRONMENT"] = "1"


if __name__ == "__main__":
    if sys.platform == "linux":
        load_spares(Path(__file__).parent / "spares")
        hide_libraries()

    from qianfen_desktop.cli import main

    sys.exit(main())
