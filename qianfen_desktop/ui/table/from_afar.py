"""A spectator's screen laid out to be read across a room: no hands, and everything else larger."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QTransform

from qianfen_desktop.present.screen import Place, Screen, Zone, ZoneKind
from qianfen_desktop.storage.settings import Settings
from qianfen_desktop.ui.shell import theme
from qianfen_desktop.ui.table.bubbles import Lie, SpeechBubble
from qianfen_desktop.ui.table.games import lay_out
from qianfen_desktop.ui.table.picture import Picture, Piece
from qianfen_desktop.ui.table.pieces import NamePlate, PointsPanel, Text
from qianfen_desktop.ui.table.rows import card_row, images_of, zone_name
from qianfen_desktop.ui.table.stage import EDGE, PLATE, Stage
from qianfen_desktop.ui.widgets.cards.faces import ASPECT

_LARGER = 1.5
_PLATE = PLATE * _LARGER
_CARD, _LESSER_CARD = 98, 60  # widths
_ROOM = 276  # for one seat's cards
_IN_A_ROW = 7
_MIDDLE = (ZoneKind.DECK, ZoneKind.KITTY)


@dataclass(frozen=True, slots=True)
class Enlarged:
    """A piece whose point `anchor` comes to lie at `to`."""

    piece: Piece
    factor: float
    anchor: tuple[float, float]
    to: tuple[float, float]

    def bounds(self) -> QRectF:
        return self._transform().mapRect(self.piece.bounds())

    def paint(self, painter: QPainter) -> None:
        painter.setTransform(self._transform(), True)
        self.piece.paint(painter)

    def _transform(self) -> QTransform:
        x, y = self.anchor
        return QTransform.fromTranslate(*self.to).scale(self.factor, self.factor).translate(-x, -y)


def lay_out_from_afar(game: str, screen: Screen, stage: Stage, settings: Settings) -> Picture:
    picture = Picture(stage)
    if screen.cue.flourish:
        picture.flourish = lay_out(game, screen, stage, settings).flourish
    tally = PointsPanel(replace(screen.tally, cards=()), settings.four_colours)
    picture.pieces.append(Enlarged(tally, 1.35, (EDGE, 12), (EDGE, 12)))
    for plate in screen.plates:
        usual, here = stage.plate(plate.place).center(), _plate_spot(stage, plate.place)
        way = (usual.x(), usual.y()), (here.x(), here.y())
        picture.pieces.append(Enlarged(NamePlate(plate, stage), _LARGER, *way))
        if plate.bubble:
            lie = Lie.RIGHT if plate.place in (Place.LEFT, Place.TOP) else Lie.LEFT  # away from the tally
            picture.overlays.append(
                Enlarged(SpeechBubble(plate.bubble, plate.place, stage, lie), _LARGER, *way)
            )
    _add_asked(picture, [zone for zone in screen.zones if zone.kind is ZoneKind.ASKED])
    for zone in screen.zones:
        if zone.kind in _MIDDLE:
            step = 2 if zone.kind is ZoneKind.DECK else 44
            picture.cards += card_row(zone.kind, images_of(zone, _CARD), _centre(stage), _ROOM + 30, step)
        elif zone.kind is ZoneKind.REMINDER and zone.caption:
            picture.pieces.append(Text(zone.caption, stage.width - EDGE - _ROOM / 2, 60, 22, _ROOM))
        elif zone.place is not None and zone.kind not in (ZoneKind.HAND, ZoneKind.ASKED, ZoneKind.GIVEN):
            _add_at_seat(picture, zone, zone.place)
    if screen.note:
        picture.overlays.append(
            Text(screen.note, stage.middle, stage.height - 24, 24, stage.width - 40, theme.BAR)
        )
    return picture


def _centre(stage: Stage) -> QPointF:
    return QPointF(stage.middle, stage.height / 2 - 18)


def _plate_spot(stage: Stage, place: Place) -> QPointF:
    across, down = stage.middle - EDGE - _ROOM / 2, _centre(stage).y() - EDGE - _PLATE.height() / 2
    offsets = {
        Place.BOTTOM: (0, down),
        Place.RIGHT: (across, -60),
        Place.TOP: (0, -down),
        Place.LEFT: (-across, -60),
    }
    return _centre(stage) + QPointF(*offsets[place])


def _add_at_seat(picture: Picture, zone: Zone, place: Place) -> None:
    """Below the plate, or at the bottom above it. The caption is on the far side."""
    plate, way = _plate_spot(picture.stage, place), -1 if place is Place.BOTTOM else 1
    # What is shown during the draw must keep clear of the deck.
    width = _CARD if zone.kind is ZoneKind.PLAY else _LESSER_CARD
    rows = 1 if len(zone.faces) <= _IN_A_ROW else 2
    width = width if rows == 1 else min(width, 72)
    images, across, height = images_of(zone, width), -(-len(zone.faces) // rows), width * ASPECT
    depth = height + (rows - 1) * height / 2.6 if images else 0
    spot = plate + QPointF(0, way * (_PLATE.height() / 2 + 16 + depth / 2))
    exit = None if zone.goes_to is None else _plate_spot(picture.stage, zone.goes_to)
    for at in range(rows):
        middle = spot + QPointF(0, (at - (rows - 1) / 2) * height / 2.6)
        cards = images[at * across : (at + 1) * across]
        picture.cards += card_row(f"{zone_name(zone)} {at}", cards, middle, _ROOM, width * 0.4, plate, exit)
    if zone.caption:
        size, fill = (21, "") if images else (30, theme.SHADE)
        y = spot.y() + way * (depth / 2 + size * 0.8)
        picture.overlays.append(Text(zone.caption, spot.x(), y, size, _ROOM + 110, fill))


def _add_asked(picture: Picture, zones: Sequence[Zone]) -> None:
    for at, zone in enumerate(zones):
        spot = _centre(picture.stage) + QPointF((at - (len(zones) - 1) / 2) * (_CARD + 60), 66)
        picture.cards += card_row(f"{zone.kind} {at}", images_of(zone, _CARD), spot, _ROOM, 0)
        if zone.caption:
            picture.overlays.append(Text(zone.caption, spot.x(), spot.y() + _CARD * ASPECT / 2 + 20, 20))
