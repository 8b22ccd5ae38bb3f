import pytest

from qianfen_desktop.rules.dianzi import GAME
from qianfen_desktop.rules.dianzi.holdings import DECK
from qianfen_desktop.rules.dianzi.levels import level_of, level_start, next_level_start
from qianfen_desktop.rules.dianzi.scoring import stakes_won, winners
from qianfen_desktop.rules.dianzi.view import DianziWhy
from qianfen_desktop.rules.game import Action, Deal, Start, StartError
from qianfen_desktop.rules.options import OptionError
from qianfen_desktop.rules.position import Position
from qianfen_desktop.rules.record import Record
from qianfen_desktop.rules.refusal import Why
from qianfen_desktop.rules.replay import replay
from tests.rules.dianzi.builders import action, after, dealt, holding, refused

BANKER_FIRST, BANKER_LAST = ("3 | 4 | 5 | 6", "3"), ("33 | 4 | 5 | 6", "3, 4, 5, 6")


def ended(script, **options):
    return after(holding(script[0], **options), script[1])


@pytest.mark.parametrize(
    ("place", "points", "plain", "robbed"),
    [(1, 0, 2, 4), (2, 155, 1, 2), (3, 155, 1, 2), (2, 150, -1, -4), (3, 150, -1, -4), (4, 300, -2, -8)],
)
def test_d18_stakes_by_place_and_points(place, points, plain, robbed):
    assert (stakes_won(place, points, False), stakes_won(place, points, True)) == (plain, robbed)


def test_d18_each_defender_settles_with_the_banker_at_the_stake():
    assert ended(BANKER_FIRST).scores == (6, -2, -2, -2)
    assert ended(BANKER_LAST, robbed=True, stake=10).scores == (-240, 80, 80, 80)


def test_d8_the_banker_opens_after_winning_and_the_next_seat_after_losing():
    assert (ended(BANKER_FIRST).next_first, ended(BANKER_LAST).next_first) == (0, 1)


def test_a_match_lasts_its_rounds_and_a_tie_is_shared():
    assert (ended(BANKER_LAST, rounds=2).over, ended(BANKER_LAST, rounds=1).over) == (False, True)
    assert winners(ended(BANKER_LAST).scores) == (1, 2, 3)


@pytest.mark.parametrize(
    ("script", "seat", "plain", "robbed"),
    [("3", 0, 10, 40), ("3, 4", 0, 10, 40), ("3", 3, 10, 20), ("3, 4", 3, 5, 10)],
)
def test_d19_the_leaver_alone_pays_in_turn_or_not(script, seat, plain, robbed):
    for was_robbed, stakes in ((False, plain), (True, robbed)):
        match = after(holding("33 | 4 | 5 | 6", robbed=was_robbed, stake=3, rounds=1), script)
        assert (match.view(seat).fine, match.view(seat).may_act) == (3 * stakes, False)
        left = match.apply(Action(seat, "leave")).match
        assert left.scores == tuple(-3 * stakes * (other == seat) for other in range(4))
        assert (left.over, left.next_first) == (True, 1 if seat == 0 else 0)


def test_d19_nobody_leaves_during_the_bidding_or_without_cards():
    assert refused(after(dealt(), "claim, rob"), "leave", seat=3) is DianziWhy.LEAVE_IN_BIDDING
    match = after(holding("33 | 4 | 5 | 6"), "3, 4")
    assert (refused(match, "leave", seat=1), match.view(1).fine) == (DianziWhy.ALREADY_OUT, None)


def test_d19_nobody_leaves_a_round_that_is_decided():
    match = holding("3 | 4 | 5 | 6")
    assert refused(match.apply(action(match, "3")).match, "leave", seat=2) is Why.ROUND_OVER


def test_leaving_at_any_moment_of_a_live_round_replays_to_the_same_match():
    position = Position.opening(Record("dianzi", {"give_back": True})).deal(Deal(0, DECK))
    for text in ("claim", "-", "-", "-"):
        position = position.apply(action(position.match, text))
    moments = [position]
    for text in ("ask 3S 4H", "give 5D 6D", "KD", "-", "-", "-"):
        moments.append(moments[-1].apply(action(moments[-1].match, text)))
        while moments[-1].match.beat:
            moments.append(moments[-1].step())
    assert len(moments) == 12
    for moment in moments:
        left = moment.apply(Action(2, "leave"))
        assert left.match.scores == (0, 0, -10, 0)
        assert replay(left.record) == left.match


@pytest.mark.parametrize(
    "options",
    [{"stake": 0}, {"stake": 1001}, {"rounds": 101}, {"give_back": 1}, {"lead_after_out": "banker"}],
)
def test_house_rules_are_checked(options):
    with pytest.raises(OptionError):
        GAME.new_match(options)


def test_a_match_cannot_begin_in_the_middle():
    with pytest.raises(StartError):
        GAME.new_match({}, Start(0, (0, 0)))


def test_d20_levels():
    assert [level_start(level) for level in (2, 3, 4, 5, 21)] == [40, 120, 280, 600, 41_943_000]
    assert [level_of(score) for score in (-500, 39, 40, 119, 120, 10**12)] == [1, 1, 2, 2, 3, 21]
    assert [next_level_start(score) for score in (-5, 40, 41_943_000)] == [40, 120, None]
