"""A Qianfen match: rounds, the dealer and the scores."""

from dataclasses import dataclass, replace
from random import Random

from qianfen_desktop.rules.cards import ALL_CARDS, Cards
from qianfen_desktop.rules.game import Action, Beat, Deal, Event, Moved, RoundEnded, shuffled
from qianfen_desktop.rules.qianfen.drawing import DRAWN_CARDS, cut_deck, first_drawer
from qianfen_desktop.rules.qianfen.house_rules import HouseRules
from qianfen_desktop.rules.qianfen.round import Round
from qianfen_desktop.rules.qianfen.scoring import Finished, Redealt, match_is_won, settle
from qianfen_desktop.rules.qianfen.view import Phase, QianfenView
from qianfen_desktop.rules.refusal import RefusedError

_NOT_DEALT = Round(Deal(0, ()), dealer=None, phase=Phase.OVER)


@dataclass(frozen=True, slots=True)
class QianfenMatch:
    rules: HouseRules
    scores: tuple[int, ...] = (0, 0)
    next_dealer: int | None = None  # None until a first round has been played out (Q10)
    next_first: int | None = None
    results: tuple[Finished | Redealt, ...] = ()
    over: bool = False
    round: Round = _NOT_DEALT

    @property
    def in_round(self) -> bool:
        return self.round.phase is not Phase.OVER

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
        deck = shuffled(ALL_CARDS, rng)
        if self.next_first is not None:
            return Deal(self.next_first, deck)
        cut = cut_deck(rng)
        return Deal(first_drawer(cut), deck, cut)

    def deal(self, deal: Deal) -> Moved["QianfenMatch"]:
        return Moved(replace(self, round=Round(deal, self.next_dealer), next_first=deal.first))

    def step(self) -> Moved["QianfenMatch"]:
        after, happened = self.round.step()
        if after.phase is Phase.OVER:
            return self._finish(after, happened)
        return Moved(replace(self, round=after), happened)

    def apply(self, action: Action) -> Moved["QianfenMatch"]:
        if refusal := self.view(action.seat).check(action):
            raise RefusedError(refusal)
        recorded = Action(action.seat, action.do, action.cards)
        match action.do:
            case "keep":
                return self.step()
            case "redeal":
                return self._redeal(action.seat)
            case "call":
                after, happened = self.round.show_two(action)
                recorded = replace(recorded, drawn=after.drawn)
            case "bury":
                after, happened = self.round.bury(action)
            case _:
                after, happened = self.round.play(action, self.rules)
        return Moved(replace(self, round=after), happened, recorded)

    def interrupts(self, action: Action) -> bool:
        if action.do == "call":
            return self.round.drawn >= min(action.drawn or 0, DRAWN_CARDS)
        return action.do == "redeal" and self.round.phase is Phase.OFFER

    def view(self, seat: int) -> QianfenView:
        now = self.round
        turn = None if now.phase is Phase.OFFER and now.turn != seat else now.turn
        if seat == now.dealer:
            return self._view(seat, turn, now.hands[seat], now.kitty, now.buried)
        return self._view(seat, turn, now.hands[seat])

    def public_view(self) -> QianfenView:
        return self._view(0, None if self.round.phase is Phase.OFFER else self.turn)

    def _view(
        self, seat: int, turn: int | None, hand: Cards = (), kitty: Cards = (), buried: Cards = ()
    ) -> QianfenView:
        now = self.round
        return QianfenView(
            seat=seat,
            rules=self.rules,
            scores=self.scores,
            results=self.results,
            over=self.over,
            phase=now.phase,
            turn=turn,
            hand=hand,
            counts=tuple(map(len, now.hands)),
            cut=now.deal.cut,
            first=now.deal.first,
            drawn=now.drawn,
            call=now.call,
            turned=now.turned,
            trump=now.trump,
            dealer=now.dealer,
            kitty=kitty,
            buried=buried,
            tricks=now.tricks,
            trick=now.trick,
        )

    def _redeal(self, seat: int) -> Moved["QianfenMatch"]:
        result = Redealt(seat, self.hands[seat])
        after = replace(self, round=replace(self.round, phase=Phase.OVER), results=(*self.results, result))
        return Moved(after, (RoundEnded(result),), Action(seat, "redeal"))

    def _finish(self, ended: Round, happened: tuple[Event, ...]) -> Moved["QianfenMatch"]:
        result = settle(ended.tricks, ended.known_dealer, ended.known_trump, ended.buried, self.rules)
        scores = tuple(had + won for had, won in zip(self.scores, result.scored, strict=True))
        after = QianfenMatch(
            self.rules,
            scores,
            next_dealer=result.next_dealer,
            next_first=result.next_dealer,
            results=(*self.results, result),
            over=match_is_won(scores, self.rules.target),
            round=ended,
        )
        return Moved(after, (*happened, RoundEnded(result)))
