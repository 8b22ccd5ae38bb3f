"""Dianzi in big print. The hand lies in two rows, since columns would be too tall."""

from collections.abc import Collection, Mapping, Sequence

from PySide6.QtCore import QPointF, QRectF

from qianfen_desktop.present.screen import Group, Note, Place, Screen, Zone, ZoneKind
from qianfen_desktop.ui.shell import theme
from qianfen_desktop.ui.table.big_print import BESIDE_PLATES, BigStage, add_caption, add_row
from qianfen_desktop.ui.table.dianzi.layout import TOOLS
from qianfen_desktop.ui.table.dianzi.pieces import TAB_HEIGHT, Tab
from qianfen_desktop.ui.table.picture import HAND, Handle, Picture, Placement, Slot
from qianfen_desktop.ui.table.pieces import PointsPanel, Text
from qianfen_desktop.ui.table.rows import zone_name
from qianfen_desktop.ui.table.stage import BUTTON, EDGE, PLATE, Stage, tool_areas
from qianfen_desktop.ui.widgets.cards.faces import ASPECT, BIG_INDEX, BIG_STRIP, CardImage, Index
from qianfen_desktop.ui.widgets.painting import text_width

_HEIGHT = 68 * ASPECT + 0.5  # of a played card
_HELD_CARD, _IN_ONE_ROW = 46, 64  # widths at most
_GAP, _RAISE, _PITCH = 3, 5, 73
_ASKED_STEP = 110
_PASS = 76  # wide


def staged(stage: BigStage) -> BigStage:
    return stage


def add_cards(picture: Picture, screen: Screen) -> None:
    stage, middle = picture.stage, _centre(picture.stage)
    asked = [zone for zone in screen.zones if zone.kind is ZoneKind.ASKED]
    for at, zone in enumerate(asked):
        x = middle.x() + (at - len(asked) / 2) * _ASKED_STEP
        origin, exit = (stage.plate(each or Place.BOTTOM).center() for each in (zone.place, zone.goes_to))
        area = QRectF(x + 20, middle.y() - _HEIGHT / 2, _ASKED_STEP, _HEIGHT)
        add_caption(picture, zone.caption, add_row(picture, f"asked {at}", zone, area, 0.5, origin, exit))
    for zone in screen.zones:
        match zone:
            case Zone(ZoneKind.SAID, _, Place() as place, Note() as caption):
                _add_said(picture, caption, place, not any(each.faces for each in screen.zones))
            case Zone(ZoneKind.GIVEN, goes_to=Place() as place):
                plate = stage.plate(place)
                add_row(
                    picture, f"given to {place}", zone, plate.adjusted(56, 0, 0, 0), 1, exit=plate.center()
                )
            case Zone(ZoneKind.PLAY, _, Place() as place, Note() as caption):
                _add_best_play(picture, zone, place, caption)
    _add_hand(picture, screen.hand, middle if screen.dealing else None)


def button_areas(stage: Stage, names: Collection[str]) -> Mapping[str, QRectF]:
    row, right = (
        stage.height - 34 if "ask" in names else _buttons_y(stage),
        stage.width - EDGE - PLATE.width(),
    )
    # The row is centred, or as near to that as the viewer's plate allows.
    first = max(-2.0, (BESIDE_PLATES + BUTTON.width() / 2 - stage.middle) / (BUTTON.width() + 12))
    slots = {"take_back": 0, "pass": 1, "hint": 2, "play": 3, "give": 1}
    areas = {name: stage.button(first + slot, row) for name, slot in slots.items()}
    areas["ask_none"] = areas["pass"]
    areas["ask"] = areas["play"].adjusted(0, 0, 44, 0)
    areas["rest"] = areas["next_trick"] = QRectF(right, 84, PLATE.width(), 40)
    if "no_bid" in names:  # what is at stake fills the row
        areas |= tool_areas(QPointF(right, 88), ("take_back", "hint"))
    bids = {"no_bid": -0.4} | {name: 0.6 for name in names if name.startswith("bid:")}
    areas |= {name: stage.button(slot, _centre(stage).y() + 6, 136) for name, slot in bids.items()}
    return areas | tool_areas(QPointF(right, 8), *TOOLS)


def message_y(stage: Stage, names: Collection[str]) -> float:
    if "ask" in names:
        return stage.height - 76
    return _buttons_y(stage) + (2 if "no_bid" in names else -35)


def _buttons_y(stage: Stage) -> float:
    return stage.height - 172


def _centre(stage: Stage) -> QPointF:
    return QPointF(stage.middle, 118 + stage.spare * 0.4)


def _add_said(picture: Picture, caption: Note, place: Place, bare: bool) -> None:
    plate, half = picture.stage.plate(place), text_width(caption.text, 19) / 2 + 20
    spots = {
        Place.LEFT: (plate.right() + half, plate.center().y()),
        Place.RIGHT: (plate.left() - half - 8, plate.center().y()),
        Place.TOP: (plate.center().x(), plate.bottom() + 19)
        if bare
        else (plate.right() + half, plate.center().y()),
    }
    picture.pieces.append(Text(caption, *spots[place], 19, fill=theme.BAR))


def _add_best_play(picture: Picture, zone: Zone, place: Place, caption: Note) -> None:
    stage = picture.stage
    left = EDGE + PointsPanel.WIDTH + 6 if place is Place.LEFT else BESIDE_PLATES + _PASS
    right = stage.width - BESIDE_PLATES - (8 if place is Place.RIGHT else _PASS + 8)
    area = QRectF(left, _centre(stage).y() - _HEIGHT / 2, right - left, _HEIGHT)
    home, lean = stage.plate(place).center(), {Place.LEFT: 0.0, Place.RIGHT: 1.0}.get(place, 0.5)
    box = add_row(picture, zone_name(zone), zone, area, lean, home, None if zone.goes_to is None else home)
    half = min(text_width(caption.text, 14) / 2 + 12, area.width() / 2)
    box.moveCenter(QPointF(min(max(box.center().x(), left + half), right - half), box.center().y()))
    add_caption(picture, caption, box)


def _add_hand(picture: Picture, groups: Sequence[Group], origin: QPointF | None) -> None:
    stage, room = picture.stage, picture.stage.width - 2 * _GAP
    rows, widest = [groups], _IN_ONE_ROW
    if groups and _fitting_width(groups, room) < _HELD_CARD + 6:
        halves = ([groups[:at], groups[at:]] for at in range(1, len(groups)))
        rows = max(halves, key=lambda rows: min(_fitting_width(row, room) for row in rows), default=rows)
        widest = _HELD_CARD
    for line, row in enumerate(filter(None, rows)):
        width = int(min(widest, *(_fitting_width(each, room) for each in rows)))
        cards, gaps = sum(len(group.faces) for group in row), _GAP * (len(row) - 1)
        # Spare room goes first to the strips, and then sets the groups apart.
        step = min(width * 0.8, (room - gaps - width) / max(cards - 1, 1))
        gap = min(width - step + 8, (room - width - step * (cards - 1)) / max(len(row) - 1, 1))
        x = stage.middle - (width + step * (cards - 1) + gap * (len(row) - 1)) / 2
        height = max(width * ASPECT, width * BIG_INDEX + TAB_HEIGHT)
        top = stage.height - 1 - height - _PITCH * (len(rows) - 1 - line)
        for group in row:
            seen = width if group is row[-1] else min(width, step + gap)
            box = QRectF(x, top, step * (len(group.faces) - 1) + seen, height)
            _add_group(picture, group, box, width, step, origin)
            x += step * len(group.faces) + gap


def _fitting_width(row: Sequence[Group], room: float) -> float:
    more = sum(len(group.faces) for group in row) - 1
    return (room - _GAP * (len(row) - 1)) / (1 + BIG_STRIP * more)


def _add_group(
    picture: Picture, group: Group, box: QRectF, width: float, step: float, origin: QPointF | None
) -> None:
    """Its tab lies across the foot of the cards. To the keyboard it is one column."""
    column, height = picture.slots[-1].column + 1 if picture.slots else 0, box.height()
    if group.label:
        tab = Tab(group.label, box.left(), box.bottom() - TAB_HEIGHT, box.width() - 1)
        picture.overlays.append(tab)
        picture.handles += [Handle(group.picks, tab.bounds())] * bool(group.picks)
        height -= TAB_HEIGHT
    for at, face in enumerate(group.faces):
        x, image = box.left() + step * at, CardImage(face, width, Index.BIG)
        corner = QPointF(x, box.top() - _RAISE * face.selected)
        picture.cards.append(Placement(HAND, face.held, image, corner, origin))
        strip = box.right() - x if face is group.faces[-1] else step
        picture.slots.append(Slot(face.held, QRectF(x, box.top(), strip, height), column))
