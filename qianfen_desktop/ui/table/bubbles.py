"""What someone has just said, beside their seat."""

from dataclasses import dataclass
from enum import Enum, auto

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPainter, QPainterPath, QPen, QPolygonF

from qianfen_desktop.present.screen import Bubble, Place
from qianfen_desktop.ui.shell import theme
from qianfen_desktop.ui.table.stage import Stage
from qianfen_desktop.ui.widgets.cards import art

_TEXT, _WIDEST, _REACTION, _REACTION_ON_PLATE = 16, 156, 56, 38
_MARGIN, _TAIL = 9, 9
_WRAPS = Qt.TextFlag.TextWordWrap | Qt.AlignmentFlag.AlignLeft


class Lie(Enum):
    """Where a bubble is, from its seat's plate."""

    ABOVE = auto()
    LEFT = auto()
    RIGHT = auto()
    ON = auto()  # beside the portrait, where all else would cover something that matters


@dataclass(frozen=True, slots=True)
class SpeechBubble:
    bubble: Bubble
    place: Place
    stage: Stage
    lie: Lie

    def bounds(self) -> QRectF:
        return self._outline().boundingRect().adjusted(-3, -3, 3, 5)

    def paint(self, painter: QPainter) -> None:
        outline, inside = self._outline(), self._box().adjusted(_MARGIN, _MARGIN, -_MARGIN, -_MARGIN)
        painter.fillPath(outline.translated(0, 3), QColor(0, 0, 0, 70))
        painter.setPen(QPen(QColor(theme.GOLD), 1.5))
        painter.setBrush(QColor(theme.CARD))
        painter.drawPath(outline)
        if self.bubble.reaction:
            art.paint_drawing(painter, inside, f"reactions/{self.bubble.reaction}")
        else:
            painter.setFont(theme.font(_TEXT))
            painter.setPen(QColor(theme.INK))
            painter.drawText(inside.adjusted(0, 0, 1, 1), self._wrapping()[0], self.bubble.text)

    def _wrapping(self) -> tuple[int, QSizeF]:
        """Between words, unless one is too long for that."""
        metrics, room = QFontMetricsF(theme.font(_TEXT)), QRectF(0, 0, _WIDEST, 0)
        fits = metrics.boundingRect(room, _WRAPS, self.bubble.text).width() <= _WIDEST
        flags = int(_WRAPS if fits else Qt.TextFlag.TextWrapAnywhere)
        return flags, metrics.boundingRect(room, flags, self.bubble.text).size()

    def _box(self) -> QRectF:
        side = _REACTION_ON_PLATE if self.lie is Lie.ON else _REACTION
        size = QSizeF(side, side) if self.bubble.reaction else self._wrapping()[1]
        box = QRectF(0, 0, max(size.width(), 28) + 2 * _MARGIN, size.height() + 2 * _MARGIN)
        plate = self.stage.plate(self.place)
        match self.lie:
            case Lie.ABOVE:
                box.moveBottomLeft(plate.topLeft() + QPointF(-6, -5 - _TAIL))
            case Lie.LEFT:
                box.moveTopRight(plate.topLeft() + QPointF(-12 - _TAIL, 4))
            case Lie.RIGHT:
                box.moveTopLeft(plate.topRight() + QPointF(4 + _TAIL, 4))
            case Lie.ON:
                box.moveTopLeft(plate.topLeft() + QPointF(50 + _TAIL, 0))
                box.moveRight(min(box.right(), self.stage.width - 4))
        return box

    def _outline(self) -> QPainterPath:
        box, body, tail = self._box(), QPainterPath(), QPainterPath()
        body.addRoundedRect(box, 12, 12)
        if self.lie is not Lie.ABOVE:
            side = -1 if self.lie is Lie.LEFT else 1
            root = box.topLeft() if side > 0 else box.topRight()
            corners = (2 * side, 12), (-_TAIL * side, 22), (2 * side, 27)
        else:
            root, corners = box.bottomLeft(), ((17, -2), (26, _TAIL), (33, -2))
        tail.addPolygon(QPolygonF([root + QPointF(*corner) for corner in corners]))
        return body.united(tail)
