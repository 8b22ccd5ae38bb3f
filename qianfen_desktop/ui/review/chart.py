"""The expected result through a round, with a point for each decision and the costly ones marked."""

from collections.abc import Sequence
from math import ceil, floor

from PySide6.QtCore import QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QSizePolicy, QWidget

from qianfen_desktop.coach.words import signed
from qianfen_desktop.i18n import tr
from qianfen_desktop.model.review import Review
from qianfen_desktop.present.review import place_of
from qianfen_desktop.rules.games import game_named
from qianfen_desktop.ui.shell import theme
from qianfen_desktop.ui.widgets.charts import grid_lines, paint_grid, paint_line, plot_height
from qianfen_desktop.ui.widgets.painting import LEFT, RIGHT, text_width, write


class ReviewChart(QWidget):
    """It grows from the left while the review runs."""

    chosen = Signal(int)  # a decision

    def __init__(self, review: Review, marked: Sequence[int], current: int | None) -> None:
        super().__init__()
        self._review, self._marked, self._current = review, marked, current
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        if review.done:
            self.setMouseTracking(True)
            self.setCursor(Qt.CursorShape.PointingHandCursor)
        review.progressed.connect(self.update)

    def minimumSizeHint(self) -> QSize:
        return QSize(16, 8) * self.fontInfo().pixelSize()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if (at := self._decision_at(event.position())) is not None:
            self.setToolTip(place_of(self._review.decisions[at]))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if (at := self._decision_at(event.position())) is not None:
            self.chosen.emit(at)

    def points(self) -> list[QPointF]:
        """One for each decision so far."""
        plot = _Plot(self, self._review)
        return [plot.point(at, value) for at, value in enumerate(plot.values)]

    def paintEvent(self, event: QPaintEvent) -> None:
        review, plot, points = self._review, _Plot(self, self._review), self.points()
        size, area, mistakes = plot.size, plot.area, review.mistakes
        line = points + [plot.point(len(review.decisions), review.result)] * review.done
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            paint_grid(painter, area, plot.lines, size, signed)
            below = QRectF(area.left(), area.bottom() + size * 0.6, area.width(), size * 1.6)
            write(painter, below, tr("First move"), size, theme.GREY, LEFT)
            write(painter, below, tr("Result {n}", n=signed(review.result)), size, theme.GREY, RIGHT)
            if self._current is not None:
                x = points[self._current].x()
                painter.setPen(QPen(QColor(theme.GOLD), size / 5))
                painter.drawLine(QPointF(x, area.top()), QPointF(x, area.bottom()))
            if line:
                paint_line(painter, line, plot.point(0, 0).y(), size)
            for at in (at for at in review.choices if at < len(points)):
                edge = (
                    theme.RED if at in mistakes else theme.GREEN if review.appraisals.get(at) else theme.GREY
                )
                painter.setPen(QPen(QColor(edge), size / 9))
                painter.setBrush(QColor(edge if review.appraisals.get(at) else "white"))
                painter.drawEllipse(points[at], size / 5, size / 5)
            # The current mark lies on top of its neighbours.
            for number, at in sorted(enumerate(self._marked, 1), key=lambda mark: mark[1] == self._current):
                better = plot.point(at, plot.better.get(at, plot.values[at]))
                _paint_mark(painter, points[at], better, number, at == self._current, size)

    def _decision_at(self, place: QPointF) -> int | None:
        """A numbered mark if the pointer is on one, or else the nearest across."""
        points = self.points() if self._review.done else []
        reach = self.fontInfo().pixelSize() * 0.7
        on_marks = [at for at in self._marked if (points[at] - place).manhattanLength() < reach]
        return min(
            on_marks or range(len(points)), key=lambda at: abs(points[at].x() - place.x()), default=None
        )


class _Plot:
    def __init__(self, chart: QWidget, review: Review) -> None:
        own, self.size = _figures(review), chart.fontInfo().pixelSize() * 0.8
        self.better = {at: own[at] + each.gain for at, each in review.mistakes.items() if at in own}
        count = len(review.decisions) if review.done else max(own, default=-1) + 1
        # A decision with no figure of its own is level with the nearest that has one.
        own = own or {0: review.result}
        self.values = [own[min(own, key=lambda other: abs(other - at))] for at in range(count)]
        span = [0, review.result, *self.values, *self.better.values()]
        self.lines = grid_lines(floor(min(span)), ceil(max(span)))
        gutter = max(text_width(signed(line), self.size) for line in self.lines) + 8
        self.area = QRectF(chart.rect()).adjusted(gutter, self.size, -self.size / 2, -self.size * 2.2)
        self._step = (self.area.width() - self.size * 1.5) / max(len(review.decisions), 1)

    def point(self, at: int, value: float) -> QPointF:
        x = self.area.left() + self.size + self._step * at
        return QPointF(x, plot_height(self.area, self.lines, value))


def _figures(review: Review) -> dict[int, float]:
    """None for a call or a redeal, whose estimates may be counted from doing nothing."""
    kinds = game_named(review.game).reversible
    return {
        at: appraisal.expected
        for at, appraisal in review.appraisals.items()
        if appraisal and review.decisions[at].action.do in kinds
    }


def _paint_mark(
    painter: QPainter, own: QPointF, better: QPointF, number: int, current: bool, size: float
) -> None:
    """A ring shows where the better action would have put the line."""
    painter.setPen(QPen(QColor(theme.RED), size / 9, Qt.PenStyle.DotLine))
    painter.drawLine(own, better)
    painter.setPen(QPen(QColor(theme.RED), size / 9))
    painter.setBrush(QColor("white"))
    painter.drawEllipse(better, size / 4, size / 4)
    painter.setBrush(QColor(theme.RED if current else "white"))
    radius = size * 0.68
    painter.drawEllipse(own, radius, radius)
    box = QRectF(own.x() - radius, own.y() - radius, 2 * radius, 2 * radius)
    write(painter, box, str(number), size, "white" if current else theme.RED)
