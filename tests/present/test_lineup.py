"""A match in which seats changed hands."""

from dataclasses import replace
from functools import cache

import pytest

from qianfen_desktop.coach.words import signed
from qianfen_desktop.games import GAME_NAMES
from qianfen_desktop.present.interaction import Interaction
from qianfen_desktop.present.update import Sitter, Update
from qianfen_desktop.rules.cards import parse_cards
from qianfen_desktop.rules.dianzi import scoring as dianzi
from qianfen_desktop.rules.qianfen import scoring as qianfen
from qianfen_desktop.storage.settings import Settings
from tests.rules.random_matches import random_match


@cache
def three_rounds(game):
    """The last view of a match, with its one last result thrice."""
    view = random_match(game, 0)[-1].match.view(0)
    result = view.results[-1]
    return replace(view, results=(result,) * 3, scores=tuple(3 * each for each in result.scored))


def shown(game, names, *rounds, view=None):
    """To Bo. Each round is four names, with - for the AI."""
    played_by = tuple(tuple(Sitter(name.strip("-")) for name in each.split()) for each in rounds)
    update = Update(game, 1, view or three_rounds(game), names=names, played_by=played_by, viewer="Bo")
    interaction = Interaction(game, Settings())
    interaction.receive(update)
    return interaction.screen(), interaction.presenter.reports.score_sheet(interaction.moment)


def test_in_dianzi_each_has_the_rounds_that_they_played_wherever_they_sat():
    screen, sheet = shown("dianzi", ("Bo", "Ann", "", "Dee"), "Ann - - -", "Ann - - Bo", "Bo Ann - -")
    a, b, c, d = three_rounds("dianzi").results[-1].scored
    expected = {"Bo": d + a, "Ann": 2 * a + b, "Plum": 3 * c, "Cedar": 2 * b, "Bamboo": 2 * d}
    ranking = {each.name: each for each in screen.summary.ranking}
    assert {name: each.score for name, each in ranking.items()} == expected
    assert [name for name, each in ranking.items() if each.own] == ["Bo"]
    assert ranking["Bo"].note.startswith("Played 2 of 3 rounds") and "Played" not in ranking["Ann"].note
    assert dict(zip(sheet.headings[3:], sheet.totals[3:], strict=True)) == {
        name: signed(score) for name, score in expected.items()
    }
    assert [row[3] for row in sheet.rows] == ["", signed(d), signed(a)]
    assert [each.figure for each in screen.plates] == [signed(each) for each in (d + a, 2 * a + b, 3 * c, 0)]


def test_in_qianfen_the_team_names_all_who_played_for_it():
    screen, sheet = shown("qianfen", ("Bo", "Dee", "", ""), "Ann - - -", "Ann - - -", "Bo - - -")
    theirs, ours = sorted(screen.summary.ranking, key=lambda each: each.own)
    assert (ours.name, ours.note) == ("Plum · Ann · Bo", "Rounds played: Plum 3 · Ann 2 · Bo 1")
    assert theirs.name == "Cedar · Bamboo" and "Dee" not in str(sheet)


@pytest.mark.parametrize("game", GAME_NAMES)
def test_a_match_that_is_ended_just_after_a_redeal_still_has_its_ranking(game):
    view = three_rounds(game)
    redeal = dianzi.Redealt(0) if game == "dianzi" else qianfen.Redealt(0, parse_cards("KS"))
    screen, _ = shown(game, ("Bo", "", "", ""), view=replace(view, results=(*view.results, redeal)))
    assert screen.summary.verdict and screen.summary.ranking[0].score == max(view.scores)
