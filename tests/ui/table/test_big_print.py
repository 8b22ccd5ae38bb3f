"""Big print is measured in the real window, at 1366 × 768 and in what a task bar leaves of that."""

from random import Random

import pytest
from PySide6.QtGui import QColor

from qianfen_desktop.model.preferences import Preferences
from qianfen_desktop.rules.dianzi.holdings import DECK
from qianfen_desktop.ui.table.picture import HAND
from qianfen_desktop.ui.table.pieces import NamePlate, PointsPanel
from qianfen_desktop.ui.table.reports import SummarySheet
from qianfen_desktop.ui.widgets.cards.faces import INDICES
from qianfen_desktop.ui.widgets.portraits import Portrait
from tests.rules.dianzi.builders import after, holding
from tests.rules.qianfen.builders import play, playing


def dianzi(seed):
    hand = " ".join(map(str, Random(seed).sample(DECK, 42)))
    return after(holding(f"3C {hand} | 4C 4C | 5C 5C | 2C 888 44 3H"), "3C, -, -, 2C, -, -, -, 888 44")


def qianfen():
    hands = "3S BJ AH 2C 9S KH 9H 4H QC 5C 10D 6D | 3C 4C | 8C 7C | AD 3H"
    return play(playing(hands, dealer=3), "AD")


def sizes(person):
    """In pixels, each of the smallest of its kind."""
    person.look()
    picture, scale = person.picture, person.board.view.transform().m11()

    def least(cards, part):
        return (
            min(INDICES[each.image.index][part].height() * each.image.width / 100 for each in cards) * scale
        )

    def painted(kind):
        return next(each for each in picture.pieces if isinstance(each, kind)).bounds().width() * scale

    held = [each for each in picture.cards if each.zone == HAND]
    played = [each for each in picture.cards if each.zone == "play of 3"]
    return {
        "rank": least(held, 0),
        "suit": least(held, 1),
        "played rank": least(played, 0),
        "played card": min(each.image.width for each in played) * scale,
        "names": painted(NamePlate),
        "trump and points": painted(PointsPanel),
        "button width": person.button("play").width(),
        "button height": person.button("play").height(),
    }


@pytest.mark.parametrize("height", [768, 697])
def test_what_matters_is_half_as_large_again(person, shell, height):
    shell.resize(1366, height)
    for game, match in [("qianfen", qianfen()), *(("dianzi", dianzi(seed)) for seed in range(2))]:
        person.sit_at(game, match)
        shell.preferences.set_big_print(False)
        usual = sizes(person)
        shell.preferences.set_big_print(True)
        ratios = {name: round(size / usual[name], 2) for name, size in sizes(person).items()}
        assert min(ratios.values()) >= 1.5, ratios


def test_the_index_of_a_long_play_grows_as_much(person, shell):
    shell.resize(1366, 697)
    throw = play(playing("3S BJ 5C 4C 2C | 3C 4C | 8C 7C | AD KD QD JD 3H", dealer=3), "AD KD QD JD")
    run = after(holding("3C 4C | 4C 4C | 5C 5C | 2C 777 888 999 TTT JJJ 3H"), "3C, -, -, 2C, -, -, -")
    for game, match in [("qianfen", throw), ("dianzi", after(run, "777 888 999 TTT JJJ"))]:
        person.sit_at(game, match)
        shell.preferences.set_big_print(False)
        usual = sizes(person)["played rank"]
        shell.preferences.set_big_print(True)
        assert sizes(person)["played rank"] >= 1.5 * usual


def test_a_ranking_shows_all_four_without_scrolling(person, shell, qtbot):
    shell.resize(1366, 697)
    shell.preferences.set_big_print(True)
    person.sit_at("dianzi", after(holding("KS | 4C | 5C | 6C", rounds=1), "KS"))
    sheet = shell.findChild(SummarySheet)
    qtbot.waitUntil(lambda: sheet.scroll_area.verticalScrollBar().maximum() == 0)
    assert len([each for each in sheet.findChildren(Portrait) if each.isVisible()]) == 4


def test_each_of_42_cards_can_be_clicked(person, shell):
    shell.resize(1366, 697)
    shell.preferences.set_big_print(True)
    person.sit_at("dianzi", dianzi(0))
    person.pick(person.update.view.hand)
    assert len(person.selected) == 42


def test_the_cloth_is_darker(person, shell):
    def middle():
        image = person.board.view.grab().toImage()
        return QColor(image.pixel(image.width() // 2, image.height() // 3)).lightness()

    person.sit_at("qianfen", playing("AD 9C | KD 3C | 6D 8C | 7D 4C"))
    usual = middle()
    shell.preferences.set_big_print(True)
    assert middle() < usual * 0.6


def test_the_home_page_offers_it_and_it_is_slower_and_speaks(person, shell):
    shell.preferences.change(pace="slow", speech=False)
    usual = shell.preferences.pace
    person.press("big_print")
    stored = Preferences()
    assert stored.settings.large and stored.settings.speech and stored.pace > usual
