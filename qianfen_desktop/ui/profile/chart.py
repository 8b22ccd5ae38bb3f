"""A running total, round by round."""

from collections.abc import Callable, Sequence
from datetime import datetime
from itertools import count

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen, QPolygonF
from PySide6.QtWidgets import QSizePolicy, QWidget

from qianfen_desktop.i18n import tr, trn
from qianfen_desktop.ui import theme
from qianfen_desktop.ui.painting import LEFT, RIGHT, text_width, write
from qianfen_desktop.ui.profile.promotion import figure

_GRID = "#ece4d2"


class Chart(QWidget):
    def __init__(self, points: Sequence[tuple[int, int]], first: float, last: float) -> None:
        """`points` are rounds and totals; `first` and `last` are the times at the two ends."""
        super().__init__()
        self._points, self._times = [(0, 0), *points], (first, last)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        rounds, total = self._points[-1]
        self.setAccessibleName(f"{trn('{n} round', '{n} rounds', rounds)}: {figure(total)}")

    def sizeHint(self) -> QSize:
        return QSize(21, 13) * self.fontInfo().pixelSize()

    def minimumSizeHint(self) -> QSize:
        return QSize(16, 10) * self.fontInfo().pixelSize()

    def paintEvent(self, event: QPaintEvent) -> None:
        size = self.fontInfo().pixelSize() * 0.8
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            if len(self._points) == 1:
                write(
                    painter,
                    QRectF(self.rect()),
                    tr("Finish a round to start the chart."),
                    size * 1.1,
                    theme.GREY,
                )
                return
            totals = [total for _, total in self._points]
            lines = grid_lines(min(totals), max(totals))
            gutter = max(text_width(figure(line), size) for line in lines) + 8
            plot = QRectF(self.rect()).adjusted(gutter, size, -size / 2, -size * 2)
            self._paint_axes(painter, plot, lines, size)
            self._paint_line(painter, plot, lines, size)

    def _paint_axes(self, painter: QPainter, plot: QRectF, lines: range, size: float) -> None:
        paint_grid(painter, plot, lines, size, figure)
        below = QRectF(plot.left(), plot.bottom() + size * 0.4, plot.width(), size * 1.6)
        for time, align in zip(self._times, (LEFT, RIGHT), strict=True):
            write(painter, below, f"{datetime.fromtimestamp(time):%Y-%m-%d}", size, theme.GREY, align)
        write(painter, below, trn("{n} round", "{n} rounds", self._points[-1][0]), size, theme.GREY)

    def _paint_line(self, painter: QPainter, plot: QRectF, lines: range, size: float) -> None:
        across = plot.width() / self._points[-1][0]
        line = [
            QPointF(plot.left() + at * across, plot_height(plot, lines, total)) for at, total in self._points
        ]
        shade = QColor(theme.GREEN)
        shade.setAlpha(30)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(shade)
        painter.drawPolygon(QPolygonF([*line, QPointF(plot.right(), line[0].y())]))
        painter.setPen(QPen(QColor(theme.GREEN), size / 6, j=Qt.PenJoinStyle.RoundJoin))
        painter.drawPolyline(QPolygonF(line))
        painter.setBrush(QColor(theme.GOLD))
        painter.drawEllipse(line[-1], size / 3, size / 3)


def grid_lines(low: int, high: int) -> range:
    """Round values that span `low` to `high` in a few equal steps."""
    steps = (digit * 10**power for power in count() for digit in (1, 2, 5))
    step = next(step for step in steps if step * 5 >= high - low)
    return range(low // step * step, max(high, low + 1) + step, step)


def paint_grid(
    painter: QPainter, plot: QRectF, lines: range, size: float, text: Callable[[int], str]
) -> None:
    for line in lines:
        y = plot_height(plot, lines, line)
        painter.setPen(QColor("#b9ae94" if line == 0 else _GRID))
        painter.drawLine(QPointF(plot.left(), y), QPointF(plot.right(), y))
        write(painter, QRectF(0, y - size, plot.left() - 6, size * 2), text(line), size, theme.GREY, RIGHT)


def plot_height(plot: QRectF, lines: range, value: float) -> float:
    return plot.bottom() - plot.height() * (value - lines[0]) / (lines[-1] - lines[0])
