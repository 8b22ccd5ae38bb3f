"""Lays a screen out: what all games share here, and the rest by each game's own `layout`."""

from collections.abc import Collection, Mapping
from dataclasses import replace
from typing import Protocol

from PySide6.QtCore import QPointF, QRectF

from qianfen_desktop.games import PerGame
from qianfen_desktop.present.screen import Bubble, Command, Place, Screen, Tone, ZoneKind
from qianfen_desktop.storage.settings import Settings
from qianfen_desktop.ui.shell import theme
from qianfen_desktop.ui.table.big_print import BigStage
from qianfen_desktop.ui.table.bubbles import Lie, SpeechBubble
from qianfen_desktop.ui.table.counter import CardCounter
from qianfen_desktop.ui.table.dianzi import big_print as big_dianzi
from qianfen_desktop.ui.table.dianzi import layout as dianzi
from qianfen_desktop.ui.table.flourishes import show_of
from qianfen_desktop.ui.table.picture import Control, Picture
from qianfen_desktop.ui.table.pieces import NamePlate, PointsPanel, Text
from qianfen_desktop.ui.table.qianfen import big_print as big_qianfen
from qianfen_desktop.ui.table.qianfen import layout as qianfen
from qianfen_desktop.ui.table.rows import card_row, images_of, zone_name
from qianfen_desktop.ui.table.stage import EDGE, Stage


class Layout(Protocol):
    def add_cards(self, picture: Picture, screen: Screen) -> None: ...

    def button_areas(self, stage: Stage, names: Collection[str]) -> Mapping[str, QRectF]:
        """By the choice's name. Each has its own place, so that no button changes meaning."""

    def message_y(self, stage: Stage, names: Collection[str]) -> float: ...


class BigLayout(Layout, Protocol):
    def staged(self, stage: BigStage) -> BigStage:
        """With the plates where this game needs them."""


_LAYOUTS: PerGame[Layout] = PerGame(qianfen=qianfen, dianzi=dianzi)
_BIG_LAYOUTS: PerGame[BigLayout] = PerGame(qianfen=big_qianfen, dianzi=big_dianzi)


def lay_out(game: str, screen: Screen, stage: Stage, settings: Settings) -> Picture:
    layout, names = _LAYOUTS[game], [each.name for each in screen.choices]
    if isinstance(stage, BigStage):
        layout, stage = _BIG_LAYOUTS[game], _BIG_LAYOUTS[game].staged(stage)
    picture = Picture(stage, grid=screen.grid, four_colours=settings.four_colours)
    tally = PointsPanel(screen.tally, settings.four_colours)
    picture.pieces += [tally, *(NamePlate(each, stage) for each in screen.plates)]
    if screen.tracker:
        picture.pieces.append(CardCounter(screen.tracker, stage, settings.four_colours))
    # A spectator sits behind a seat without seeing its cards.
    hidden = [zone for zone in screen.zones if (zone.kind, zone.place) == (ZoneKind.HAND, Place.BOTTOM)]
    layout.add_cards(
        picture, replace(screen, zones=tuple(each for each in screen.zones if each not in hidden))
    )
    for zone in hidden:
        picture.cards += card_row(
            zone_name(zone), images_of(zone, 56), QPointF(stage.middle, stage.height - 56), 480, 26
        )
    picture.overlays += [
        _bubble(each.bubble, each.place, stage, tally.bounds()) for each in screen.plates if each.bubble
    ]
    if screen.cue.flourish:
        picture.flourish = show_of(screen.cue.flourish, stage)
    if screen.watching:
        picture.slots, picture.handles = [], []
    if note := screen.note:
        fill = "" if note.tone is Tone.QUIET else theme.BAR if screen.large else "#d00a2a21"
        picture.overlays.append(
            Text(note, stage.middle, layout.message_y(stage, names), 16, stage.note_width, fill)
        )
    if not screen.summary:
        areas = layout.button_areas(stage, names)
        _add_controls(picture, screen, areas)
    return picture


def _bubble(bubble: Bubble, place: Place, stage: Stage, tally: QRectF) -> SpeechBubble:
    usual = SpeechBubble(bubble, place, stage, Lie.LEFT if place is Place.TOP else Lie.ABOVE)
    crowded = isinstance(stage, BigStage) or usual.bounds().intersects(tally)
    return replace(usual, lie=Lie.ON) if crowded else usual


def _add_controls(picture: Picture, screen: Screen, areas: Mapping[str, QRectF]) -> None:
    stage, choices = picture.stage, screen.choices
    # At the right edge, clear of a second click meant for Play.
    onward = stage.button(0, stage.height * 2 / 3, 140)
    onward.moveTop(next((areas[each.name].top() for each in choices if each.name in areas), onward.top()))
    onward.moveRight(stage.width - EDGE)
    picture.controls += [Control(each, areas.get(each.name, onward), False, screen.large) for each in choices]
    picture.controls += [
        Control(each, areas[each.name], each.does is not Command.CLAIM_REST, screen.large)
        for each in screen.tools
    ]
