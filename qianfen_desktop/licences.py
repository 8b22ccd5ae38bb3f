"""What the app is made of, and under which licences."""

from importlib import metadata
from typing import NamedTuple

import msgspec

from qianfen_desktop.resources import ASSETS

# Written into a package when it is built. It covers all that the package bundles.
BUNDLED = ASSETS / "licences" / "bundled.json"
# The distributions that the app needs, besides Qt's. The wheels of those hold no licence text.
LIBRARIES = (
    "appnope",
    "fasteners",
    "h11",
    "msgspec",
    "numpy",
    "platformdirs",
    "polib",
    "segno",
    "tqdm",
)

_QT = """\
Copyright (C) The Qt Company Ltd. and other contributors.

This program uses Qt and Qt for Python (PySide6 and Shiboken), unmodified, under the GNU Lesser General \
Public License, version 3. That licence follows, with the GNU General Public License that it builds on.

They are separate shared libraries, in the folders PySide6 and shiboken6. You may replace them with your \
own builds, and debug this program to do so. Their source code is at https://download.qt.io/archive/qt/ \
and https://download.qt.io/official_releases/QtForPython/.

Qt contains the work of others, among them the FreeType Project, HarfBuzz, libpng, PCRE2, zlib, \
double-conversion and the Unicode Consortium. Their notices are in Qt's source code and at \
https://doc.qt.io/qt-6/licenses-used-in-qt.html.
"""


class Notice(NamedTuple):
    name: str
    version: str
    text: str

    def in_full(self) -> str:
        return f"{self.name} {self.version}".strip() + f"\n\n{self.text}"


def notices() -> list[Notice]:
    if BUNDLED.is_file():
        return msgspec.json.decode(BUNDLED.read_bytes(), type=list[Notice])
    return installed_notices()


def installed_notices() -> list[Notice]:
    """Of the libraries in this Python."""
    qt = "\n".join([_QT, licence_text("LGPL-3.0"), licence_text("GPL-3.0")])
    return [Notice("Qt, PySide6", metadata.version("PySide6_Essentials"), qt), *map(notice_of, LIBRARIES)]


def notice_of(name: str) -> Notice:
    found = metadata.distribution(name)
    texts = [
        file.read_text(encoding="utf-8")
        for file in found.files or ()
        if file.parts[0].endswith(".dist-info") and file.name.upper().startswith(("LICEN", "COPYING"))
    ]
    # A system's own packages may come without the files.
    named = found.metadata.get_all("License-Expression") or found.metadata.get_all("License") or []
    return Notice(name, found.version, "\n".join(texts or named))


def licence_text(name: str) -> str:
    return (ASSETS / "licences" / f"{name}.txt").read_text(encoding="utf-8")
