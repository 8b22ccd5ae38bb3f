"""Dianzi plays that are plainly wrong from what the seat can see. It uses the rules, and none of the AI."""

from functools import cache

from qianfen_desktop.rules.cards import Cards, points_in, without
from qianfen_desktop.rules.dianzi.combinations import Combination, Kind, classify
from qianfen_desktop.rules.dianzi.holdings import COPIES, broken_by, by_strength, dianzi_in
from qianfen_desktop.rules.dianzi.moves import legal_plays
from qianfen_desktop.rules.dianzi.tricks import next_leader, trick_is_won
from qianfen_desktop.rules.dianzi.view import DianziView, Phase
from qianfen_desktop.rules.game import SEATS, Action

_NEAR_THE_END = 5  # cards
_A_RICH_BOMB = 25  # points


def blunder(view: DianziView, action: Action) -> str | None:
    if view.phase is not Phase.PLAYING or len(action.cards) == len(view.hand) or not view.legal_plays:
        return None
    move = _Move(view, action)
    faults = {"misses a sure way out": move.misses_a_way_out, "breaks a dianzi": move.breaks_a_dianzi}
    if view.seat == view.banker:
        faults["leads a beatable single before its last play"] = move.leads_the_single_first
    else:
        faults |= {
            "leads a beatable single to the banker's last card": move.leads_to_the_last_card,
            "lets the banker's last card follow a single": move.leaves_the_door_open,
            "gives the lead to a banker about to go out": move.gives_up_the_lead,
            "feeds a point bomb to a known dianzi": move.feeds_a_dianzi,
            "bombs a partner for nothing": move.bombs_a_partner,
        }
    return next((name for name, test in faults.items() if test()), None)


class _Move:
    def __init__(self, view: DianziView, action: Action) -> None:
        assert view.banker is not None
        self.view, self.banker, self.left = view, view.banker, without(view.hand, action.cards)
        play = classify(action.cards, view.rules.two_in_runs)
        self.play = play if isinstance(play, Combination) else None
        self.rivals = [
            count
            for seat, count in enumerate(view.counts)
            if count and view.seat != seat and view.banker in (seat, view.seat)
        ]
        # The defenders who play between this seat and the banker.
        self.between = [
            s for s in SEATS if view.counts[s] and 0 < (s - view.seat) % 4 < (view.banker - view.seat) % 4
        ]

    def stands(self, play: Combination) -> bool:
        """Whether no rival can beat it, whatever the deal."""
        rules = self.view.rules
        answers = legal_plays(self.view.unseen, play, rules.two_in_runs, rules.dianzi_suits)
        return all(answer.size > max(self.rivals) for answer in answers)

    def runs_out(self, hand: Cards) -> bool:
        """With the lead: all its ranks and dianzi but one stand."""
        dianzi = dianzi_in(hand)
        loose = by_strength(without(hand, [card for each in dianzi for card in each.cards]))
        plays = [*dianzi, *(classify(cards, False) for cards in loose.values())]
        beatable = (play for play in plays if isinstance(play, Combination) and not self.stands(play))
        whole = isinstance(classify(hand, self.view.rules.two_in_runs), Combination)
        return whole or next(beatable, None) is None or next(beatable, None) is None

    def is_a_way_out(self) -> bool:
        """It tries every split of what is left, which is slow, so it is asked last."""

        @cache
        def goes_out(hand: Cards) -> bool:
            leads = legal_plays(hand, None, self.view.rules.two_in_runs)
            sure = (without(hand, play.cards) for play in leads if self.stands(play))
            return self.runs_out(hand) or any(map(goes_out, sure))

        return self.play is not None and self.stands(self.play) and goes_out(self.left)

    def misses_a_way_out(self) -> bool:
        """Where a rival may then go out first. Once a defender is out, the others may do better to stay."""
        view = self.view
        if min(self.rivals) > _NEAR_THE_END or (view.out and view.seat != self.banker):
            return False
        if (
            self.play is None
            and view.seat != self.banker != view.trick.ahead.seat
            and self.stands(view.trick.ahead.combination)
        ):
            return False
        plays = view.legal_plays
        found = any(self.runs_out(without(view.hand, play.cards)) and self.stands(play) for play in plays)
        return found and not self.is_a_way_out()

    def _open_to_the_last_card(self, play: Combination) -> bool:
        helps = any(self.view.counts[seat] == 1 for seat in self.between)
        return self.rivals == [1] and play.size == 1 and not helps and not self.stands(play)

    def leads_to_the_last_card(self) -> bool:
        leads = self.view.to_beat is None and self.play is not None and self._open_to_the_last_card(self.play)
        return leads and any(play.size > 1 for play in self.view.legal_plays)

    def leads_the_single_first(self) -> bool:
        """To a defender's last card, while first place is open."""
        view, rest = self.view, classify(self.left, self.view.rules.two_in_runs)
        if view.to_beat or view.out or 1 not in self.rivals or self.play is None or self.play.size > 1:
            return False
        topped = any(each.size == 1 for each in legal_plays(view.unseen, self.play, False))
        whole = isinstance(rest, Combination) and rest.kind.ordinary and not dianzi_in(self.left)
        return topped and whole and len(self.left) > 1

    def _banker_would_lead(self) -> bool:
        view = self.view
        return (
            next_leader(view.trick.ahead.seat, self.banker, view.out, view.rules.partner_leads) == self.banker
        )

    def leaves_the_door_open(self) -> bool:
        table = self.view.to_beat
        if table is None or self.between or not self._open_to_the_last_card(self.play or table):
            return False
        return any(map(self.stands, self.view.legal_plays))

    def gives_up_the_lead(self) -> bool:
        """The last to answer passes, though the banker has one card, or few against two bombs or dianzi."""
        view = self.view
        if (
            self.play
            or not self._banker_would_lead()
            or not trick_is_won(view.seat, view.trick.ahead.seat, view.out)
        ):
            return False
        specials = {play.rank for play in view.legal_plays if not play.kind.ordinary}
        return self.rivals == [1] or (self.rivals[0] <= _NEAR_THE_END and len(specials) > 1)

    def feeds_a_dianzi(self) -> bool:
        """Where a bomb without points would have drawn it as well."""
        view, play = self.view, self.play
        if play is None or play.kind is not Kind.BOMB or points_in(play.cards) < _A_RICH_BOMB:
            return False
        known = any(view.unseen.count(card) == COPIES for card in view.asked)
        blank = any(
            each.kind is Kind.BOMB and not points_in(each.cards) and not broken_by(each.cards, view.hand)
            for each in view.legal_plays
        )
        return known and blank

    def bombs_a_partner(self) -> bool:
        """After the banker has passed, with no points to add and a long, unsure way to go."""
        view, play = self.view, self.play
        if play is None or play.kind.ordinary or view.to_beat is None or points_in(play.cards):
            return False
        passed = (self.banker - view.seat) % 4 > (view.trick.ahead.seat - view.seat) % 4
        needless = passed and not self._banker_would_lead() and len(by_strength(self.left)) > 3
        return needless and not self.is_a_way_out()

    def breaks_a_dianzi(self) -> bool:
        broken = broken_by(self.play.cards, self.view.hand) if self.play else []
        return any(each.kind is Kind.DIANZI for each in broken) and not self.is_a_way_out()
