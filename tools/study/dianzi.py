"""Dianzi's maxims. Each gives a move that follows it and one that does not, where it applies."""

from collections.abc import Callable, Sequence
from functools import lru_cache

from qianfen_desktop.ai.dianzi import sensible_plays
from qianfen_desktop.coach.dianzi.counting import Shape, rivals_of
from qianfen_desktop.coach.dianzi.play_reasons import combination_of
from qianfen_desktop.rules.cards import ACE, KING, SUITED_CARDS, Card, points_in, without
from qianfen_desktop.rules.dianzi.bidding import Word, action_for, ask_limit
from qianfen_desktop.rules.dianzi.combinations import Combination, in_order
from qianfen_desktop.rules.dianzi.holdings import COPIES
from qianfen_desktop.rules.dianzi.tricks import trick_is_won
from qianfen_desktop.rules.dianzi.view import DianziView, Phase
from qianfen_desktop.rules.game import PLAY, Action
from qianfen_desktop.rules.options import Options

OPTIONS: Options = {"dianzi_suits": True}  # as at the window's tables
OPENING_THEMES = {"judging", "robbing", "asking"}  # of the decisions before the first lead
Choice = tuple[Action, Action] | None
MAXIMS: dict[str, Callable[[DianziView], Choice]] = {}


def all_moves(view: DianziView) -> list[Action]:
    """None where there are very many."""
    passing = [Action(view.seat, "pass")]
    if view.phase is Phase.BIDDING:
        return [Action(view.seat, action_for(view.bidding.offer)), *passing]
    if view.phase is not Phase.PLAYING:
        return []
    return [Action(view.seat, PLAY, each.cards) for each in view.legal_plays] + passing * bool(view.to_beat)


def _twins(view: DianziView) -> list[Card]:
    """The cards that would complete a dianzi, from the highest."""
    return [card for card in in_order(set(view.hand))[::-1] if view.hand.count(card) == COPIES - 1]


def _bidding(
    offers: Sequence[Word], weapons: range, plays: range, bids: bool
) -> Callable[[DianziView], Choice]:
    """Weapons are the bombs and dianzi, with the dianzi that asking would complete."""

    def choice(view: DianziView) -> Choice:
        if view.phase is not Phase.BIDDING or view.bidding.offer not in offers:
            return None
        asked = _twins(view)[: ask_limit(view.bidding.offer is not Word.CLAIM)]
        bid, passing = all_moves(view)
        shape = Shape.of((*view.hand, *asked), view.rules)
        if len(shape.specials) not in weapons or len(shape.ordinary) not in plays:
            return None
        return (bid, passing) if bids else (passing, bid)

    return choice


MAXIMS["claim_strong"] = _bidding([Word.CLAIM], range(5, 20), range(40), True)
MAXIMS["claim_tidy"] = _bidding([Word.CLAIM], range(3, 5), range(8), True)
MAXIMS["no_rob_middling"] = _bidding([Word.ROB, Word.TAKE_BACK], range(3, 5), range(40), False)


def _asking(rule: Callable[[DianziView, list[Card]], tuple[list[Card], list[Card]]]) -> None:
    def choice(view: DianziView) -> Choice:
        if view.phase is not Phase.ASKING or len(_twins(view)) < view.ask_limit + 2:
            return None
        one, other = (
            Action(view.seat, "ask", tuple(each[: view.ask_limit])) for each in rule(view, _twins(view))
        )
        return one, other

    MAXIMS[rule.__name__] = choice


@_asking
def ask_for_dianzi(view: DianziView, twins: list[Card]) -> tuple[list[Card], list[Card]]:
    return twins, [card for card in in_order(SUITED_CARDS)[::-1] if view.hand.count(card) < COPIES - 1]


@_asking
def ask_high(view: DianziView, twins: list[Card]) -> tuple[list[Card], list[Card]]:
    return twins, twins[::-1]


class Seat:
    """Every list of plays is from the cheapest."""

    def __init__(self, view: DianziView) -> None:
        assert view.banker is not None
        self.view, self.banker, self.shape = view, view.banker, Shape.of(view.hand, view.rules)
        self.defends, self.points = view.seat != view.banker, view.trick.points
        plays = [combination_of(view, cards) for cards in sensible_plays(view)]
        self.goes_out = any(each.size == len(view.hand) for each in plays)
        self.ordinary = sorted((each for each in plays if each.kind.ordinary), key=lambda each: each.strength)
        self.specials = [each for each in plays if not each.kind.ordinary]
        self.ahead = view.trick.ahead.seat if view.to_beat else view.seat
        self.rival_ahead = self.ahead in rivals_of(view)
        self.last = bool(view.to_beat) and trick_is_won(view.seat, self.ahead, view.out)

    def plays_after(self, play: Combination) -> int:
        return len(Shape.of(without(self.view.hand, play.cards), self.view.rules).ordinary)

    def fitting(self) -> list[Combination]:
        return [each for each in self.ordinary if self.plays_after(each) < len(self.shape.ordinary)]


PASS = None
_Pair = tuple[Sequence[Combination] | None, Sequence[Combination] | None] | None
_Rule = Callable[[Seat], _Pair]
_seat = lru_cache(maxsize=256)(Seat)


def _playing(leads: bool) -> Callable[[_Rule], None]:
    """Registers a rule that gives two lists, whose first plays count. It applies if neither is empty."""

    def register(rule: _Rule) -> None:
        def choice(view: DianziView) -> Choice:
            if view.phase is not Phase.PLAYING or (view.to_beat is None) != leads or _seat(view).goes_out:
                return None
            pair = rule(_seat(view))
            if pair is None or [] in pair:
                return None
            one, other = (
                Action(view.seat, PLAY, each[0].cards) if each else Action(view.seat, "pass") for each in pair
            )
            return one, other

        MAXIMS[rule.__name__] = choice

    return register


leading, answering = _playing(leads=True), _playing(leads=False)


@leading
def lead_low(seat: Seat) -> _Pair:
    calm = min(seat.view.counts) > 6 and len(seat.ordinary) >= 4
    high = [each for each in seat.ordinary[::-1] if each.strength >= ACE]
    return (seat.ordinary, high) if calm else None


@leading
def lead_runs_whole(seat: Seat) -> _Pair:
    runs = [each for each in seat.ordinary if each.size >= 6 and each.strength < KING]
    parts = [
        combination_of(seat.view, tuple(c for c in run.cards if c.rank == run.cards[0].rank)) for run in runs
    ]
    return runs, [each for each in parts if each.kind.ordinary]


@answering
def follow_with_what_fits(seat: Seat) -> _Pair:
    fitting = [each for each in seat.fitting() if each.strength <= KING] if seat.rival_ahead else []
    cheaper = [each for each in seat.ordinary if fitting and each.strength < fitting[0].strength]
    return fitting, cheaper


@answering
def no_early_empty_bomb(seat: Seat) -> _Pair:
    early = seat.view.counts[seat.ahead] > 20 and len(seat.shape.ordinary) > 3
    return (
        (PASS, seat.specials)
        if seat.rival_ahead and early and not seat.points and not seat.ordinary
        else None
    )


@leading
def no_leading_bombs(seat: Seat) -> _Pair:
    return (seat.ordinary, seat.specials) if len(seat.ordinary) > 2 and min(seat.view.counts) > 6 else None


@answering
def plain_before_bomb(seat: Seat) -> _Pair:
    calm = seat.rival_ahead and seat.view.counts[seat.ahead] > 12
    return (seat.fitting(), seat.specials) if calm else None


@answering
def race_with_points(seat: Seat) -> _Pair:
    """The banker sheds a play that fits even if it holds points."""
    racing = not seat.defends and not seat.view.out
    return ([each for each in seat.fitting() if points_in(each.cards)], PASS) if racing else None


@leading
def lead_what_the_banker_cannot_follow(seat: Seat) -> _Pair:
    held = seat.view.counts[seat.banker]
    if not seat.defends or held > 4:
        return None
    small = [each for each in seat.ordinary if each.size <= held and each.strength < ACE]
    return [each for each in seat.ordinary if each.size > held], small


@answering
def stop_the_banker(seat: Seat) -> _Pair:
    danger = seat.ahead == seat.banker and seat.view.counts[seat.banker] <= 8 and seat.last
    return (seat.ordinary[::-1] or seat.specials, PASS) if danger else None


@answering
def last_defender_answers(seat: Seat) -> _Pair:
    return (seat.ordinary, PASS) if seat.ahead == seat.banker and seat.last else None


@answering
def no_bomb_on_a_partner(seat: Seat) -> _Pair:
    return (PASS, seat.specials) if not seat.rival_ahead and len(seat.shape.ordinary) > 2 else None


@answering
def no_top_cards_on_a_partner(seat: Seat) -> _Pair:
    tops = [each for each in seat.ordinary if each.strength >= ACE]
    return (PASS, tops) if not seat.rival_ahead and seat.last and len(seat.shape.ordinary) > 2 else None
