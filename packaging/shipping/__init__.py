"""Building the packages for people who have no Python. docs/packaging.md describes them."""

import subprocess
from pathlib import Path
from typing import Any

from messages import StartError

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent.parent
WORK = ROOT / "build" / "package"
DIST = ROOT / "dist"

TITLE = "Qianfen Desktop"
CHINESE_TITLE = "千分牌桌"
AUTHORS = "The Qianfen Desktop developers"
# Beside the program. The installer deletes it, so the name must be nobody else's.
CONTENTS = "qianfen-files"
LICENCES = WORK / "LICENCES.txt"

# As PyInstaller lists a file: its place in the package, its source and its kind.
Entry = tuple[str, str, str]


def run(*command: object, **options: Any) -> str:
    """What it printed. Raises StartError."""
    words = [str(word) for word in command]
    result = subprocess.run(
        words, stdin=subprocess.DEVNULL, capture_output=True, errors="replace", check=False, **options
    )
    if result.returncode:
        raise StartError(f"{words[0]} failed:\n{result.stdout}{result.stderr}".strip())
    return str(result.stdout)
