"""The licences of all that a package bundles."""

import platform
import sys
import sysconfig
from importlib import metadata
from pathlib import Path

import msgspec

from messages import StartError
from qianfen_desktop import __version__
from qianfen_desktop.licences import Notice, installed_notices, licence_text, notice_of
from shipping import LICENCES, ROOT, TITLE, WORK

_IN_QTS_NOTICE = {"PySide6", "shiboken6"}
_BUILT_IN = ("pyinstaller",)  # not imported, but it starts the program


def of_python(modules: list[str]) -> list[Notice]:
    """Of the app, Python, Qt and whichever distributions these modules come from."""
    known = [Notice(TITLE, __version__, (ROOT / "LICENSE").read_text(encoding="utf-8")), _python()]
    known += installed_notices()
    owners = metadata.packages_distributions()
    packages = {module.partition(".")[0] for module in modules} - _IN_QTS_NOTICE - {"qianfen_desktop"}
    others = {owner.lower() for package in packages for owner in owners.get(package, ())} | {*_BUILT_IN}
    return [*known, *map(notice_of, sorted(others - {notice.name for notice in known}))]


def of_icu(version: str) -> Notice:
    """Qt's wheels for Linux carry it."""
    return Notice("ICU", version, licence_text("ICU"))


def write(notices: list[Notice]) -> Path:
    """As text, to go beside the program, and as data for the About sheet, whose path this gives."""
    if blank := [notice.name for notice in notices if len(notice.text) < 100]:
        raise StartError(f"No licence text was found for: {', '.join(blank)}")
    rule = f"\n\n{'=' * 79}\n"
    LICENCES.write_text(rule.join(notice.in_full() for notice in notices), encoding="utf-8")
    data = WORK / "licences.json"
    data.write_bytes(msgspec.json.encode(notices))
    return data


def _python() -> Notice:
    for folder in (sys.base_prefix, sysconfig.get_path("stdlib")):
        for name in ("LICENSE_PYTHON.txt", "LICENSE.txt"):
            if (file := Path(folder, name)).is_file():
                return Notice("Python", platform.python_version(), file.read_text("utf-8", "replace"))
    return Notice("Python", platform.python_version(), "")
