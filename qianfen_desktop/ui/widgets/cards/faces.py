"""A card as a pixmap, cached by face and device-pixel size."""

from dataclasses import dataclass
from enum import Enum, auto

from PySide6.QtCore import QMarginsF, QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen, QPixmap, QPixmapCache, QTransform

from qianfen_desktop import i18n
from qianfen_desktop.coach.words import card_name
from qianfen_desktop.present import drawings
from qianfen_desktop.present.face import Face
from qianfen_desktop.rules.cards import RANK_NAMES, Card
from qianfen_desktop.ui.shell import theme
from qianfen_desktop.ui.widgets.cards import art
from qianfen_desktop.ui.widgets.painting import blank_pixmap, painting, rounded, text_width, write

ASPECT = 1.4
# Faces are drawn on a card 100 wide. The shadow and the outline lie in the margin around it.
_CARD = QRectF(0, 0, 100, 100 * ASPECT)
_MARGIN = 6
_RADIUS = 8
_LETTER_GAP = 4


class Index(Enum):
    """Where rank and suit go, by which part of the card stays in sight."""

    LEFT = auto()  # in a row
    BIG = auto()  # in a row, in big print
    TOP = auto()  # in a column
    SMALL = auto()  # on a card too small for a picture


# The rank's box and the suit's.
INDICES = {
    Index.LEFT: (QRectF(4.5, 9, 25, 23), QRectF(5, 38, 24, 24)),
    Index.BIG: (QRectF(6, 8, 48, 44), QRectF(7, 58, 46, 46)),
    Index.TOP: (QRectF(6, 7, 38, 28), QRectF(47, 4.5, 33, 33)),
    Index.SMALL: (QRectF(9, 13, 50, 46), QRectF(8, 74, 52, 52)),
}
BIG_STRIP = 0.6  # of a card's width: what must stay in sight of `Index.BIG`
BIG_INDEX = 1.06  # and how far down it reaches
_FRESH_DOTS = {Index.LEFT: QRectF(10, 65, 13, 13), Index.BIG: QRectF(44, 96, 14, 14)}


@dataclass(frozen=True, slots=True)
class CardImage:
    face: Face
    width: float
    index: Index = Index.LEFT
    outline: str = ""  # a colour, in place of the face's own

    @property
    def size(self) -> QSizeF:
        return QSizeF(self.width, self.width * ASPECT)


def image_margin(image: CardImage, density: float) -> float:
    """From the pixmap's edge to the card's: a whole number of device pixels, so that both stay sharp."""
    return round(image.width * _MARGIN / 100 * density) / density


def card_pixmap(image: CardImage, density: float, four_colours: bool, back: str = "") -> QPixmap:
    key = f"{image} {density:.4f} {four_colours} {back} {i18n.language()}"
    pixmap = QPixmap()
    if not QPixmapCache.find(key, pixmap):
        margin = image_margin(image, density)
        pixmap = blank_pixmap(image.size.grownBy(QMarginsF(margin, margin, margin, margin)), density)
        with painting(pixmap, density) as painter:
            painter.translate(margin, margin)
            painter.scale(image.width / 100, image.width / 100)
            _paint(painter, image, four_colours, back)
        QPixmapCache.insert(key, pixmap)
    return pixmap


def _paint(painter: QPainter, image: CardImage, four_colours: bool, back: str) -> None:
    face = image.face
    # In a column a selected card has no room to rise.
    ticked = face.selected and image.index is Index.TOP
    big = image.index is Index.BIG
    for spread in (3.6, 2.4, 1.2):
        rounded(
            painter, _CARD.adjusted(-spread, 1 - spread, spread, spread + 1), _RADIUS + spread, "#14000000"
        )
    if face.card is None:
        art.paint_back(painter, _CARD, back)
    else:
        paper, edge = ("white", theme.GREY) if big else (theme.CARD, "#b9b09b")
        paper = theme.CHOSEN if ticked or (big and face.selected) else paper
        rounded(painter, _CARD, _RADIUS, paper, edge, 70 / image.width)
        _paint_front(painter, face.card, image.index, drawings.card_colour(face.card, four_colours))
    if face.tag and not big:
        _paint_tag(painter, face.tag)
    elif face.tag and face.held[0].suit:  # a joker's index fills its edge
        rounded(painter, QRectF(4, 110, 54, 26), 6, theme.GOLD)
        write(painter, QRectF(5, 109, 52, 26), face.tag, 23, theme.INK)
    if face.fresh and not ticked:
        rounded(painter, _FRESH_DOTS.get(image.index, QRectF(82, 14, 13, 13)), 7, theme.SIDES[0])
    if ticked:
        painter.setPen(QPen(QColor(theme.GREEN), 4.5, c=Qt.PenCapStyle.RoundCap))
        painter.drawPolyline([QPointF(82, 21), QPointF(86, 27), QPointF(94, 12)])
    if face.dimmed:
        rounded(painter, _CARD, _RADIUS, "#6e1c3a31")
    if outline := image.outline or theme.GOLD * (face.selected or face.ahead):
        rounded(painter, _CARD, _RADIUS, edge=outline, edge_width=4.5)


def _paint_front(painter: QPainter, card: Card, index: Index, colour: str) -> None:
    rank, pip = INDICES[index]
    if index in (Index.LEFT, Index.TOP):
        if card.rank in drawings.FIGURES:
            art.paint_figure(painter, QRectF(27, 42, 70.5, 94), card, colour)
        elif card.suit:
            art.paint_suit(painter, QRectF(38, 76, 55, 55), card.suit, colour)
    if card.suit:
        _paint_glyphs(painter, rank, RANK_NAMES[card.rank], colour)
        art.paint_suit(painter, pip, card.suit, colour)
    elif index is Index.BIG:
        _paint_big_joker_index(painter, card, rank.united(pip), colour)
    else:
        _paint_joker_index(painter, card, rank, colour)


def _paint_joker_index(painter: QPainter, card: Card, box: QRectF, colour: str) -> None:
    if box.width() < 40:
        # In a column it would run into the tag.
        box = QRectF(box.x(), box.y(), min(box.width(), 29), min(box.height(), 24))
    if i18n.language() == "zh":
        for place, character in enumerate(card_name(card)):
            cell = QRectF(box.x() - 1, box.y() + place * box.width() * 1.1, box.width() + 2, box.width())
            write(painter, cell, character, box.width(), colour)
    else:
        height = box.height() * 0.42
        for place, letter in enumerate("JOKER"):
            _paint_glyphs(
                painter, QRectF(box.x(), box.y() + place * height * 1.3, box.width(), height), letter, colour
            )


def _paint_big_joker_index(painter: QPainter, card: Card, box: QRectF, colour: str) -> None:
    """As bold as a rank, and within the room of a rank and its suit."""
    word = card_name(card) if i18n.language() == "zh" else "JOKER"
    pitch = (box.height() + _LETTER_GAP) / len(word)
    for place, letter in enumerate(word):
        cell = QRectF(box.x(), box.y() + place * pitch, box.width(), pitch - _LETTER_GAP)
        _paint_glyphs(painter, cell, letter, colour)


def _paint_glyphs(painter: QPainter, box: QRectF, text: str, colour: str) -> None:
    """As tall as the box and no wider, whatever font the system has."""
    path, capital = QPainterPath(), QPainterPath()
    font = theme.font(100)
    font.setLetterSpacing(font.SpacingType.AbsoluteSpacing, -2)
    path.addText(0, 0, font, text)
    capital.addText(0, 0, font, "K" if text.isascii() else text)
    bounds = path.boundingRect()
    # Some fonts' J and Q reach far below the line.
    height = max(capital.boundingRect().height(), bounds.height() / 1.12)
    tall = box.height() / height
    wide = min(box.height() / capital.boundingRect().height(), box.width() / bounds.width())
    place = QTransform().translate(box.center().x(), box.top()).scale(wide, tall)
    # Made bold by its outline, since a font may have no bold face.
    painter.setPen(
        QPen(QColor(colour), box.height() * (0.075 if text.isascii() else 0.04), j=Qt.PenJoinStyle.RoundJoin)
    )
    painter.setBrush(QColor(colour))
    painter.drawPath(place.translate(-bounds.center().x(), -bounds.top()).map(path))


def _paint_tag(painter: QPainter, tag: str) -> None:
    """Down the left edge: Chinese characters upright, a word on its side."""
    length = min(text_width(tag, 14) + 9, 55) if tag.isascii() else 18 * len(tag) + 5
    box = QRectF(5, 135 - length, 22, length)
    rounded(painter, box, 5, theme.GOLD)
    if tag.isascii():
        painter.save()
        painter.translate(box.bottomLeft())
        painter.rotate(-90)
        write(painter, QRectF(2, 0, length - 4, box.width() - 1), tag, 14, theme.INK)
        painter.restore()
        return
    for place, character in enumerate(tag):
        write(painter, QRectF(box.x(), box.y() + 2 + 18 * place, box.width(), 18), character, 16, theme.INK)
