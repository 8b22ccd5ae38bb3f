"""A Dianzi match: rounds, the opener and the scores."""

from dataclasses import dataclass, replace
from random import Random

from qianfen_desktop.rules.cards import Cards
from qianfen_desktop.rules.dianzi.bidding import Bidding
from qianfen_desktop.rules.dianzi.holdings import DECK
from qianfen_desktop.rules.dianzi.house_rules import HouseRules
from qianfen_desktop.rules.dianzi.round import Round
from qianfen_desktop.rules.dianzi.scoring import Abandoned, Finished, Redealt, Result
from qianfen_desktop.rules.dianzi.tricks import points_taken
from qianfen_desktop.rules.dianzi.view import DianziView, Phase, Transfer
from qianfen_desktop.rules.game import SEATS, Action, Beat, Deal, Event, Moved, RoundEnded, settled, shuffled
from qianfen_desktop.rules.refusal import RefusedError

_NOT_DEALT = Round(Bidding(0), ((), (), (), ()), Phase.OVER, None)


@dataclass(frozen=True, slots=True)
class DianziMatch:
    rules: HouseRules
    scores: tuple[int, ...] = (0, 0, 0, 0)
    results: tuple[Result, ...] = ()
    round: Round = _NOT_DEALT
    rounds_played: int = 0  # without the deals that were thrown in, of which there may be any number

    @property
    def over(self) -> bool:
        return self.rounds_played >= self.rules.rounds

    @property
    def in_round(self) -> bool:
        return self.round.phase is not Phase.OVER

    @property
    def next_first(self) -> int | None:
        return self.results[-1].next_opener if self.results else None

    @property
    def hands(self) -> tuple[Cards, ...]:
        return self.round.hands

    @property
    def turn(self) -> int | None:
        return self.round.turn

    @property
    def beat(self) -> Beat | None:
        return self.round.beat

    def shuffle(self, rng: Random) -> Deal:
        deck = shuffled(DECK, rng)
        return Deal(rng.choice(SEATS) if self.next_first is None else self.next_first, deck)

    def deal(self, deal: Deal) -> Moved["DianziMatch"]:
        return Moved(replace(self, round=Round.dealt(deal)))

    def step(self) -> Moved["DianziMatch"]:
        after, happened = self.round.step(self.rules)
        if after.phase is not Phase.OVER:
            return Moved(replace(self, round=after), happened)
        bidding = after.bidding
        if bidding.banker is None:
            return self._end(after, Redealt(bidding.opener), happened)
        taken = points_taken(after.tricks)
        result = Finished(bidding.banker, bidding.robbed, self.rules.stake, after.out, taken, after.hands)
        return self._end(after, result, happened)

    def apply(self, action: Action) -> Moved["DianziMatch"]:
        view = self.view(action.seat)
        if refusal := view.check(action):
            raise RefusedError(refusal)
        recorded = Action(
            action.seat, action.do, action.cards if action.do in ("ask", "give", "play") else ()
        )
        if action.do == "leave":
            return replace(self._abandon(view), recorded=recorded)
        after, happened = self.round.act(action, self.rules)
        return Moved(replace(self, round=after), happened, recorded)

    def interrupts(self, action: Action) -> bool:
        return False

    def view(self, seat: int) -> DianziView:
        return self._view(seat)

    def public_view(self) -> DianziView:
        return self._view(None)

    def _view(self, seat: int | None) -> DianziView:
        now = self.round
        return DianziView(
            seat=seat or 0,
            rules=self.rules,
            scores=self.scores,
            results=self.results,
            over=self.over,
            phase=now.phase,
            turn=now.turn,
            hand=() if seat is None else now.hands[seat],
            counts=tuple(map(len, now.hands)),
            bidding=now.bidding,
            asked=now.asked,
            givers=now.givers,
            given_back=tuple(
                Transfer(giver, card if seat in (giver, now.known_banker) else None)
                for giver, card in zip(now.givers, now.given_back, strict=False)
            ),
            tricks=now.tricks,
            trick=now.trick,
            out=now.out,
        )

    def _abandon(self, leaver: DianziView) -> Moved["DianziMatch"]:
        # A record cannot say between which steps a seat left, so those that are due happen first.
        now, fine = settled(self).round, leaver.fine
        assert fine is not None
        result = Abandoned(now.known_banker, now.bidding.robbed, leaver.seat, fine, now.hands)
        return self._end(replace(now, phase=Phase.OVER, turn=None), result, ())

    def _end(self, ended: Round, result: Result, happened: tuple[Event, ...]) -> Moved["DianziMatch"]:
        scores = tuple(had + won for had, won in zip(self.scores, result.scored, strict=True))
        played = self.rounds_played + result.counts
        after = DianziMatch(self.rules, scores, (*self.results, result), ended, played)
        return Moved(after, (*happened, RoundEnded(result)))
