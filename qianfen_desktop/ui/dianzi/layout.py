"""Where Dianzi's things lie, and the names of its switches."""

from PySide6.QtCore import QPointF

from qianfen_desktop.rules.dianzi.view import DianziView
from qianfen_desktop.ui.table.presenter import Moment
from qianfen_desktop.ui.table.stage import Stage

Now = Moment[DianziView]

# Stored in the settings: do not rename.
COUNTER, ARRANGED, AUTO_PASS = "dianzi.counter", "dianzi.arranged", "dianzi.auto_pass"
TABLE_CARD, SMALL_CARD = 68, 30  # widths


def buttons_y(stage: Stage) -> float:
    return stage.height - 274 - stage.spare * 0.2


def message_y(stage: Stage) -> float:
    return buttons_y(stage) - 38


def centre(stage: Stage) -> QPointF:
    return QPointF(stage.middle, 208 + stage.spare * 0.45)
