"""The portable zip and the installer."""

import os
import re
import shutil
import sysconfig
from collections.abc import Iterator
from pathlib import Path

from messages import StartError
from qianfen_desktop import __version__
from shipping import AUTHORS, CHINESE_TITLE, CONTENTS, DIST, HERE, LICENCES, TITLE, WORK, run

_NUMBERS = (*map(int, re.findall(r"\d+", __version__)[:3]), 0)


def prepare() -> None:
    _makensis()


def pack(quick: bool) -> Iterator[Path]:
    program = WORK / "qianfen"
    shutil.copy(LICENCES, program)
    name = f"qianfen-{__version__}-windows-{sysconfig.get_platform().removeprefix('win-')}"
    yield Path(shutil.make_archive(str(DIST / name), "zip", WORK, program.name))
    installer = DIST / f"{name}-setup.exe"
    values = {
        "VERSION": __version__,
        "NUMBERS": ".".join(map(str, _NUMBERS)),
        "AUTHORS": AUTHORS,
        "CONTENTS": CONTENTS,
        "WORK": WORK,
        "OUTPUT": installer,
        "COMPRESSOR": "zlib" if quick else "lzma",
    }
    defines = [f"-D{key}={value}" for key, value in values.items()]
    run(_makensis(), "-WX", "-V2", "-INPUTCHARSET", "UTF8", *defines, HERE / "installer.nsi")
    yield installer


def write_version_info() -> Path:
    """In PyInstaller's notation. The firewall's prompt names the program by its description."""
    texts = {
        "CompanyName": AUTHORS,
        "FileDescription": f"{CHINESE_TITLE} {TITLE}",
        "FileVersion": __version__,
        "LegalCopyright": AUTHORS,
        "ProductName": TITLE,
        "ProductVersion": __version__,
    }
    strings = ", ".join(f"StringStruct({key!a}, {text!a})" for key, text in texts.items())
    file = WORK / "version.txt"
    file.write_text(
        f"VSVersionInfo(ffi=FixedFileInfo(filevers={_NUMBERS}, prodvers={_NUMBERS}), kids=["
        f"StringFileInfo([StringTable('040904B0', [{strings}])]),"
        "VarFileInfo([VarStruct('Translation', [0x409, 1200])])])",
        "ascii",
    )
    return file


def _makensis() -> str:
    usual = Path(os.environ.get("PROGRAMFILES(X86)", ""), "NSIS")
    if found := shutil.which("makensis") or shutil.which("makensis", path=usual):
        return found
    raise StartError("The installer needs NSIS 3. Install it, then start again:\n  winget install NSIS.NSIS")
