"""Importing the searches' hot loops, `ai/GAME/expert/kernel*.py`, compiled when that is possible.

A build is kept in a folder named after its sources, so it is never used once they have been edited.
The launcher and the build hook import this module before any dependency is installed.
"""

import os
import re
import sys
from collections.abc import Sequence
from functools import cache
from importlib import import_module
from importlib.machinery import EXTENSION_SUFFIXES, ModuleSpec
from importlib.util import spec_from_file_location
from pathlib import Path
from types import ModuleType

# What mypyc makes works only with the librt of its time. pyproject.toml pins both.
COMPILER = "mypy==2.5.0"

_AI = Path(__file__).resolve().parent / "ai"
_KERNEL = re.compile(r"qianfen_desktop\.ai\.(\w+)\.expert\.(kernel\w*)")


def expert_package(game: str) -> str:
    return f"qianfen_desktop.ai.{game}.expert"


def sources(game: str) -> dict[str, bytes]:
    """By file name."""
    return {path.name: path.read_bytes() for path in sorted((_AI / game / "expert").glob("kernel*.py"))}


def build_folder(game: str, texts: dict[str, bytes]) -> Path:
    """Where the build of exactly these sources belongs."""
    from hashlib import sha256

    digest = sha256(repr((COMPILER, EXTENSION_SUFFIXES[0], texts)).encode()).hexdigest()
    return _AI / game / "expert" / "compiled" / digest[:12]


def is_compiled(game: str) -> bool:
    return _build(game) is not None


@cache
def _build(game: str) -> Path | None:
    if os.environ.get("QIANFEN_INTERPRETED"):
        return None
    if getattr(sys, "frozen", False):  # it has no sources, and only the build that it was made with
        return next((_AI / game / "expert" / "compiled").glob("*"), None)
    folder = build_folder(game, sources(game))
    return folder if folder.is_dir() else None


class _Finder:
    enabled = True

    def find_spec(self, name: str, path: Sequence[str] | None, target: object = None) -> ModuleSpec | None:
        if self.enabled and (kernel := _KERNEL.fullmatch(name)) and (folder := _build(kernel[1])):
            file = folder / (kernel[2] + EXTENSION_SUFFIXES[0])
            return spec_from_file_location(name, file) if file.is_file() else None
        return None


_FINDER = _Finder()


def prefer_compiled() -> None:
    if _FINDER not in sys.meta_path:
        sys.meta_path.insert(0, _FINDER)


def interpreted(game: str) -> ModuleType:
    """A second copy of the game's `expert` package, all from source, with its kernels as attributes."""
    name = expert_package(game)
    usual = import_module(name)

    def take_out() -> dict[str, ModuleType]:
        return {
            each: sys.modules.pop(each) for each in list(sys.modules) if f"{each}.".startswith(f"{name}.")
        }

    kept, _FINDER.enabled = take_out(), False
    try:
        for file in sources(game):
            import_module(f"{name}.{file.removesuffix('.py')}")
        return import_module(name)
    finally:
        _FINDER.enabled = True
        take_out()
        sys.modules.update(kept)
        vars(sys.modules[name.rpartition(".")[0]])["expert"] = usual
