"""Between a seat's view and the simulator's tables."""

from functools import lru_cache

import numpy as np

from qianfen_desktop.ai.network import Array
from qianfen_desktop.ai.qianfen.masks import cards_of, mask_of
from qianfen_desktop.ai.qianfen.stakes import FARTHEST, is_settled, needs
from qianfen_desktop.ai.qianfen.tables import KITTY, Tables, Terms, opening, put, standing
from qianfen_desktop.ai.simulation import some
from qianfen_desktop.rules.cards import ALL_CARDS, Suit, points_in
from qianfen_desktop.rules.game import Action
from qianfen_desktop.rules.qianfen.scoring import ALL_POINTS
from qianfen_desktop.rules.qianfen.tricks import team_of
from qianfen_desktop.rules.qianfen.view import Phase, QianfenView

AT_TABLE = (Phase.BURYING, Phase.PLAYING)  # the phases that the simulator has
_Plays = tuple[tuple[int, int], ...]  # the cards of each, and the cards that were tried


def terms_of(view: QianfenView) -> tuple[int, ...]:
    """The fields of `Terms`."""
    rules, dealers = view.rules, team_of(view.dealer or 0)
    first_round = view.cut is not None or view.dealer != view.first
    rule_flags = int(not rules.may_bury_points), int(rules.partner_spoils_throw), int(first_round)
    lacking = needs((view.scores[dealers], view.scores[1 - dealers]), rules.target)
    # Points count for next to nothing beside the match. Once that is settled, they are all that is left.
    if is_settled(*lacking, _outcomes_left(view)):
        lacking = FARTHEST, FARTHEST
    return rules.kitty_factor, *rule_flags, *lacking


def _outcomes_left(view: QianfenView) -> slice:
    taken, factor = points_in(view.captured), view.rules.kitty_factor
    out = ALL_POINTS - sum(trick.points for trick in view.tricks) - points_in(view.buried)
    most = taken + out * max(1, factor) + points_in(view.buried) * factor
    return slice(taken // 5, most // 5 + 1)


def for_one_table(terms: tuple[int, ...]) -> Terms:
    return Terms(*np.array(terms)[:, None])


def table_of(view: QianfenView) -> Tables:
    """One table for the seat that is to bury or play. The places that it cannot see are empty."""
    assert view.trump is not None
    table, hands = _public(*_history(view)), np.zeros((5, 1), np.int64)
    hands[table.turn] = mask_of(view.hand, view.trump)
    hands[KITTY] = mask_of(view.buried, view.trump)
    return table._replace(hands=hands, to_bury=table.to_bury * (view.phase is Phase.BURYING))


def tables_on(view: QianfenView, hands: Array) -> Tables:
    """The view's table on these deals, without those where a throw that failed would have stood.

    Playing the round again on them also finds any revoke.
    """
    table = table_of(view)
    start, plays = _history(view)
    copies = np.zeros(hands.shape[1], np.int64)
    if not (view.rules.may_revoke or table.spoilers[0]):
        return some(table, copies)._replace(hands=hands)
    whole = hands | np.concatenate([table.played, [[0]]])
    tables = some(_public(start, ()), copies)._replace(hands=whole, to_bury=table.to_bury[copies])
    for cards, tried in plays:
        if cards != tried and (fails := standing(tables, copies + tried) == cards).any():
            tables, copies = some(tables, fails), copies[fails]
        tables = put(tables, copies + cards, copies + tried)
    return tables


def action_of(view: QianfenView, cards: int) -> Action:
    assert view.trump is not None
    return Action(view.seat, "bury" if view.phase is Phase.BURYING else "play", cards_of(cards, view.trump))


def _history(view: QianfenView) -> tuple[tuple[tuple[int, ...], Suit, int, int], _Plays]:
    trump, call = view.trump, view.call
    assert trump is not None and view.dealer is not None
    caller, shown = ((call.seat - view.dealer) % 4, (call.card,)) if call else (KITTY, view.turned)
    plays = tuple(
        (mask_of(play.cards, trump), mask_of((not order and trick.failed_throw) or play.cards, trump))
        for trick in (*view.tricks, view.trick)
        for order, play in enumerate(trick.plays)
    )
    return (terms_of(view), trump, caller, mask_of(shown, trump)), plays


@lru_cache(maxsize=64)  # so that each play of a round is put on the table once
def _public(start: tuple[tuple[int, ...], Suit, int, int], plays: _Plays) -> Tables:
    if plays:
        return put(_public(start, plays[:-1]), *np.array(plays[-1])[:, None])
    terms, trump, caller, shown = start
    deck, called, known = np.array([[mask_of(ALL_CARDS, trump)], [caller], [shown]])
    return opening(for_one_table(terms), deck, np.zeros((5, 1), np.int64), called, known)
