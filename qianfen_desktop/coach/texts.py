"""Longer texts, which are kept in data files with both languages side by side."""

import tomllib
from pathlib import Path
from typing import TypeVar

import msgspec

from qianfen_desktop import i18n

T = TypeVar("T")


class Data(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """A table of a data file. A misspelt key is an error."""


class Text(Data, frozen=True):
    en: str
    zh: str

    def __str__(self) -> str:
        return self.zh if i18n.language() == "zh" else self.en


def read_data(path: Path, shape: type[T]) -> T:
    return msgspec.convert(tomllib.loads(path.read_text(encoding="utf-8")), shape)
