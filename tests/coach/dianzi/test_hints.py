from qianfen_desktop.ai.dianzi.reasons import Reason
from qianfen_desktop.rules.cards import points_in
from qianfen_desktop.rules.dianzi.combinations import classify
from qianfen_desktop.rules.dianzi.moves import legal_plays
from qianfen_desktop.rules.dianzi.view import Phase
from tests.coach.commentary import hints


def claims(view, cards):
    """What a hint's words state as a fact."""
    table = view.to_beat
    if not cards:
        plays = legal_plays(view.hand, table, False)
        return {
            Reason.CANNOT_BEAT: not plays,
            Reason.KEEP_SHAPE: plays,
            Reason.KEEP_BOMB: any(not play.kind.ordinary for play in plays),
            Reason.PARTNER_AHEAD: view.banker not in (view.seat, view.trick.ahead.seat),
        }
    return {
        Reason.GO_OUT: len(cards) == len(view.hand),
        Reason.TAKE_POINTS: view.trick.points + points_in(cards),
        Reason.FEED_POINTS: view.seat != view.banker and points_in(cards),
        Reason.BOMB_FOR_LEAD: not classify(cards, False).kind.ordinary,
        Reason.BOMB_BACK: table and not table.kind.ordinary,
    }


def test_what_a_hint_says_of_the_position_is_true():
    checked = set()
    for view, advice in hints("dianzi", 4):
        if view.phase is Phase.PLAYING and advice.reason in (stated := claims(view, advice.action.cards)):
            assert stated[advice.reason], (advice, view.trick)
            checked.add(advice.reason)
    assert len(checked) >= 6
