"""Qianfen in big print."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace

from PySide6.QtCore import QPointF, QRectF

from qianfen_desktop.present.screen import Group, Place, Screen, Zone, ZoneKind
from qianfen_desktop.ui.table.big_print import BESIDE_PLATES, BigStage, add_caption, add_row
from qianfen_desktop.ui.table.picture import HAND, Picture, Placement, Slot
from qianfen_desktop.ui.table.pieces import PointsPanel
from qianfen_desktop.ui.table.rows import card_row, images_of, zone_name
from qianfen_desktop.ui.table.stage import EDGE, PLATE, Stage, tool_areas
from qianfen_desktop.ui.widgets.cards.faces import ASPECT, BIG_STRIP, CardImage, Index

_CARD, _HELD_CARD = 76, 66  # widths
_HEIGHT = _CARD * ASPECT + 0.5
_RAISE, _TRUMP_GAP = 14, 14
_CLEAR_OF_POINTS = EDGE + PointsPanel.WIDTH + 4


def staged(stage: BigStage) -> BigStage:
    """The partner's plate leaves the middle to the partner's card."""
    return replace(stage, top_aside=146, own_rise=168)


def add_cards(picture: Picture, screen: Screen) -> None:
    stage, middle = picture.stage, _centre(picture.stage)
    thrown = any(len(zone.faces) > 1 for zone in screen.zones if zone.kind is ZoneKind.PLAY)
    for zone in screen.zones:
        match zone:
            case Zone(ZoneKind.DECK):
                picture.cards += card_row(zone.kind, images_of(zone, _CARD), middle, 2 * _CARD, 1.5)
            case Zone(ZoneKind.KITTY):
                area = _band(stage, -_HEIGHT / 2, _HEIGHT).adjusted(36, 0, -36, 0)
                exit = None if zone.goes_to is None else stage.plate(zone.goes_to).center()
                add_row(picture, zone.kind, zone, area, exit=exit)
            case Zone(ZoneKind.BURIED):
                spot = QPointF(stage.width - EDGE - 60, 28)
                picture.cards += card_row(zone.kind, images_of(zone, 30, Index.SMALL), spot, 120, 20)
            case Zone(ZoneKind.PLAY, _, Place() as place):
                _add_play(picture, zone, place, thrown)
            case Zone(_, _, Place() as place):
                area = QRectF(middle.x() - 134, middle.y() - _HEIGHT / 2, 88, _HEIGHT)
                box = add_row(picture, zone.kind, zone, area, 0.8, stage.plate(place).center())
                add_caption(picture, zone.caption, box.translated(0, 26))
    _add_hand(picture, screen.hand, middle if screen.dealing else None)


def button_areas(stage: Stage, names: Collection[str]) -> Mapping[str, QRectF]:
    row, middle, right = _buttons_y(stage), _centre(stage).y(), stage.width - EDGE - PLATE.width()
    calls = [name for name in names if name.startswith("call:")]
    above = QRectF(right, row - 64, PLATE.width(), 40)
    return {
        **{name: stage.button(at - 1.5, row, 76) for at, name in enumerate(calls)},
        **tool_areas(QPointF(right, row - 17), ("move_left", "move_right")),
        "undo": QRectF(stage.width - EDGE - 81, stage.plate(Place.RIGHT).top() - 48, 81, 34),
        "rest": above,
        "next_trick": above,
        "redeal": stage.button(-0.5, middle + 80, 170),
        "keep": stage.button(0.5, middle + 80, 170),
        "bury": stage.button(0, middle + 50, 170),
        "play": stage.button(0, row),
        "hint": stage.button(-1, row),
        "take_back": stage.button(1, row),
    }


def message_y(stage: Stage, names: Collection[str]) -> float:
    return _buttons_y(stage) + (4 if "redeal" in names else -35)


def _buttons_y(stage: Stage) -> float:
    return stage.height - 131


def _centre(stage: Stage) -> QPointF:
    return QPointF(stage.middle, 111 + stage.spare * 0.4)


def _band(stage: Stage, down: float, height: float) -> QRectF:
    """Between the side plates, from this far below the centre."""
    return QRectF(BESIDE_PLATES, _centre(stage).y() + down, stage.width - 2 * BESIDE_PLATES, height)


def _add_play(picture: Picture, zone: Zone, place: Place, thrown: bool) -> None:
    """Single cards lie in a cross. Throws are wider, and so have three lines that do not overlap."""
    stage, height = picture.stage, 66 if thrown else _HEIGHT
    downs = {Place.TOP: -_HEIGHT - 1, Place.BOTTOM: 36 if thrown else 1}
    area, lean = _band(stage, downs.get(place, -35 if thrown else -6), height), 0.5
    if place is Place.LEFT:
        area.setLeft(_CLEAR_OF_POINTS if thrown else area.left())
        area.setRight(stage.middle - 8)
        lean = 0 if thrown else 0.15
    elif place is Place.RIGHT:
        area.setLeft(stage.middle + 8)
        area.setRight(area.right() - 8)
        lean = 1 if thrown else 0.85
    elif place is Place.TOP and thrown:
        area.setLeft(_CLEAR_OF_POINTS)
        area.setRight(stage.plate(place).left() - 16)
        lean = 1
    if thrown and not any(face.ahead for face in zone.faces):
        zone = replace(zone, caption=None)
    home = stage.plate(place).center()
    exit = home if zone.goes_to is None else stage.plate(zone.goes_to).center()
    if zone.caption:  # it would hide the tags
        zone = replace(zone, faces=tuple(replace(face, tag="") for face in zone.faces))
    add_caption(picture, zone.caption, add_row(picture, zone_name(zone), zone, area, lean, home, exit))


def _add_hand(picture: Picture, groups: Sequence[Group], origin: QPointF | None) -> None:
    stage, faces = picture.stage, [(at, face) for at, group in enumerate(groups) for face in group.faces]
    gaps, more = _TRUMP_GAP * (len(groups) - 1), max(len(faces) - 1, 1)
    room = stage.width - 2 * EDGE - gaps
    width = int(min(_HELD_CARD, room / (1 + BIG_STRIP * more)))
    step = min(width + 2, (room - width) / more)
    left, top = stage.middle - (width + gaps + step * (len(faces) - 1)) / 2, stage.height - 2 - width * ASPECT
    for at, (group, face) in enumerate(faces):
        x, image = left + step * at + _TRUMP_GAP * group, CardImage(face, width, Index.BIG)
        picture.cards.append(
            Placement(HAND, face.held, image, QPointF(x, top - _RAISE * face.selected), origin)
        )
        strip = min(width, step + _TRUMP_GAP) if face is groups[group].faces[-1] else step
        picture.slots.append(Slot(face.held, QRectF(x, top - _RAISE, strip, width * ASPECT + _RAISE), at))
