"""The kinds of decision in Dianzi."""

from collections.abc import Iterable, Mapping, Sequence

from qianfen_desktop.i18n import tr
from qianfen_desktop.rules.dianzi.bidding import Word
from qianfen_desktop.rules.dianzi.combinations import Combination, classify
from qianfen_desktop.rules.dianzi.view import DianziView, Phase
from qianfen_desktop.rules.game import SEATS, Action
from qianfen_desktop.rules.position import Position

_NEARLY_OUT = 10  # cards in a hand
_RICH_TRICK = 20  # points


def themes() -> Mapping[str, str]:
    return {
        "judging": tr("Judging a hand", context="theme"),
        "robbing": tr("Robbing", context="theme"),
        "asking": tr("Asking and giving back", context="theme"),
        "planning": tr("Planning the hand", context="theme"),
        "following": tr("Beating or passing", context="theme"),
        "bombs": tr("When to bomb", context="theme"),
        "points": tr("Points against racing", context="theme"),
        "blocking": tr("Blocking the banker", context="theme"),
        "helping": tr("Helping a partner", context="theme"),
    }


def theme_of(view: DianziView, better: Action, worse: Action) -> str:
    if view.phase is Phase.BIDDING:
        return "judging" if view.bidding.offer is Word.CLAIM else "robbing"
    if view.phase is not Phase.PLAYING:
        return "asking"
    assert view.banker is not None
    ahead = view.trick.ahead.seat if view.trick.turns else None
    if view.seat != view.banker:
        partners = [seat for seat in SEATS if seat not in (view.seat, view.banker)]
        if view.counts[view.banker] <= _NEARLY_OUT:
            return "blocking"
        nearly_out = any(0 < view.counts[seat] <= _NEARLY_OUT for seat in partners)
        if ahead in partners or (ahead is None and nearly_out):
            return "helping"
    if any(_is_bomb(view, each) for each in (better, worse)):
        return "bombs"
    if ahead is None:
        return "planning"
    return "points" if view.trick.points >= _RICH_TRICK else "following"


def roles() -> Mapping[str, str]:
    return {"banker": tr("Banker", context="role"), "defender": tr("Defender", context="role")}


def role_of(view: DianziView) -> str | None:
    if view.banker is None:
        return None
    return "banker" if view.seat == view.banker else "defender"


def is_forced(view: DianziView) -> bool:
    if view.phase is not Phase.PLAYING:
        return False
    return len(view.hand) == 1 if view.to_beat is None else len(view.unplayable) == len(view.hand)


def silences(deal: Sequence[Position], seat: int) -> Iterable[tuple[Position, Action]]:
    return ()


def start_of(view: DianziView) -> None:
    """Every round is played alike, whatever came before."""


def _is_bomb(view: DianziView, action: Action) -> bool:
    play = classify(action.cards, view.rules.two_in_runs)
    return isinstance(play, Combination) and not play.kind.ordinary
