from qianfen_desktop.ai.qianfen.reasons import Reason
from qianfen_desktop.rules.cards import points_in
from qianfen_desktop.rules.game import seat_after
from qianfen_desktop.rules.qianfen.ranking import is_trump
from qianfen_desktop.rules.qianfen.tricks import Verdict, compare
from tests.coach.commentary import hints


def claims(view, cards):
    """What a hint's words state as a fact."""
    trump, plays, points = view.trump, view.trick.plays, points_in(cards)
    if not plays:
        return dict.fromkeys((Reason.DRAW_TRUMPS, Reason.LEAD_LOW_TRUMP), is_trump(cards[0], trump))
    best = view.trick.ahead(trump)
    partner_ahead, verdict = (
        best.seat == seat_after(view.seat, 2),
        compare(cards, best.cards, plays[0].cards, trump),
    )
    return {
        Reason.FEED_PARTNER: partner_ahead and points,
        Reason.TRUST_PARTNER: len(plays) == 1 and points,
        Reason.LEAVE_TO_PARTNER: partner_ahead and not verdict.wins,
        Reason.COVER_PARTNER: partner_ahead and verdict.wins,
        Reason.TAKE_POINTS: verdict.wins and view.trick.points,
        Reason.BRING_POINTS_HOME: verdict.wins and points,
        Reason.PLAY_HIGH: verdict.wins and len(plays) < 3,
        Reason.RUFF: verdict is Verdict.RUFF,
        Reason.OVERRUFF: verdict is Verdict.OVERRUFF,
        Reason.SAVE_STRENGTH: not verdict.wins,
        Reason.KEEP_SHUTOUT: not view.captured,
    }


def test_what_a_hint_says_of_the_position_is_true():
    checked = set()
    for view, advice in hints("qianfen", 15):
        if advice.action.do == "play" and advice.reason in (stated := claims(view, advice.action.cards)):
            assert stated[advice.reason], (advice, view.trick)
            checked.add(advice.reason)
    assert len(checked) >= 8
