"""One deal of Dianzi, from the first bid to the last play."""

from dataclasses import dataclass, replace

from qianfen_desktop.rules.cards import Card, Cards, without
from qianfen_desktop.rules.dianzi import events
from qianfen_desktop.rules.dianzi.bidding import Bid, Bidding, Word
from qianfen_desktop.rules.dianzi.combinations import Combination, classify
from qianfen_desktop.rules.dianzi.house_rules import HouseRules
from qianfen_desktop.rules.dianzi.tricks import Pass, Play, Trick, next_leader, next_seat, trick_is_won
from qianfen_desktop.rules.dianzi.view import Phase
from qianfen_desktop.rules.game import SEATS, Action, Beat, Deal, Event, dealt_to, seat_after, with_hand

_Change = tuple["Round", tuple[Event, ...]]
_NO_TRICK = Trick()
_BEATS = {
    Phase.PASSED_OUT: Beat.SHOW,
    Phase.HANDING_OVER: Beat.PASSING,
    Phase.GIVING_BACK: Beat.GLANCE,
    Phase.TRICK_END: Beat.TRICK,
    Phase.ROUND_END: Beat.TRICK,
}


@dataclass(frozen=True, slots=True)
class Round:
    """Its methods take actions that the seat's view has already checked."""

    bidding: Bidding
    hands: tuple[Cards, ...]
    phase: Phase
    turn: int | None
    asked: Cards = ()
    givers: tuple[int, ...] = ()
    to_give_back: Cards = ()
    given_back: Cards = ()
    tricks: tuple[Trick, ...] = ()
    trick: Trick = _NO_TRICK
    out: tuple[int, ...] = ()

    @staticmethod
    def dealt(deal: Deal) -> "Round":
        hands = tuple(dealt_to(seat, deal.first, deal.deck) for seat in SEATS)
        return Round(Bidding(deal.first), hands, Phase.BIDDING, deal.first)

    @property
    def beat(self) -> Beat | None:
        return _BEATS.get(self.phase)

    @property
    def known_banker(self) -> int:
        banker = self.bidding.banker
        assert banker is not None
        return banker

    def step(self, rules: HouseRules) -> _Change:
        match self.phase:
            case Phase.PASSED_OUT:
                return replace(self, phase=Phase.OVER), ()
            case Phase.HANDING_OVER:
                return self._hand_over(rules)
            case Phase.GIVING_BACK:
                return self._give_back()
            case Phase.TRICK_END | Phase.ROUND_END:
                return self._gather(rules)
        raise ValueError(f"no step follows in phase {self.phase}")

    def act(self, action: Action, rules: HouseRules) -> _Change:
        if self.phase is Phase.BIDDING:
            return self._bid(Bid(action.seat, Word.PASS if action.do == "pass" else self.bidding.offer))
        match action.do:
            case "ask":
                return self._ask(action)
            case "give":
                return replace(self, phase=Phase.GIVING_BACK, turn=None, to_give_back=action.cards), ()
            case "pass":
                return self._pass(action.seat)
        combination = classify(action.cards, rules.two_in_runs)
        assert isinstance(combination, Combination)
        return self._play(Play(action.seat, combination))

    def _bid(self, bid: Bid) -> _Change:
        bidding = replace(self.bidding, bids=(*self.bidding.bids, bid))
        after, spoke = replace(self, bidding=bidding, turn=bidding.turn), events.Spoke(bid.seat, bid.word)
        if bidding.turn is not None:
            return after, (spoke,)
        if (banker := bidding.banker) is None:
            return replace(after, phase=Phase.PASSED_OUT), (spoke,)
        taken = events.BankTaken(banker, bidding.robbed)
        return replace(after, phase=Phase.ASKING, turn=banker), (spoke, taken)

    def _ask(self, action: Action) -> _Change:
        asked = events.Asked(action.seat, action.cards)
        if not action.cards:
            return replace(self, phase=Phase.PLAYING), (asked,)
        return replace(self, phase=Phase.HANDING_OVER, turn=None, asked=action.cards), (asked,)

    def _hand_over(self, rules: HouseRules) -> _Change:
        banker, card = self.known_banker, self.asked[len(self.givers)]
        defenders = (seat_after(banker, places) for places in (1, 2, 3))
        giver = next(seat for seat in defenders if card in self.hands[seat])
        after = replace(self, hands=self._hands_after(card, giver, banker), givers=(*self.givers, giver))
        if len(after.givers) == len(self.asked):
            after = replace(after, phase=Phase.GIVING if rules.give_back else Phase.PLAYING, turn=banker)
        return after, (events.HandedOver(giver, banker, card),)

    def _give_back(self) -> _Change:
        banker, card, receiver = self.known_banker, self.to_give_back[0], self.givers[len(self.given_back)]
        after = replace(
            self,
            hands=self._hands_after(card, banker, receiver),
            to_give_back=self.to_give_back[1:],
            given_back=(*self.given_back, card),
        )
        if not after.to_give_back:
            after = replace(after, phase=Phase.PLAYING, turn=banker)
        return after, (events.GivenBack(banker, receiver),)

    def _play(self, play: Play) -> _Change:
        seat, played = play.seat, events.Played(play.seat, play.combination)
        hands = with_hand(self.hands, seat, without(self.hands[seat], play.cards))
        trick = Trick((*self.trick.turns, play))
        after = replace(self, hands=hands, trick=trick, turn=next_seat(seat, self.out))
        if hands[seat]:
            return after, (played,)
        after = replace(after, out=(*self.out, seat))
        if seat == self.known_banker or len(after.out) == len(SEATS) - 1:
            after = replace(after, phase=Phase.ROUND_END, turn=None)
        return after, (played, events.WentOut(seat, len(after.out)))

    def _pass(self, seat: int) -> _Change:
        trick, passed = Trick((*self.trick.turns, Pass(seat))), events.Passed(seat)
        if trick_is_won(seat, trick.ahead.seat, self.out):
            return replace(self, trick=trick, phase=Phase.TRICK_END, turn=None), (passed,)
        return replace(self, trick=trick, turn=next_seat(seat, self.out)), (passed,)

    def _gather(self, rules: HouseRules) -> _Change:
        winner = self.trick.ahead.seat
        after = replace(self, phase=Phase.OVER, tricks=(*self.tricks, self.trick), trick=_NO_TRICK)
        if self.phase is Phase.TRICK_END:
            leader = next_leader(winner, self.known_banker, self.out, rules.partner_leads)
            after = replace(after, phase=Phase.PLAYING, turn=leader)
        return after, (events.TrickGathered(winner, self.trick.points),)

    def _hands_after(self, card: Card, giver: int, receiver: int) -> tuple[Cards, ...]:
        hands = with_hand(self.hands, giver, without(self.hands[giver], (card,)))
        return with_hand(hands, receiver, (*hands[receiver], card))
