"""A ranking: the winners under a crown, and a line for everyone."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from qianfen_desktop.present.ranking import Finisher
from qianfen_desktop.ui.widgets import column, frame, label, row
from qianfen_desktop.ui.widgets.cards import art
from qianfen_desktop.ui.widgets.elided import Elided
from qianfen_desktop.ui.widgets.portraits import Portrait, paint_portrait


class RankingView(QWidget):
    """For paper. `ranking` is as `ranked` gives it."""

    def __init__(self, ranking: Sequence[Finisher], cramped: bool = False) -> None:
        """If `cramped`, the banner gives up its room as the lines need it."""
        super().__init__()
        winners = [portrait for each in ranking if each.place == 1 for portrait in each.portraits]
        self.setObjectName("ranking")
        share = 1.0 if not cramped or len(ranking) <= 2 else 0.6 if len(ranking) <= 4 else 0.0
        self.setLayout(column(_Winners(winners, share), *map(_line, ranking), spacing=4))


class _Winners(QWidget):
    """Drawn on the banner, which is 560 by 150 units."""

    def __init__(self, portraits: Sequence[str], share: float) -> None:
        """`share` is of the banner's size. The width is kept, since it sets that of the lines."""
        super().__init__()
        self._portraits, self._share = portraits, share
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)

    def sizeHint(self) -> QSize:
        return QSize(560, round(150 * self._share)) * (self.fontInfo().pixelSize() / 16)

    def paintEvent(self, event: QPaintEvent) -> None:
        step = min(104, 300 / max(len(self._portraits), 1))
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            scale = self._share * self.width() / 560
            painter.translate((1 - self._share) * self.width() / 2, 0)
            painter.scale(scale, scale)
            art.paint_drawing(painter, QRectF(0, 0, 560, 150), "banner")
            for at, portrait in enumerate(self._portraits):
                x, side = 280 + (at - (len(self._portraits) - 1) / 2) * step, step - 4
                face = QRectF(x - side / 2, 90 - side / 2, side, side)
                paint_portrait(painter, face, portrait)
                crown = QRectF(x - side * 0.3, face.top() - side * 0.34, side * 0.6, side * 0.42)
                art.paint_drawing(painter, crown, "crown")


def _line(finisher: Finisher) -> QWidget:
    place = label(str(finisher.place), "place", centred=True)
    place.setProperty("place", finisher.place)
    notes = [Elided(finisher.note, "quiet")] if finisher.note else []
    names = column(Elided(finisher.name, "heading"), *notes, spacing=0)
    faces = row(*(Portrait(each, 2.8) for each in finisher.portraits), spacing=3)
    parts = row(6, place, faces, names, label(finisher.figure, "score"), 10, spacing=12)
    parts.setStretchFactor(names, 1)
    line = frame("finisher", parts)
    line.setProperty("own", finisher.own)
    return line
