"""Qianfen's maxims. Each gives a move that follows it and one that does not, where it applies."""

from collections.abc import Callable, Iterable
from functools import lru_cache
from itertools import combinations, islice

from qianfen_desktop.coach.qianfen.counting import Count
from qianfen_desktop.coach.study import WAIT
from qianfen_desktop.rules.cards import KING, SUITS, Card, points_in, without
from qianfen_desktop.rules.game import PLAY, Action
from qianfen_desktop.rules.options import Options
from qianfen_desktop.rules.qianfen.ranking import class_of, is_trump, of_class, strength
from qianfen_desktop.rules.qianfen.tricks import team_of
from qianfen_desktop.rules.qianfen.view import Phase, QianfenView

OPTIONS: Options = {}
OPENING_THEMES = {"calling", "burying"}  # of the decisions before the first lead
Choice = tuple[Action, Action] | None
MAXIMS: dict[str, Callable[[QianfenView], Choice]] = {}
_ENOUGH = 20  # moves: more are never listed


def all_moves(view: QianfenView) -> list[Action]:
    """Or, where there are very many, some."""
    if view.phase is Phase.DRAWING:
        calls = [Action(view.seat, "call", (two,), view.drawn) for two in view.callable_twos]
        return [*calls, Action(view.seat, WAIT)]
    if view.phase is not Phase.PLAYING or view.trump is None:
        return []
    if follow := view.follow:
        plays = ((*follow.owed, *rest) for rest in combinations(follow.free, follow.size - len(follow.owed)))
    else:
        classes = [of_class(view.hand, suit, view.trump) for suit in SUITS]
        plays = (lead for size in range(1, 7) for cards in classes for lead in combinations(cards, size))
    return [Action(view.seat, PLAY, cards) for cards in islice(plays, _ENOUGH)]


class Seat(Count):
    """Every list of cards is from the weakest."""

    def __init__(self, view: QianfenView) -> None:
        super().__init__(view)
        assert view.dealer is not None
        self.hand = sorted(view.hand, key=lambda card: (strength(card, self.trump), card))
        self.own_trumps = [card for card in self.hand if is_trump(card, self.trump)]
        self.side = [card for card in self.hand if card not in self.own_trumps]
        self.masters = [card for card in self.side if not self.above(card)]
        self.rubbish = [card for card in self.side if not card.points and card not in self.masters]
        self.attacks, self.taken = team_of(view.seat) != team_of(view.dealer), points_in(view.captured)
        self.free = [card for card in self.hand if view.follow and card in view.follow.free]
        self.winners = [card for card in self.free if self.attempt((card,)).best.seat == view.seat]
        self.partner_ahead = bool(view.trick.plays) and view.trick.ahead(self.trump).seat == self.partner
        self.is_void_now = bool(view.follow and not view.follow.suited)

    def suit_of(self, card: Card) -> list[Card]:
        return list(of_class(self.hand, class_of(card, self.trump), self.trump))

    def ruffable(self, card: Card) -> bool:
        return any(self.may_ruff(seat, class_of(card, self.trump)) for seat in self.later_rivals)


_Pair = tuple[Iterable[Card], Iterable[Card]] | None
_Rule = Callable[[Seat], _Pair]
_seat = lru_cache(maxsize=256)(Seat)


def _when(do: str, applies: Callable[[QianfenView], bool]) -> Callable[[_Rule], None]:
    """Registers a rule that gives the cards of the two moves. It does not apply if either has none."""

    def register(rule: _Rule) -> None:
        def choice(view: QianfenView) -> Choice:
            one, other = map(tuple, (applies(view) and rule(_seat(view))) or ((), ()))
            moves = Action(view.seat, do, one), Action(view.seat, do, other)
            return None if any(map(view.check, moves)) else moves

        MAXIMS[rule.__name__] = choice

    return register


burying = _when("bury", lambda view: view.phase is Phase.BURYING)
leading = _when(PLAY, lambda view: view.phase is Phase.PLAYING and not view.trick.plays)
following = _when(PLAY, lambda view: view.follow is not None and view.follow.size == 1)


def _calls(view: QianfenView, lengths: range, held: range, first_round: bool) -> Choice:
    if len(view.callable_twos) != 1 or len(view.hand) not in held or (view.dealer is None) != first_round:
        return None
    call, wait = all_moves(view)
    return (call, wait) if sum(card.suit is call.cards[0].suit for card in view.hand) in lengths else None


def _reversed(choice: Choice) -> Choice:
    return choice and (choice[1], choice[0])


MAXIMS["call_long"] = lambda view: _calls(view, range(4, 13), range(4, 13), False)
MAXIMS["wait_short"] = lambda view: _reversed(_calls(view, range(1, 2), range(6, 13), False))
MAXIMS["call_to_deal"] = lambda view: _calls(view, range(2, 13), range(2, 9), True)


@burying
def bury_for_void(seat: Seat) -> _Pair:
    short = [
        suit for suit in map(seat.suit_of, seat.side) if len(suit) <= 3 and not set(suit) & set(seat.masters)
    ]
    if not short:
        return None
    suit = min(short, key=len)
    rest = sorted(without(seat.side, (*suit, *seat.masters)), key=lambda card: not card.points)
    kept = [card for card in suit if not card.points][-1:]
    return ([*suit, *rest][:6], [*without(suit, kept), *rest][:6]) if kept else None


@burying
def bury_points(seat: Seat) -> _Pair:
    loose = [card for card in seat.side if card.points and card not in seat.masters]
    return ([*loose, *seat.rubbish][:6], seat.rubbish[:6]) if len(loose) >= 2 else None


@leading
def no_points_in_small_trumps(seat: Seat) -> _Pair:
    plain = [card for card in seat.own_trumps if len(seat.above(card)) > 3]
    return [card for card in plain if not card.points][:1], [card for card in plain if card.points][:1]


@leading
def trumps_before_aces(seat: Seat) -> _Pair:
    early = len(seat.view.tricks) < 3 and len(seat.own_trumps) >= 5
    return ([card for card in seat.own_trumps if not card.points][:1], seat.masters[-1:]) if early else None


def _points_or_none(seat: Seat) -> _Pair:
    under = [
        card for card in seat.free if card not in seat.winners and (not seat.is_void_now or card in seat.side)
    ]
    gifts = sorted((card for card in under if card.points), key=lambda card: -card.points)
    return gifts[:1], [card for card in under if not card.points][:1]


@following
def feed_a_sure_trick(seat: Seat) -> _Pair:
    sure = seat.partner_ahead and seat.attempt((seat.free[0],)).takes
    return _points_or_none(seat) if sure else None


@following
def feed_an_ace(seat: Seat) -> _Pair:
    lead = seat.view.trick.cards[0]
    top = not is_trump(lead, seat.trump) and not seat.above(lead) and not seat.ruffable(lead)
    return (
        _points_or_none(seat)
        if seat.partner_ahead and seat.later and top and not seat.view.tricks[3:]
        else None
    )


@following
def shut_out_points(seat: Seat) -> _Pair:
    """Third to play, on a trump lead."""
    lead, best = seat.view.trick.cards[0], seat.view.trick.ahead(seat.trump).cards[0]
    if (
        len(seat.later) != 1
        or not is_trump(lead, seat.trump)
        or not any(card.points for card in seat.above(best))
    ):
        return None
    high = [card for card in seat.winners if not card.points and not points_in(seat.above(card))]
    return high[:1], [card for card in seat.free if not card.points and card not in high][:1]


@following
def ruff_with_points(seat: Seat) -> _Pair:
    safe = seat.is_void_now and not seat.partner_ahead and not seat.ruffable(seat.view.trick.cards[0])
    ruffs = seat.winners if safe else []
    return [card for card in ruffs if card.points][-1:], [card for card in ruffs if not card.points][:1]


@following
def ruff_high_before_a_void(seat: Seat) -> _Pair:
    if not seat.is_void_now or not seat.ruffable(seat.view.trick.cards[0]):
        return None
    high = [card for card in seat.winners if not card.points and not points_in(seat.above(card))]
    return high[:1], [card for card in seat.winners if card.points][:1]


@leading
def cash_promoted(seat: Seat) -> _Pair:
    promoted = [card for card in seat.masters if card.rank <= KING and not seat.ruffable(card)]
    live = [card for card in promoted if len(of_class(seat.out, class_of(card, seat.trump), seat.trump)) >= 4]
    return live[-1:], seat.rubbish[:1]


@following
def win_cheaply(seat: Seat) -> _Pair:
    sure = [card for card in seat.winners if seat.attempt((card,)).takes and not card.points]
    apart = len(sure) > 1 and len(seat.above(sure[0])) > len(seat.above(sure[-1]))
    return (sure[:1], sure[-1:]) if apart and seat.view.trick.points and not seat.partner_ahead else None


@following
def win_with_points(seat: Seat) -> _Pair:
    sure = [card for card in seat.winners if seat.attempt((card,)).takes and not seat.is_void_now]
    return [c for c in sure if c.points and seat.above(c)][-1:], [card for card in sure if not card.points][
        :1
    ]


@leading
def top_trumps_singly(seat: Seat) -> _Pair:
    tops = [card for card in seat.own_trumps if not seat.above(card)]
    return (tops[-1:], tops) if 1 < len(tops) < len(seat.hand) else None


@leading
def no_hopeful_throw(seat: Seat) -> _Pair:
    for top in seat.masters:
        throw = seat.suit_of(top)[-2:]
        if len(throw) == 2 and not seat.ruffable(top) and len(seat.attempt(tuple(throw)).spoilers) >= 2:
            return throw[-1:], throw
    return None


def _win_or_duck(seat: Seat) -> _Pair:
    """With the cheapest card that is sure to win, or else the strongest. It must be a valuable one."""
    sure = [card for card in seat.winners if seat.attempt((card,)).takes] or seat.winners[-1:]
    ducks = [card for card in seat.free if card not in seat.winners and not card.points]
    dear = sure and is_trump(sure[0], seat.trump) and len(seat.above(sure[0])) <= 3
    return (sure[:1], ducks[:1]) if dear and not seat.partner_ahead else None


@following
def fight_at_forty(seat: Seat) -> _Pair:
    return _win_or_duck(seat) if seat.taken < 40 <= seat.taken + seat.view.trick.points else None


@following
def fight_for_first_points(seat: Seat) -> _Pair:
    return _win_or_duck(seat) if not seat.taken and seat.view.trick.points and seat.view.tricks[2:] else None
