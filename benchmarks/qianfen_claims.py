"""What each sentence of Qianfen's reasons claims, checked against the true hands. See `reasons.py`."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import combinations
from random import Random
from typing import Any

from benchmarks.reasons import NAMES
from qianfen_desktop.rules.cards import ALL_CARDS, Card, Cards, Suit, parse_card, points_in, without
from qianfen_desktop.rules.game import Action
from qianfen_desktop.rules.qianfen.ranking import class_of, is_trump, of_class, strength
from qianfen_desktop.rules.qianfen.tricks import Follow, Play, Trick, compare, spoilers
from qianfen_desktop.rules.qianfen.view import Phase, QianfenView


def legal_move(view: QianfenView, rng: Random) -> Action:
    if view.phase is Phase.DRAWING:
        call = Action(view.seat, "call", (rng.choice(view.callable_twos),), view.drawn)
        return rng.choice([call, Action(view.seat, "wait")])
    if view.phase is Phase.OFFER:
        return Action(view.seat, rng.choice(["redeal", "keep"]))
    if view.phase is Phase.BURYING:
        return Action(view.seat, "bury", tuple(rng.sample(without(view.hand, view.unplayable), 6)))
    if follow := view.follow:
        return Action(
            view.seat, "play", (*follow.owed, *rng.sample(follow.free, follow.size - len(follow.owed)))
        )
    assert view.trump is not None
    alike = of_class(view.hand, class_of(rng.choice(view.hand), view.trump), view.trump)
    if rng.random() < 0.4:
        return Action(
            view.seat, "play", tuple(sorted(alike, key=lambda card: -strength(card, view.trump)))[:2]
        )
    return Action(view.seat, "play", tuple(rng.sample(alike, min(len(alike), rng.choice([1, 1, 1, 2, 3])))))


@dataclass
class Case:
    match: Any
    better: Action
    worse: Any
    fields: dict[str, str]

    def __post_init__(self) -> None:
        self.seat, self.hands = self.better.seat, self.match.hands
        self.view = view = self.match.view(self.seat)
        self.trump, self.partner = view.trump, (self.seat + 2) % 4
        self.mine, self.kept = self.better.cards, without(view.hand, self.better.cards)
        self.rival: Cards = self.worse.cards if self.worse else ()
        self.later = [(self.seat + at) % 4 for at in range(1, 4 - len(view.trick.plays))]
        played = (card for trick in (*view.tricks, view.trick) for card in trick.cards)
        self.out = without(ALL_CARDS, (*view.hand, *view.buried, *played))

    def number(self, field: str = "n") -> int:
        return 1 if self.fields[field] == "one" else int(self.fields[field])

    def length(self, suit: Suit | None = None) -> int:
        return sum(card.suit is (suit or self.suits()[0]) for card in self.view.hand)

    def cards(self, field: str = "cards") -> set[Card]:
        text = self.fields[field].replace("big joker", "BJ").replace("little joker", "LJ")
        return set(map(parse_card, re.split("[ ,/]+", text)))

    @property
    def named(self) -> int:
        return NAMES.index(self.fields["name"])

    def suits(self) -> list[Suit]:
        words = re.split(", | and ", self.fields["kind"])
        return [self.trump if word == "trumps" else Suit[word.upper()] for word in words]

    def held(self, cards: Cards, suit: Suit | None = None) -> Cards:
        """Those of a class, which by default the sentence names."""
        return of_class(cards, suit or self.suits()[0], self.trump)

    def trumps(self, cards: Cards) -> Cards:
        return self.held(cards, self.trump)

    def trick(self, cards: Cards | None = None) -> Trick:
        return Trick((*self.view.trick.plays, Play(self.seat, cards or self.mine)))

    @property
    def led(self) -> Suit:
        return self.trick().led_class(self.trump)

    def ahead(self, cards: Cards | None = None) -> int:
        return self.trick(cards).ahead(self.trump).seat

    def answers(self, seat: int) -> Iterator[Cards]:
        follow = Follow.to(self.trick().plays[0].cards, self.hands[seat], self.trump)
        return ((*follow.owed, *rest) for rest in combinations(follow.free, follow.size - len(follow.owed)))

    def beating(self, seat: int, cards: Cards | None = None) -> list[Cards]:
        """That seat's true answers that would go ahead."""
        trick = self.trick(cards)
        best, lead = trick.ahead(self.trump).cards, trick.plays[0].cards
        return [each for each in self.answers(seat) if compare(each, best, lead, self.trump).wins]

    def threats(self, cards: Cards | None = None) -> set[Card]:
        return {
            card
            for seat in self.later
            if seat != self.partner
            for each in self.beating(seat, cards)
            for card in each
        }

    def is_lost(self, cards: Cards) -> bool:
        return (self.ahead(cards) - self.seat) % 2 == 1 and not (
            self.partner in self.later and self.beating(self.partner, cards)
        )

    def is_won(self) -> bool:
        return (self.ahead() - self.seat) % 2 == 0 and not self.threats() and not self.spoilt(self.mine)

    def spoilt(self, throw: Cards) -> set[Card]:
        seats = [seat for seat in self.later if seat != self.partner or self.view.rules.partner_spoils_throw]
        others = (card for seat in seats for card in self.hands[seat])
        return set(spoilers(throw, others, self.trump)) if len(throw) > 1 and len(self.later) == 3 else set()

    def above(self, card: Card) -> set[Card]:
        return set(spoilers((card,), self.out, self.trump))

    def void(self, seat: int) -> bool:
        return not self.held(self.hands[seat])

    def saves(self, field: str = "card") -> bool:
        return self.cards(field) <= set(self.kept) and (
            not self.worse or self.cards(field) <= set(self.rival)
        )

    def is_rival(self) -> bool:
        return self.cards("other") == set(self.rival)

    def extra(self) -> int:
        return points_in(self.rival) - points_in(self.mine)

    def showed_out(self, seat: int) -> bool:
        tricks = (each for each in self.view.tricks if each.led_class(self.trump) is self.led)
        return any(self.held(p.cards, self.led) != p.cards for t in tricks for p in t.plays if p.seat == seat)

    def ruffs_only(self) -> bool:
        return self.led is not self.trump and all(is_trump(card, self.trump) for card in self.threats())


def _one(cards: set[Card]) -> Card:
    (card,) = cards
    return card


CLAIMS: dict[str, Callable[[Case], object]] = {
    "Your {kind} outnumber your {other}, {n} to {fewer}.": lambda c: (
        c.length(c.mine[0].suit) == c.length() == c.number() > c.number("fewer") == c.length(c.rival[0].suit)
    ),
    "{n} of your {size} cards are {kind}, which is more than your share.": lambda c: (
        c.length(c.mine[0].suit) == c.length() == c.number() > len(c.view.hand) / 4 == c.number("size") / 4
    ),
    "You hold no {kind} but the 2.": lambda c: c.length() == 1 and not c.mine,
    "Only {n} of your {size} cards are {kind}.": lambda c: (
        c.length() == c.number() <= 3 and len(c.view.hand) == c.number("size") and not c.mine
    ),
    "You would rather have {kind} as trump: you hold {n}.": lambda c: (
        c.length() == c.number() == max(map(c.length, Suit)) and not c.mine
    ),
    "You can see {n} more card… first, …": lambda c: len(c.view.hand) + c.number() == 12,
    "If nobody calls, the kitty sets trump by chance.": lambda c: len(c.view.hand) == 12 and not c.view.call,
    "If you wait, someone else may call another suit.": lambda c: c.view.call is None,
    "Your {card} becomes the highest trump.": lambda c: (
        c.cards("card") == {max(ALL_CARDS, key=lambda card: strength(card, c.mine[0].suit))} <= set(c.kept)
    ),
    "Whoever calls in the first round deals …": lambda c: (
        c.match.apply(c.better).match.round.dealer == c.seat
    ),
    "You have few trumps to bring {points} points home: {n}, …": lambda c: (
        points_in(c.kept) == c.number("points") and len(c.trumps(c.kept)) == c.number() < 4
    ),
    "{n} of your {points} points are in cards that can be beaten.": lambda c: (
        (points_in(filter(c.above, c.kept)), points_in(c.kept)) == (c.number(), c.number("points"))
    ),
    "You have {n} trumps to bring your points home, …": lambda c: len(c.trumps(c.kept)) == c.number() > 4,
    "Your team needs only 40 points, and you hold {n}.": lambda c: (
        (c.seat - c.view.dealer) % 2 and points_in(c.kept) == c.number()
    ),
    "Only {n} points lie outside your hand, …": lambda c: (
        (c.seat - c.view.dealer) % 2 == 0 and points_in(c.out) == c.number()
    ),
    "As dealer you can bury six cards, points among them.": lambda c: (
        c.view.dealer == c.seat and c.view.rules.may_bury_points
    ),
    "Bury {cards} rather than {other}.": lambda c: set(c.mine) - c.cards() == set(c.rival) - c.cards("other"),
    "It empties your {kind}, so that you can ruff them.": lambda c: (
        c.trumps(c.kept) and all(c.held(c.mine, suit) and not c.held(c.kept, suit) for suit in c.suits())
    ),
    "It buries {n} points, which leaves the attackers {left} to play for.": lambda c: (
        points_in(c.mine) == c.number() == 100 - c.number("left")
        and c.extra() < 0
        and not c.view.rules.kitty_factor
    ),
    "It puts {n} fewer points in the kitty, …": lambda c: (
        c.extra() == c.number() > 0 and c.view.rules.kitty_factor
    ),
    "It keeps {cards}, which only a ruff can beat.": lambda c: (
        c.saves("cards") and not any(map(c.above, c.cards()))
    ),
    "It keeps every trump: you hold {n}.": lambda c: (
        len(c.trumps(c.view.hand)) == len(c.trumps(c.kept)) == c.number()
    ),
    "It keeps {n} {kind} against {out} still out: …": lambda c: (
        (len(c.held(c.kept)), len(c.held(c.out))) == (c.number(), c.number("out"))
    ),
    "It leaves {n} points in your hand to protect.": lambda c: points_in(c.kept) == c.number(),
    "It leaves you no points to protect.": lambda c: not points_in(c.kept),
    "You have no other choice.": lambda c: len(list(c.answers(c.seat))) == 1 if c.view.follow else not c.kept,
    "No higher card can spoil this throw.": lambda c: len(c.mine) > 1 and not c.spoilt(c.mine),
    "{n} cards still out could spoil the throw of {throw}.": lambda c: (
        len(c.spoilt(throw := tuple(c.cards("throw")))) <= c.number() <= len(spoilers(throw, c.out, c.trump))
    ),
    "Someone may hold {cards} and spoil the throw of {throw}.": lambda c: (
        c.spoilt(throw := tuple(c.cards("throw"))) <= c.cards() <= set(spoilers(throw, c.out, c.trump))
    ),
    "The risk is that any of {n} cards could spoil the throw.": lambda c: (
        len(c.spoilt(c.mine)) <= c.number() <= len(spoilers(c.mine, c.out, c.trump))
    ),
    "Only {cards} could spoil the throw, and that may be in the kitty.": lambda c: (
        c.spoilt(c.mine) <= c.cards() <= set(spoilers(c.mine, c.out, c.trump)) and c.seat != c.view.dealer
    ),
    "Only {cards} could spoil the throw.": lambda c: (
        c.spoilt(c.mine) <= c.cards() <= set(spoilers(c.mine, c.out, c.trump))
    ),
    "Only a player with no {kind} and {n} trumps can ruff it.": lambda c: (
        c.suits() == [c.led] and len(c.mine) == c.number()
    ),
    "Nothing that the other team can hold beats it.": lambda c: c.is_won(),
    "Nothing that {name} can hold beats it.": lambda c: c.named in c.later and c.is_won(),
    "Nothing that {name} can hold beats your partner's {cards}.": lambda c: (
        c.later == [c.named]
        and c.ahead() == c.partner
        and c.is_won()
        and c.cards() == set(c.trick().ahead(c.trump).cards)
    ),
    "Your partner has no {kind}, and may ruff.": lambda c: c.void(c.partner),
    "Your partner has no {kind}, and may ruff your {n} points home.": lambda c: (
        c.void(c.partner) and points_in(c.mine) == c.number()
    ),
    "Your partner plays last, has no {kind}, and may ruff.": lambda c: (
        c.void(c.partner) and c.later[-1] == c.partner
    ),
    "Your partner is ahead, but {name} has no {kind}, and may ruff.": lambda c: (
        c.void(c.named) and c.ahead() == c.partner
    ),
    "{name} has no {kind}, and must spend a trump to take it.": lambda c: (
        c.void(c.named) and c.suits() == [c.led]
    ),
    "{name} has no {kind}, and may ruff {other}.": lambda c: (
        c.void(c.named) and c.is_rival() and c.held(c.rival)
    ),
    "The other team can beat it only by ruffing.": Case.ruffs_only,
    "Neither opponent has shown out of {kind}, with {n} unseen.": lambda c: (
        len(c.held(c.out)) == c.number() and not any(map(c.showed_out, c.later[::2]))
    ),
    "Once {top} is drawn out, only a ruff beats your {cards}.": lambda c: (
        c.cards() <= set(c.kept) and all(c.above(card) == c.cards("top") for card in c.cards())
    ),
    "It risks none of your points…": lambda c: not points_in(c.mine),
    "It gets {n} points out of your hand, …": lambda c: points_in(c.mine) == c.number(),
    "With fewer trumps out, {other} is safer from a ruff.": lambda c: (
        c.is_rival() and c.trumps(c.mine) and not c.trumps(c.rival) and c.trumps(c.out)
    ),
    "The other team has no trumps left.": lambda c: not any(c.trumps(c.hands[seat]) for seat in c.later[::2]),
    "It draws trumps: you hold {n}, against {out} unseen.": lambda c: (
        c.trumps(c.mine)
        and (len(c.trumps(c.view.hand)), len(c.trumps(c.out))) == (c.number(), c.number("out"))
    ),
    "Led one at a time, they are easier to ruff.": lambda c: (
        len(c.rival) < len(c.mine) and c.led is not c.trump
    ),
    "{other} may lose the lead to a higher card.": lambda c: c.is_rival() and c.above(c.rival[0]),
    "You have no {kind}, so ruff.": lambda c: c.void(c.seat) and c.trumps(c.mine) and c.ahead() == c.seat,
    "The trick is your team's either way, and this gives you the lead.": lambda c: (
        not c.later and c.ahead() == c.seat and c.view.trick.ahead(c.trump).seat == c.partner
    ),
    "You play last, so this takes the trick and its {n} points.": lambda c: (
        not c.later and c.ahead() == c.seat and c.trick().points == c.number()
    ),
    "You play last, so this wins you the lead.": lambda c: not c.later and c.ahead() == c.seat and c.kept,
    "{name} can overruff only with no {kind} left.": lambda c: (
        c.named in c.later and (c.void(c.named) or not c.beating(c.named))
    ),
    "{other} would leave {n} points to the other team.": lambda c: (
        c.is_rival() and c.is_lost(c.rival) and c.trick(c.rival).points == c.number()
    ),
    "{other} would not beat {cards}.": lambda c: (
        c.is_rival() and c.cards() == set(c.trick(c.rival).ahead(c.trump).cards) and c.ahead() == c.seat
    ),
    "After {other}, {n} more cards could win it for the other team.": lambda c: (
        c.is_rival() and len(c.threats(c.rival) - c.threats()) <= c.number() <= len(c.out)
    ),
    "After {other}, the other team could win it with {cards}.": lambda c: (
        c.is_rival()
        and c.threats(c.rival) - c.threats() <= c.cards() <= set(c.out) - c.threats()
        and all(
            compare((card,), c.trick(c.rival).ahead(c.trump).cards, c.trick(c.rival).cards[:1], c.trump).wins
            for card in c.cards()
        )
    ),
    "It puts you ahead for now, though {n} higher cards are still out.": lambda c: (
        c.ahead() == c.seat
        and len(c.held(tuple(c.threats()), class_of(c.mine[0], c.trump))) * (len(c.mine) == 1) <= c.number()
    ),
    "Kept, {cards} could be caught by a higher card.": lambda c: (
        c.cards() <= set(c.mine) and all(card.points and c.above(card) for card in c.cards())
    ),
    "{other} fails to follow suit, which is penalised.": lambda c: (
        c.is_rival() and set(c.rival) not in map(set, c.answers(c.seat))
    ),
    "It stops {name} from winning with {cards}.": lambda c: (
        c.named in c.later and c.cards() <= set(c.out) and not c.cards() & c.threats()
    ),
    "You play last, and your partner has won the trick.": lambda c: not c.later and c.ahead() == c.partner,
    "Your partner's {cards} can lose only to a ruff by {name}.": lambda c: (
        c.ahead() == c.partner and c.later == [c.named] and c.ruffs_only()
    ),
    "Your partner is ahead, but {name} plays last and may go higher.": lambda c: (
        c.ahead() == c.partner and c.later == [c.named] and any(map(c.above, c.trick().ahead(c.trump).cards))
    ),
    "{name}'s throw failed, so someone holds {cards}, perhaps your partner, who plays last.": lambda c: (
        c.view.trick.failed_throw
        and c.later[-1] == c.partner
        and any(c.cards() & set(c.hands[seat]) for seat in c.later)
    ),
    "Your partner plays last, and may still beat {cards}.": lambda c: (
        c.later[-1] == c.partner and any(map(c.above, c.cards()))
    ),
    "Your partner plays last, and may be able to ruff.": lambda c: (
        c.later[-1] == c.partner and c.led is not c.trump and c.trumps(c.out)
    ),
    "Only a ruff by your partner can beat {cards}.": lambda c: (
        c.led is not c.trump
        and not c.beating(c.seat)
        and all(c.trumps(each) == each for each in c.beating(c.partner))
    ),
    "The other team takes this trick whatever you play.": lambda c: all(map(c.is_lost, c.answers(c.seat))),
    "Going ahead would cost you a card …": lambda c: c.ahead() != c.seat and c.beating(c.seat),
    "The trick holds no points so far, so let it go.": lambda c: (
        not c.view.trick.points and c.ahead() != c.seat
    ),
    "It brings {n} points home.": lambda c: c.is_won() and points_in(c.mine) == c.number(),
    "Play your {n} points now, …": lambda c: points_in(c.mine) == c.number() and c.later,
    "It is worth giving up {n} points.": lambda c: c.is_lost(c.mine) and points_in(c.mine) == c.number(),
    "Put in as few points as you can.": lambda c: points_in(c.mine) == min(map(points_in, c.answers(c.seat))),
    "{other} would give the other team {n} more points.": lambda c: (
        c.is_rival() and c.is_lost(c.rival) and c.extra() == c.number()
    ),
    "{other} would put {n} more points at risk.": lambda c: (
        c.is_rival() and c.later and c.extra() == c.number()
    ),
    "The attackers have {n}, so this trick would take them to 40.": lambda c: (
        points_in(c.view.captured) == c.number() < 40 <= c.number() + c.trick().points
    ),
    "The attackers have no points yet: …": lambda c: not c.view.captured,
    "Keep {card} for a trick with points: {n} are still unseen.": lambda c: (
        c.saves() and not c.trick(c.rival).points and points_in(c.out) == c.number() > 0
    ),
    "You keep {card}: no higher {kind} are out.": lambda c: (
        c.saves() and c.held(tuple(c.cards("card"))) and not c.above(_one(c.cards("card")))
    ),
    "You save your trump {card}.": lambda c: (
        c.saves() and c.trumps(tuple(c.cards("card"))) and not c.trumps(without(c.mine, c.rival))
    ),
    "You keep the stronger {card} for later.": lambda c: (
        c.saves()
        and all(
            strength(_one(c.cards("card")), c.trump) > strength(each, c.trump)
            for each in without(c.mine, c.rival)
        )
    ),
    "Without {guard}, your {card} would have to fall on the next lead of its kind.": lambda c: (
        c.saves("guard")
        and c.held(without(c.view.hand, c.rival), class_of(card := _one(c.cards("card")), c.trump)) == (card,)
    ),
    "The other team may hold any of {n} higher {kind}.": lambda c: (
        len(c.mine) > 1 or len(c.held(tuple(c.threats()))) <= c.number() <= len(c.above(c.mine[0]))
    ),
    "Of the {kind} still out, they can beat it only with {cards}.": lambda c: (
        c.cards() <= set(c.out)
        and all(
            not c.held(each) or c.cards() & set(each)
            for seat in c.later
            if seat != c.partner
            for each in c.beating(seat)
        )
    ),
}
