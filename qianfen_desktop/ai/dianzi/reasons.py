"""Why the AI chose as it did."""

from collections import defaultdict
from enum import StrEnum, auto

from qianfen_desktop.ai.dianzi.planner import Weights
from qianfen_desktop.ai.dianzi.tactics import Option


class Reason(StrEnum):
    STRONG_HAND = auto()
    WEAK_HAND = auto()
    WORTH_ROBBING = auto()
    TOO_RISKY = auto()
    COMPLETE_DIANZI = auto()
    COMPLETE_BOMB = auto()
    FILL_GAPS = auto()
    GIVE_LOOSE = auto()
    GO_OUT = auto()
    CLOSE_OUT = auto()
    LEAD_LOW = auto()
    LEAD_LONG = auto()
    LEAD_AWKWARD = auto()
    LEAD_AND_RETAKE = auto()
    ONLY_BOMBS_LEFT = auto()
    HARD_TO_BEAT = auto()
    DENY_EXIT = auto()
    HELP_PARTNER_OUT = auto()
    GUARD_POINTS = auto()
    CHEAPEST = auto()
    FITS_HAND = auto()
    TAKE_POINTS = auto()
    STOP_RUNNER = auto()
    BLOCK = auto()
    LAST_CHANCE = auto()
    BOMB_FOR_LEAD = auto()
    BOMB_BACK = auto()
    FEED_POINTS = auto()
    RUN_FIRST = auto()
    CANNOT_BEAT = auto()
    KEEP_SHAPE = auto()
    KEEP_BOMB = auto()
    PARTNER_AHEAD = auto()
    NOT_WORTH_IT = auto()
    # The expert's, when its search overrules the normal player.
    TRIED_BIDDING = auto()
    TRIED_DECLINING = auto()
    TRIED_ASKING = auto()
    TRIED_PLAYING = auto()
    TRIED_PASSING = auto()


# Which terms speak for a reason: + when the choice has more of the term than its rival, − when less.
_Meanings = dict[Reason, str]
_LEADING: _Meanings = {
    Reason.CLOSE_OUT: "+closing",
    Reason.LEAD_LOW: "+lead_low -lead_stands -lead_stands_late",
    Reason.LEAD_LONG: "+lead_long",
    Reason.LEAD_AWKWARD: "+shape",
    Reason.LEAD_AND_RETAKE: "+lead_and_retake",
    Reason.HARD_TO_BEAT: "+lead_stands +lead_stands_late +lead_special_stands",
    Reason.DENY_EXIT: "-lets_rival_out",
    Reason.HELP_PARTNER_OUT: "+lets_partner_out",
    Reason.TAKE_POINTS: "+lead_points_safe",
    Reason.GUARD_POINTS: "-lead_points_loose",
    Reason.KEEP_BOMB: "+spend -lead_special",
}
_BEATING: _Meanings = {
    Reason.CLOSE_OUT: "+closing",
    Reason.FITS_HAND: "+shape +beat_long",
    Reason.HARD_TO_BEAT: "+beat_stands +beat_for_lead +bomb_stands",
    Reason.TAKE_POINTS: (
        "+beat_points +beat_points_safe +bomb_points +bomb_points_safe +bomb_points_decide +shield_points"
    ),
    Reason.STOP_RUNNER: "+beat_runner +bomb_runner +bomb_late +beat_stands_late +supporting",
    Reason.DENY_EXIT: "+shuts_rival_in",
    Reason.BLOCK: "+block +shield +shield_late",
    Reason.LAST_CHANCE: "+beat_last +bomb_last",
    Reason.BOMB_FOR_LEAD: "+bomb_spare +bomb_plenty +bomb_home +bomb_finish +bomb_high_play",
    Reason.BOMB_BACK: "+bomb_on_bomb +bomb_on_dianzi",
    Reason.FEED_POINTS: "+feed",
    Reason.RUN_FIRST: "+run_myself +bomb_partner_home",
}
_PASSING: _Meanings = {
    Reason.KEEP_SHAPE: "+shape",
    Reason.KEEP_BOMB: "+spend +bomb_spare -bomb_now -bomb_into_dianzi",
    Reason.GUARD_POINTS: "-beat_points_loose",
    Reason.PARTNER_AHEAD: (
        "-over_partner -partner_runs -partner_nearer -partner_stands -reopen -reopen_late -reopen_points"
    ),
}


def reason_for(ranked: list[Option], leading: bool, weights: Weights) -> Reason:
    """What did most to put the first option above its rival.

    A lead's rival is the next best lead, a pass's the best play, and any other play's the pass.
    """
    best = ranked[0]
    if len(ranked) == 1:
        return Reason.CANNOT_BEAT if best.move is None else Reason.CLOSE_OUT
    if best.move is None:
        if "bomb_partner" in ranked[1].terms:
            return Reason.PARTNER_AHEAD
        return _strongest(_PASSING, best, ranked[1], weights) or Reason.NOT_WORTH_IT
    if not leading:
        passing = next(option for option in ranked if option.move is None)
        return _strongest(_BEATING, best, passing, weights) or Reason.CHEAPEST
    if not any(option.move and option.move.ordinary for option in ranked):
        return Reason.ONLY_BOMBS_LEFT
    fallback = Reason.LEAD_AWKWARD if best.move.ordinary else Reason.HARD_TO_BEAT
    return _strongest(_LEADING, best, ranked[1], weights) or fallback


def _strongest(meanings: _Meanings, chosen: Option, rival: Option, weights: Weights) -> Reason | None:
    support: dict[Reason, float] = defaultdict(float)
    for reason, terms in meanings.items():
        for term in terms.split():
            name = term[1:]
            more = chosen.terms.get(name, 0.0) - rival.terms.get(name, 0.0)
            if (more > 0) == (term[0] == "+") and more * weights[name] > 0:
                support[reason] += more * weights[name]
    return max(support, key=support.__getitem__, default=None)
