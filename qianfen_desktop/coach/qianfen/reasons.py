"""Qianfen's `Reasoner`, with the reasons for what comes before the first lead."""

from collections.abc import Iterator, Sequence
from functools import partial

from qianfen_desktop.coach.commentary import Namer, both
from qianfen_desktop.coach.qianfen.counting import Count
from qianfen_desktop.coach.qianfen.follow_reasons import FollowReasons
from qianfen_desktop.coach.qianfen.lead_reasons import LeadReasons
from qianfen_desktop.coach.qianfen.standing import names_of
from qianfen_desktop.coach.words import card_names, suit_name
from qianfen_desktop.i18n import tr, trn
from qianfen_desktop.rules.cards import SUITS, Card, Cards, Suit, card_of, points_in, without
from qianfen_desktop.rules.game import PLAY, SEATS, Action
from qianfen_desktop.rules.qianfen.drawing import DRAWN_CARDS
from qianfen_desktop.rules.qianfen.ranking import is_trump, of_class
from qianfen_desktop.rules.qianfen.scoring import ALL_POINTS
from qianfen_desktop.rules.qianfen.tricks import team_of
from qianfen_desktop.rules.qianfen.view import Phase, QianfenView

_USUAL_TRUMPS = 4  # in twelve cards


def move_name(view: QianfenView, action: Action) -> str:
    if action.do == "call":
        return tr("Call with {card}", card=card_names(action.cards))
    if action.cards and view.trump:
        return names_of(action.cards, view.trump)
    return {"redeal": tr("Ask for a redeal"), "keep": tr("Keep this hand")}.get(action.do, tr("No call yet"))


def mention(view: QianfenView, action: Action) -> str:
    if action.do == "call":
        return tr("calling with {card}", card=card_names(action.cards))
    if action.cards:
        return move_name(view, action)
    return {"redeal": tr("a redeal"), "keep": tr("keeping the hand")}.get(action.do, tr("not calling"))


def facts(view: QianfenView, better: Action, worse: Action | None, name: Namer) -> Iterator[str]:
    if view.phase is Phase.DRAWING:
        rival = worse.cards if worse else ()
        return _calling(view, better.cards[0], rival) if better.cards else _waiting(view, rival)
    count = Count(view)
    if view.phase is Phase.OFFER:
        return _redealing(count) if better.do == "redeal" else _keeping(count)
    if view.phase is Phase.BURYING:
        return _burying(count, better.cards, worse.cards if worse else None)
    reasons = FollowReasons if view.follow else LeadReasons
    return reasons(count, better.cards, worse.cards if worse else None, name).facts()


def takes_trick(view: QianfenView, action: Action) -> bool | None:
    return Count(view).attempt(action.cards).takes if action.do == PLAY else None


def other_moves(view: QianfenView) -> Sequence[Action]:
    return ()


def amount(view: QianfenView, gain: float) -> str:
    return trn("{n} score point", "{n} score points", round(gain))


def sweep_sign(view: QianfenView) -> int:
    return -1 if _attacks(view) else 1


def goal_text(view: QianfenView, goal: str, often: str) -> str:
    if goal == "sweep" and _attacks(view):
        return tr("Your team ends with no points {often}", often=often)
    if goal == "sweep":
        return tr("The attackers end with nothing {often}", often=often)
    if _attacks(view):
        return tr("Your team reaches 40 {often}", often=often)
    return tr("You hold the attackers under 40 {often}", often=often)


def _attacks(view: QianfenView) -> bool:
    return view.dealer is not None and team_of(view.seat) != team_of(view.dealer)


def _calling(view: QianfenView, two: Card, rival: Cards) -> Iterator[str]:
    """The jokers, ♥A and the 2s are trumps whatever is called, so only the suit's length counts."""
    assert two.suit is not None
    held, suit = _length(view, two.suit), suit_name(two.suit)
    if rival and rival[0].suit and (fewer := _length(view, rival[0].suit)) < held:
        other = suit_name(rival[0].suit)
        yield tr(
            "Your {suit} outnumber your {other}, {n} to {fewer}.", n=held, suit=suit, fewer=fewer, other=other
        )
    elif _is_long(view, two.suit):
        yield tr(
            "{n} of your {cards} cards are {suit}, which is more than your share.",
            n=held,
            cards=len(view.hand),
            suit=suit,
        )
    if (top := card_of(3, two.suit)) in view.hand:
        yield tr("Your {card} becomes the highest trump.", card=card_names([top]))
    if view.dealer is None:
        yield tr("Whoever calls in the first round deals and takes the kitty.")
    elif view.drawn == DRAWN_CARDS:
        yield tr("If nobody calls, the kitty sets trump by chance.")
    else:
        yield tr("If you wait, someone else may call another suit.")


def _waiting(view: QianfenView, rival: Cards) -> Iterator[str]:
    length = partial(_length, view)
    suit = max((two.suit for two in rival or view.callable_twos if two.suit), key=length)
    if length(suit) == 1:
        yield tr("You hold no {suit} but the 2.", suit=suit_name(suit))
    elif not _is_long(view, suit):
        yield tr(
            "Only {n} of your {cards} cards are {suit}.",
            n=length(suit),
            cards=len(view.hand),
            suit=suit_name(suit),
        )
    if length(longest := max(SUITS, key=length)) > max(length(suit), 2):
        yield tr(
            "You would rather have {suit} as trump: you hold {n}.", suit=suit_name(longest), n=length(longest)
        )
    if left := DRAWN_CARDS // len(SEATS) - len(view.hand):
        yield trn(
            "You can see one more card first, unless someone else calls.",
            "You can see {n} more cards first, unless someone else calls.",
            left,
        )
    else:
        yield tr("If nobody calls, the kitty sets trump by chance.")


def _length(view: QianfenView, suit: Suit) -> int:
    return sum(card.suit is suit for card in view.hand)


def _is_long(view: QianfenView, suit: Suit) -> bool:
    """Beside the 2, it has a quarter of the cards or more."""
    return 0 < len(view.hand) - 1 <= len(SUITS) * (_length(view, suit) - 1)


def _redealing(count: Count) -> Iterator[str]:
    hand = count.view.hand
    points, trumps = points_in(hand), count.trumps(hand)
    if len(trumps) < _USUAL_TRUMPS:
        yield tr(
            "You have few trumps to bring {points} points home: {n}, where four is usual.",
            points=points,
            n=len(trumps),
        )
    yield tr(
        "{n} of your {points} points are in cards that can be beaten.",
        n=points_in(card for card in hand if count.above(card)),
        points=points,
    )


def _keeping(count: Count) -> Iterator[str]:
    view = count.view
    points, trumps = points_in(view.hand), count.trumps(view.hand)
    if view.dealer == view.seat and view.rules.may_bury_points:
        yield tr("As dealer you can bury six cards, points among them.")
    if len(trumps) > _USUAL_TRUMPS:
        yield tr("You have {n} trumps to bring your points home, where four is usual.", n=len(trumps))
    if _attacks(view):
        yield tr("Your team needs only 40 points, and you hold {n}.", n=points)
    else:
        yield tr("Only {n} points lie outside your hand, and the attackers need 40.", n=ALL_POINTS - points)


def _burying(count: Count, buried: Cards, other: Cards | None) -> Iterator[str]:
    """What both burials do is no reason for either."""
    view, trump = count.view, count.trump
    kept, points = without(view.hand, buried), points_in(buried)
    if other is not None and len(swapped := without(buried, other)) <= 2:
        yield tr(
            "Bury {cards} rather than {other}.",
            cards=names_of(swapped, trump),
            other=names_of(without(other, buried), trump),
        )
    if voids := [suit for suit in _emptied(count, buried) if suit not in _emptied(count, other or ())]:
        yield tr("It empties your {suit}, so that you can ruff them.", suit=both([*map(suit_name, voids)]))
    more = points - points_in(other or ())
    if more > 0 and not view.rules.kitty_factor:
        yield tr(
            "It buries {n} points, which leaves the attackers {left} to play for.",
            n=points,
            left=ALL_POINTS - points,
        )
    if more < 0 and view.rules.kitty_factor:
        yield tr("It puts {n} fewer points in the kitty, which the last trick can win.", n=-more)
    saved = kept if other is None else without(other, buried)
    if tops := tuple(card for card in saved if not is_trump(card, trump) and not count.above(card)):
        yield tr("It keeps {cards}, which only a ruff can beat.", cards=names_of(tops, trump))
    if count.trumps(saved) and not count.trumps(buried):
        yield tr("It keeps every trump: you hold {n}.", n=len(count.trumps(kept)))
    for suit in sorted(SUITS, key=lambda suit: -len(of_class(kept, suit, trump))):
        long = of_class(kept, suit, trump)
        out = of_class(count.out, suit, trump)
        if suit is not trump and len(long) >= max(4, len(out) - 2) and of_class(saved, suit, trump):
            yield tr(
                "It keeps {n} {suit} against {out} still out: throw them once theirs are gone.",
                n=len(long),
                suit=suit_name(suit),
                out=len(out),
            )
            break
    if not (left := points_in(kept)):
        yield tr("It leaves you no points to protect.")
    elif not voids and (more <= 0 or view.rules.kitty_factor):
        yield tr("It leaves {n} points in your hand to protect.", n=left)


def _emptied(count: Count, buried: Cards) -> list[Suit]:
    kept, trump = without(count.view.hand, buried), count.trump
    suits = (suit for suit in SUITS if suit is not trump and of_class(buried, suit, trump))
    return [suit for suit in suits if count.trumps(kept) and not of_class(kept, suit, trump)]
