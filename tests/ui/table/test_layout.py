"""What must hold of every picture of every game, at every size and in both languages."""

from dataclasses import replace
from itertools import combinations
from random import Random

import pytest
from PySide6.QtCore import QRectF

from qianfen_desktop import i18n
from qianfen_desktop.ai.games import player_for
from qianfen_desktop.ai.selfplay import play_round
from qianfen_desktop.games import GAME_NAMES
from qianfen_desktop.present.gestures import Pick, Press
from qianfen_desktop.present.interaction import Interaction
from qianfen_desktop.present.moment import held_cards
from qianfen_desktop.present.presence import Heard, Presence
from qianfen_desktop.present.update import Update
from qianfen_desktop.rules.position import Position
from qianfen_desktop.rules.record import Record
from qianfen_desktop.rules.replay import positions
from qianfen_desktop.storage.settings import Settings
from qianfen_desktop.ui.table.big_print import BigStage
from qianfen_desktop.ui.table.counter import CardCounter
from qianfen_desktop.ui.table.from_afar import lay_out_from_afar
from qianfen_desktop.ui.table.games import lay_out
from qianfen_desktop.ui.table.stage import Stage
from tests.rules.dianzi.builders import holding

STAGES = (Stage(900, 600), Stage(1105, 600), Stage(900, 760))
BIG_STAGES = (BigStage(720, 396), BigStage(830, 396), BigStage(720, 560))


def pictures(game, seed):
    rng, opening = Random(seed), Position.opening(Record(game))
    ended = play_round(opening.deal(opening.match.shuffle(rng)), [player_for(game, "easy")] * 4, rng)
    for position in list(positions(ended.record))[1:]:
        view = position.match.view(rng.randrange(4))
        switches = {"dianzi.arranged": seed % 2 == 1, f"{game}.counter": seed > 0}
        interaction = Interaction(game, Settings(switches=switches, large=rng.random() < 0.3))
        interaction.receive(Update(game, 0, view, position.events, may_hint=True, may_take_back=True))
        interaction.handle(Pick(tuple(held for held in held_cards(view.hand) if rng.random() < 0.1)))
        if rng.random() < 0.3:
            interaction.handle(Press("group"))
        screen = interaction.screen()
        yield lay_out(game, screen, rng.choice(BIG_STAGES if screen.large else STAGES), interaction.settings)


@pytest.mark.parametrize("language", i18n.LANGUAGES)
@pytest.mark.parametrize("game", GAME_NAMES)
def test_everything_is_on_the_table_and_every_card_can_be_clicked(qapp, game, language):
    i18n.set_language(language)
    for picture in (each for seed in range(4) for each in pictures(game, seed)):
        table = QRectF(0, 0, picture.stage.width, picture.stage.height)
        assert all(table.contains(QRectF(each.corner, each.image.size)) for each in picture.cards)
        assert all(table.contains(each.bounds()) for each in (*picture.pieces, *picture.overlays))
        assert len({(each.zone, each.key) for each in picture.cards}) == len(picture.cards)
        assert all(min(slot.area.width(), slot.area.height()) >= 17 for slot in picture.slots)
        areas = [
            each.area.adjusted(1, 1, -1, -1) for each in (*picture.slots, *picture.handles, *picture.controls)
        ]
        assert not (picture.grid and any(isinstance(each, CardCounter) for each in picture.pieces))
        for counter in (each.bounds() for each in picture.pieces if isinstance(each, CardCounter)):
            beside = [each for each in picture.cards if each.zone.startswith(("hand", "buried"))]
            assert not any(counter.intersects(QRectF(each.corner, each.image.size)) for each in beside)
        assert not any(one.intersects(other) for one, other in combinations(areas, 2))


@pytest.mark.parametrize("stage", [*STAGES, *BIG_STAGES])
@pytest.mark.parametrize("heard", [Heard(1, "", "tea"), Heard(1, "Whose turn is it? Back in a minute.")])
def test_no_bubble_covers_the_points(qapp, stage, heard):
    interaction = Interaction("dianzi", Settings(large=isinstance(stage, BigStage)))
    interaction.presences = lambda _: (Presence("", heard=heard),) * 4
    interaction.receive(Update("dianzi", 0, holding("3S | 4S | 5S | 6S").view(0)))
    for layout in [lay_out, lay_out_from_afar][: 1 if isinstance(stage, BigStage) else 2]:
        picture = layout("dianzi", replace(interaction.screen(), note=None), stage, interaction.settings)
        points, table = picture.pieces[0].bounds(), QRectF(0, 0, stage.width, stage.height)
        bubbles = [each.bounds() for each in picture.overlays]
        assert len(bubbles) == 4
        assert all(table.contains(each) and not points.intersects(each) for each in bubbles)
