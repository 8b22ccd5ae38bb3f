"""A table for one person and three AI seats."""

from random import Random

from PySide6.QtCore import QObject

from qianfen_desktop.model.bot import Bot
from qianfen_desktop.model.table import Table
from qianfen_desktop.rules.game import SEATS
from qianfen_desktop.rules.position import Position


def practice_table(
    position: Position,
    level: str,
    *,
    seat: int = 0,
    name: str = "",
    pace: float = 1.0,
    rng: Random | None = None,
    parent: QObject | None = None,
) -> Table:
    """The person takes `seat`. Give `rng` only to make the match repeat."""
    names = [name if index == seat else "" for index in SEATS]
    table = Table(position, names=names, pace=pace, take_backs=True, hints=True, rng=rng, parent=parent)
    for other in table.seats:
        if other.index != seat:
            Bot(other, level, lambda: table.pace, rng and Random(rng.random()))
    return table
