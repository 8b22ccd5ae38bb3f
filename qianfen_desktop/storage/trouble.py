"""What can go wrong with the user's files, as data that the window puts into words."""

from dataclasses import dataclass
from enum import Enum, auto
from pathlib import Path


class Problem(Enum):
    SET_ASIDE = auto()  # it was damaged, and `path` is where it now lies
    NEWER = auto()  # a later version wrote it, so it is left alone
    DISK_FULL = auto()
    UNWRITABLE = auto()
    SOLVED = auto()  # all that was held in memory is on disk again


@dataclass(frozen=True, slots=True)
class Trouble:
    problem: Problem
    path: Path
