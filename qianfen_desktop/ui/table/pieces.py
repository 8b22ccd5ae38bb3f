"""What is painted on the felt besides cards: text, name plates and the points panel."""

from dataclasses import dataclass

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPainter

from qianfen_desktop.present import drawings
from qianfen_desktop.present.screen import Note, Plate, Power, Tally, Tone
from qianfen_desktop.rules.cards import RANK_NAMES
from qianfen_desktop.ui.shell import theme
from qianfen_desktop.ui.table.stage import EDGE, Stage
from qianfen_desktop.ui.widgets.cards import art
from qianfen_desktop.ui.widgets.painting import CENTRE, LEFT, rounded, text_width, write
from qianfen_desktop.ui.widgets.portraits import paint_portrait

_INKS = {Tone.QUIET: theme.MIST, Tone.PLAIN: theme.CREAM, Tone.GOOD: "#f5d284", Tone.WARNING: theme.ALERT}
_SIDE_SHADES = {True: "#f0142c49", False: "#f0422410"}


@dataclass(frozen=True, slots=True)
class Text:
    """Centred on x and y. If it is wider than `width` it wraps, and grows upward."""

    note: Note
    x: float
    y: float
    size: int = 14
    width: float = 860
    fill: str = ""  # of a pill behind it

    def bounds(self) -> QRectF:
        metrics = QFontMetricsF(theme.font(self.size))
        used = metrics.boundingRect(
            QRectF(0, 0, self.width - 22, 0), Qt.TextFlag.TextWordWrap, self.note.text
        )
        width, height = used.width() + 24, used.height() + 6
        return QRectF(self.x - width / 2, self.y + metrics.height() / 2 + 3 - height, width, height)

    def paint(self, painter: QPainter) -> None:
        box = self.bounds()
        if self.fill:
            rounded(painter, box, min(box.height() / 2, 13), self.fill)
        painter.setFont(theme.font(self.size))
        painter.setPen(QColor(_INKS[self.note.tone]))
        painter.drawText(box.adjusted(10, 0, -10, 0), CENTRE | Qt.TextFlag.TextWordWrap, self.note.text)


@dataclass(frozen=True, slots=True)
class NamePlate:
    plate: Plate
    stage: Stage

    def bounds(self) -> QRectF:
        return self.stage.plate(self.plate.place).adjusted(-14, -12, 8, 12)

    def paint(self, painter: QPainter) -> None:
        plate, box = self.plate, self.stage.plate(self.plate.place)
        radius = box.height() / 2
        if plate.alarm:
            rounded(painter, box.adjusted(-3, -3, 3, 3), radius + 3, edge="#e0ff4b3a", edge_width=5)
        elif plate.to_move:
            rounded(painter, box.adjusted(-3, -3, 3, 3), radius + 3, edge="#50e3b75a", edge_width=5)
        rounded(
            painter,
            box,
            radius,
            _SIDE_SHADES[plate.ours],
            theme.GOLD if plate.to_move else "#30ffffff",
            2.5 if plate.to_move else 1,
        )
        face = QRectF(box.x() - 9, box.center().y() - 30, 60, 60)
        if plate.to_move:
            rounded(painter, face.adjusted(-2.5, -2.5, 2.5, 2.5), 32.5, theme.GOLD)
        paint_portrait(painter, face, plate.portrait, theme.SIDES[0 if plate.ours else 1])
        if plate.level:
            tag = QRectF(face.x() + 4, face.bottom() - 13, 52, 17)
            rounded(painter, tag, 8, theme.MIST, theme.BAR)
            write(painter, tag.adjusted(3, 0, -3, 0), plate.level, 13, theme.INK)
        figure = text_width(plate.figure, 15)
        write(painter, QRectF(box.x() + 55, box.y() + 7, 96 - figure, 21), plate.name, 16, theme.CREAM, LEFT)
        write(
            painter, QRectF(box.right() - 13 - figure, box.y() + 7, figure, 21), plate.figure, 15, theme.GOLD
        )
        line = " · ".join(filter(None, (plate.role, plate.count)))
        write(painter, QRectF(box.x() + 55, box.y() + 28, 102, 19), line, 13, theme.MIST, LEFT)
        if plate.status:
            width = min(text_width(plate.status, 13) + 14, box.width() - 30)
            chip = QRectF(box.right() - 8 - width, box.bottom() - 7, width, 18)
            rounded(painter, chip, 9, theme.ALERT, theme.BAR)
            write(painter, chip.adjusted(5, 0, -5, 0), plate.status, 13, theme.INK)
        right = box.right() - 8
        for text, fill, ink in ((plate.badge, theme.GOLD, theme.INK), (plate.alarm, theme.RED, "white")):
            if text:
                width = text_width(text, 14) + 10
                mark = QRectF(right - width, box.y() - 11, width, 20)
                rounded(painter, mark, 10, fill, theme.BAR)
                write(painter, mark, text, 14, ink)
                right = mark.left() - 2


@dataclass(frozen=True, slots=True)
class PointsPanel:
    tally: Tally
    four_colours: bool

    WIDTH = 208
    _CHIPS_ACROSS = 4

    def bounds(self) -> QRectF:
        tally = self.tally
        chip_rows = -(-len(tally.cards) // self._CHIPS_ACROSS)
        height = 90 + 24 * bool(tally.note) + 25 * chip_rows
        return QRectF(EDGE, 12, self.WIDTH, height)

    def paint(self, painter: QPainter) -> None:
        tally, box = self.tally, self.bounds()
        rounded(painter, box, 12, theme.PANEL, "#30ffffff")
        x, y, width = box.x() + 12, box.y() + 9, box.width() - 24
        self._paint_heading(painter, QRectF(x, y, width, 30))
        y += 34
        write(painter, QRectF(x, y, width, 22), tally.text, 15, theme.CREAM, LEFT)
        rounded(painter, QRectF(x, y + 27, width, 7), 3.5, "#38ffffff")
        if tally.points:
            rounded(painter, QRectF(x, y + 27, width * min(tally.points / tally.line, 1), 7), 3.5, theme.GOLD)
        y += 42
        if tally.note:
            write(painter, QRectF(x, y, width, 20), tally.note, 15, _INKS[Tone.GOOD], LEFT)
            y += 24
        for place, card in enumerate(tally.cards):
            assert card.suit is not None
            down, across = divmod(place, self._CHIPS_ACROSS)
            chip = QRectF(x + across * 47, y + down * 25, 43, 22)
            colour = drawings.suit_colour(card.suit, self.four_colours)
            rounded(painter, chip, 5, theme.CARD)
            write(painter, chip.adjusted(2, 0, -19, 0), RANK_NAMES[card.rank], 16, colour)
            art.paint_suit(painter, QRectF(chip.right() - 19, chip.y() + 3, 16, 16), card.suit, colour)

    def _paint_heading(self, painter: QPainter, line: QRectF) -> None:
        tally = self.tally
        write(painter, line, tally.heading, 15, theme.MIST, LEFT)
        line.setLeft(line.left() + text_width(tally.heading, 15) + 10)
        if tally.suit:
            tile = QRectF(line.x(), line.y(), 30, 30)
            rounded(painter, tile, 6, theme.CARD)
            colour = drawings.suit_colour(tally.suit, self.four_colours)
            art.paint_suit(painter, tile.adjusted(3, 3, -3, -3), tally.suit, colour)
            line.setLeft(tile.right() + 8)
        write(painter, line, tally.detail, 15, theme.CREAM, LEFT)


def power_colour(power: Power) -> str:
    return {Power.HIGHEST: theme.RED, Power.HIGH: theme.PURPLE}.get(power, "#437a68")
