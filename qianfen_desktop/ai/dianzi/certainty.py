"""What counting makes certain. Networks only estimate, so `normal` and the expert ask here first."""

from functools import cached_property

from qianfen_desktop.ai.dianzi.planner import plan
from qianfen_desktop.ai.dianzi.stock import Move, Stock, bomb_ranks, count_of, move_to_beat, set_of, tally
from qianfen_desktop.rules.cards import Cards, without
from qianfen_desktop.rules.dianzi.combinations import (
    STRENGTHS,
    Combination,
    Kind,
    classify,
    compare,
    strength,
)
from qianfen_desktop.rules.dianzi.holdings import COPIES, broken_by, dianzi_in
from qianfen_desktop.rules.dianzi.tricks import next_leader
from qianfen_desktop.rules.dianzi.view import DianziView
from qianfen_desktop.rules.game import SEATS

_NEAR_THE_END = 5  # cards
_RICH = 25  # points in a bomb
_A_LONG_WAY = 4  # ranks in a hand


class Certainty:
    def __init__(self, view: DianziView) -> None:
        seat, banker, unseen = view.seat, view.banker, view.unseen
        assert banker is not None
        self._view, self._two_in_runs = view, view.rules.two_in_runs
        self._stock, self._unseen, self._table = Stock.of(view.hand), tally(unseen), move_to_beat(view)
        self._defending = seat != banker
        ahead = view.trick.ahead.seat if self._table else seat
        # A partner who has gone out may leave the lead to the banker (D15), and is then as good as a rival.
        heir = next_leader(ahead, banker, view.out, view.rules.partner_leads)
        self._on_a_partner = self._defending and ahead != seat and heir != banker
        self._banker_has_passed = (banker - seat) % 4 > (ahead - seat) % 4
        self._longest = max(view.counts[each] for each in SEATS if (each == banker) == self._defending)
        self._rival_dianzi = dianzi_in(unseen) if self._longest >= COPIES else []
        self._known_dianzi = any(each.cards[0] in view.asked for each in self._rival_dianzi)
        self._answers = self._stock.answers(self._table, self._two_in_runs) if self._table else []
        # The hands of the defenders who play between this seat and the banker.
        between = (each for each in SEATS if 0 < (each - seat) % 4 < (banker - seat) % 4)
        self._cover = [view.counts[each] for each in between if view.counts[each]]

    def stands(self, play: Combination) -> bool:
        """Whether no rival can beat it, however the unseen cards lie."""
        if play.kind is not Kind.DIANZI:
            return self._stands(Move.of(play))
        suits = self._view.rules.dianzi_suits
        return not any(compare(each, play, suits).wins for each in self._rival_dianzi)

    def _stands(self, move: Move) -> bool:
        """A move has no suit, so any dianzi that a rival may hold is taken to beat it."""
        unseen, longest = self._unseen, self._longest
        if self._rival_dianzi:
            return False
        bombs = (set_of(rank, min(count_of(unseen, rank), longest)) for rank in bomb_ranks(unseen))
        if any(not bomb.ordinary and (move.ordinary or bomb.power > move.power) for bomb in bombs):
            return False
        higher = Stock(unseen, ()).answers(move, self._two_in_runs) if move.size <= longest else []
        return not any(each.ordinary for each in higher)

    def way_out(self) -> Cards | None:
        """The first of some plays that go out, and of which no rival can beat any but the last.

        A defender often does better to stay and fight, so it runs only to be out before a short banker.
        """
        if self._defending and (self._view.out or self._longest > _NEAR_THE_END):
            return None
        hand = self._view.hand
        firsts = list(filter(self.stands, self._view.legal_plays))
        # As a person would: dianzi and bombs stay whole if they can, and long plays go first.
        firsts.sort(key=lambda play: (len(broken_by(play.cards, hand)), not play.kind.ordinary, -play.size))
        return next((p.cards for p in firsts if self._runs_out(without(hand, p.cards))), None)

    def may_wait(self) -> bool:
        """A partner's play stands, so a pass gives the banker nothing."""
        table = self._view.to_beat
        return table is not None and self._on_a_partner and self.stands(table)

    def allows(self, move: Move | None) -> bool:
        """False for a play or pass (None) that is plainly wrong."""
        if not self._defending:
            return not (move and self._single_too_soon(move))
        if self._lets_the_last_card_out(move):
            return False
        if move is None:
            return not self._must_answer()
        return move.ordinary or not (self._feeds_a_dianzi(move) or self._wasted_on_a_partner(move))

    @cached_property
    def _leads(self) -> list[Move]:
        return [*plan(self._stock.loose, self._two_in_runs)[1], *_by_rank(self._stock)]

    def _runs_out(self, hand: Cards) -> bool:
        if isinstance(classify(hand, self._two_in_runs), Combination):
            return True
        loose, merged = Stock(Stock.of(hand).loose, ()), Stock(tally(hand), ())  # a dianzi may join a bomb
        planned = [*plan(loose.loose, self._two_in_runs)[1], *loose.specials()]
        weak_dianzi = sum(not self.stands(each) for each in dianzi_in(hand))
        splits = (planned, weak_dianzi), (_by_rank(loose), weak_dianzi), (_by_rank(merged), 0)
        return any(weak + sum(not self._stands(move) for move in split) <= 1 for split, weak in splits)

    def _lets_the_last_card_out(self, move: Move | None) -> bool:
        """A single that the banker may top is led or left for it, though something safe is at hand."""
        left = move or self._table
        if self._longest > 1 or left is None or self._stands(left) or 1 in self._cover:
            return False
        if self._table is None:
            return any(map(self._stands, self._leads))
        return not self._cover and any(map(self._stands, self._answers))

    def _single_too_soon(self, move: Move) -> bool:
        """The banker has one other play, which a defender's last card could not follow."""
        view = self._view
        if self._table or move.size > 1 or view.out or 1 not in view.counts:
            return False
        rest = self._stock.after(move)
        plays = plan(rest.loose, self._two_in_runs)[1]
        topped = any(strength(card) > move.strength for card in view.unseen)
        return topped and not rest.dianzi and len(plays) == 1 and plays[0].ordinary and plays[0].size > 1

    def _must_answer(self) -> bool:
        """To pass would give the lead to a banker who is about to go out."""
        if self._on_a_partner or self._cover:
            return False
        specials = sum(not move.ordinary for move in self._answers)
        return bool(self._answers) and (
            self._longest == 1 or (self._longest <= _NEAR_THE_END and specials > 1)
        )

    def _feeds_a_dianzi(self, move: Move) -> bool:
        """A bomb without points would draw the banker's dianzi as well."""
        others = self._answers if self._table else self._stock.specials()
        blank = any(each.kind is Kind.BOMB and not each.points for each in others)
        return move.kind is Kind.BOMB and move.points >= _RICH and self._known_dianzi and blank

    def _wasted_on_a_partner(self, move: Move) -> bool:
        if not (self._on_a_partner and self._banker_has_passed) or move.points:
            return False
        left = self._stock.after(move)
        return sum(count_of(left.loose, rank) > 0 or rank in left.dianzi for rank in STRENGTHS) >= _A_LONG_WAY


def _by_rank(stock: Stock) -> list[Move]:
    sets = (set_of(rank, count) for rank in STRENGTHS if (count := count_of(stock.loose, rank)))
    return [each for each in sets if each.ordinary] + stock.specials()
