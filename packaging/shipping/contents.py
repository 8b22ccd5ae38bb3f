"""What goes into a package. Left to itself, PyInstaller takes much of Qt that the app never uses."""

import re
import sys
from pathlib import PurePath

from qianfen_desktop.licences import BUNDLED, Notice
from shipping import ROOT, Entry, debian, notices

# The app makes no secure connections, and readline's licence is the GPL.
UNWANTED_MODULES = [
    *("ssl", "_ssl", "_hashlib", "readline", "curses", "tkinter", "bz2", "_bz2", "lzma", "_lzma"),
    *("pydoc", "unittest", "setuptools", "pkg_resources", "packaging", "mypy", "psutil", "yaml"),
    *("PySide6.QtDBus", "PySide6.QtMultimediaWidgets"),
]
_QT_LIBRARIES = {
    *("Core", "Gui", "Widgets", "Network", "Svg", "Multimedia", "TextToSpeech"),
    *("Concurrent", "DBus", "XcbQpa", "WaylandClient"),
}
_QT_PLUGINS = {
    "platforms": {"qxcb", "qwayland", "qwindows", "qcocoa", "qoffscreen"},
    "platformthemes": {"qxdgdesktopportal"},
    "platforminputcontexts": {"composeplatforminputcontextplugin", "ibusplatforminputcontextplugin"},
    "wayland-shell-integration": {"xdg-shell"},
    "wayland-decoration-client": {"adwaita", "bradient"},
    "iconengines": {"qsvgicon"},
    "imageformats": {"qsvg"},
    # Effects need no FFmpeg.
    "multimedia": {"windowsmediaplugin", "darwinmediaplugin"},
    "texttospeech": {f"qtexttospeech_{engine}" for engine in ("winrt", "sapi", "speechdarwin", "speechd")},
}
_QT_LIBRARY = re.compile(r"(?:lib)?Qt6?([A-Z0-9]\w*)(?:[.-]|$)")
_NEVER = re.compile(r"(lib)?(av(codec|format|util)|sw(resample|scale)|opengl32sw|ssl|crypto)\b")
# Qt must get Windows' own ICU, and would prefer any other that lay beside it.
_WINDOWS_ICU = re.compile(r"icu\w*\.dll", re.IGNORECASE)


def own_modules() -> list[str]:
    """All of them, since many are imported by name."""
    paths = sorted(path.relative_to(ROOT) for path in (ROOT / "qianfen_desktop").rglob("*.py"))
    return [".".join(path.with_suffix("").parts).removesuffix(".__init__") for path in paths]


def own_files() -> list[tuple[str, str]]:
    return [(str(ROOT / name), f"qianfen_desktop/{name}") for name in ("assets", "translations")]


def is_wanted(place: str) -> bool:
    parts = PurePath(place.replace("\\", "/")).parts
    if parts[0] == "qianfen_desktop":
        return True
    if "plugins" in parts[:-2]:
        return parts[-1].partition(".")[0].removeprefix("lib") in _QT_PLUGINS.get(parts[-2], ())
    if "translations" in parts:
        return parts[-1] == "qtbase_zh_CN.qm"
    libraries = {found[1] for part in parts if (found := _QT_LIBRARY.match(part))}
    return libraries <= _QT_LIBRARIES and not _NEVER.match(parts[-1]) and not _WINDOWS_ICU.match(parts[-1])


def final_files(found: list[Entry], modules: list[str]) -> list[Entry]:
    """What is wanted of all that PyInstaller found, with what this system adds and the licences of it all."""
    files = [entry for entry in found if is_wanted(entry[0])]
    extra: list[Notice] = []
    if sys.platform == "linux":
        files, extra = debian.with_system_files(files)
        # Binaries are stripped, and that breaks the libraries which numpy's wheel brings.
        files = [
            (place, source, "DATA" if place.startswith("numpy.libs/") else kind)
            for place, source, kind in files
        ]
    bundled = notices.write([*notices.of_python(modules), *extra])
    return [*files, (f"qianfen_desktop/{BUNDLED.relative_to(ROOT).as_posix()}", str(bundled), "DATA")]
