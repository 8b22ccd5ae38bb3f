"""The portable archive and the .deb."""

import platform
import shutil
from collections.abc import Iterator
from pathlib import Path

import linux
from messages import StartError
from qianfen_desktop import __version__
from qianfen_desktop.resources import ASSETS
from shipping import AUTHORS, CONTENTS, DIST, HERE, LICENCES, WORK, icons, run
from shipping.debian import SPARES

_NAME = "qianfen-desktop"
_LARGEST = 70_000_000  # bytes, for the archive
_DESCRIPTION = """\
Chinese card games Qianfen and Deqing Dianzi
 Play and learn Qianfen (千分) and Deqing Dianzi (德清点子), against the computer
 or with friends on the same network, in Chinese or English."""


def pack(quick: bool) -> Iterator[Path]:
    program, level = WORK / "qianfen", 1 if quick else 6
    shutil.copy(LICENCES, program)
    _open_to_all(program)
    archive = DIST / f"qianfen-{__version__}-linux-{platform.machine()}.tar.xz"
    options = "--owner=0", "--group=0", "--sort=name", f"--use-compress-program=xz -T0 -{level}"
    run("tar", "--create", *options, "--file", archive, "--directory", WORK, program.name)
    yield archive
    if archive.stat().st_size > _LARGEST:
        raise StartError(f"The archive is over {_LARGEST / 1e6:.0f} MB: see what has crept into {program}")
    yield _deb(program, level)


def _deb(program: Path, level: int) -> Path:
    tree = WORK / "debian" / _NAME
    lay_out(program, tree)
    architecture = run("dpkg", "--print-architecture").strip()
    size = sum(path.lstat().st_size for path in tree.rglob("*")) // 1024
    fields = {
        "Package": _NAME,
        "Version": __version__,
        "Architecture": architecture,
        "Maintainer": AUTHORS,
        "Installed-Size": size,
        "Depends": _dependencies(tree),
        "Recommends": ", ".join(sorted(linux.SOUND_LIBRARIES.values())),
        "Section": "games",
        "Priority": "optional",
        "Description": _DESCRIPTION,
    }
    (tree / "DEBIAN").mkdir()
    (tree / "DEBIAN/control").write_text("".join(f"{key}: {each}\n" for key, each in fields.items()), "utf-8")
    _open_to_all(tree)
    package = DIST / f"{_NAME}_{__version__}_{architecture}.deb"
    run("dpkg-deb", "--root-owner-group", "-Zxz", f"-z{level}", "--build", tree, package)
    return package


def lay_out(program: Path, tree: Path) -> None:
    """Without the spares: the .deb depends on the system's own."""
    home = tree / "usr/lib" / _NAME
    shutil.copytree(program, home, symlinks=True)
    shutil.rmtree(home / CONTENTS / SPARES)
    share = tree / "usr/share"
    (home / LICENCES.name).replace(_placed(share / "doc" / _NAME / "copyright"))
    _placed(tree / "usr/bin/qianfen").symlink_to(f"../lib/{_NAME}/qianfen")
    shutil.copy(HERE / "qianfen.desktop", _placed(share / "applications/qianfen.desktop"))
    shutil.copy(ASSETS / "art/icon.svg", _placed(share / "icons/hicolor/scalable/apps/qianfen.svg"))
    for size in (48, 256):
        _placed(share / f"icons/hicolor/{size}x{size}/apps/qianfen.png").write_bytes(icons.png(size))


def _dependencies(tree: Path) -> str:
    """Worked out from the symbols that the binaries use."""
    contents = tree / "usr/lib" / _NAME / CONTENTS
    binaries = [path for path in contents.rglob("*.so*") if not path.is_symlink()]
    (tree.parent / "control").write_text(f"Source: {_NAME}\n\nPackage: {_NAME}\nArchitecture: any\n", "ascii")
    options = ["-O", "--ignore-missing-info", "--warnings=0", f"-l{contents}", f"-S{tree}"]
    options += [f"-x{package}" for package in linux.SOUND_LIBRARIES.values()]
    found = run("dpkg-shlibdeps", *options, contents.parent / "qianfen", *binaries, cwd=WORK)
    return found.strip().removeprefix("shlibs:Depends=")


def _placed(path: Path) -> Path:
    path.parent.mkdir(parents=True, exist_ok=True)
    return path


def _open_to_all(folder: Path) -> None:
    """Whatever the builder's umask."""
    run("chmod", "-R", "u=rwX,go=rX", folder)
