"""What each sentence of Dianzi's reasons claims, checked against the true hands. See `reasons.py`."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from random import Random
from typing import Any

from benchmarks.reasons import NAMES
from qianfen_desktop.ai.dianzi import arrange, sensible_plays
from qianfen_desktop.coach.dianzi.names import combination_name
from qianfen_desktop.rules.cards import RANK_NAMES, Card, Cards, parse_cards, points_in, without
from qianfen_desktop.rules.dianzi.bidding import Word, action_for
from qianfen_desktop.rules.dianzi.combinations import Combination, Kind, classify, compare
from qianfen_desktop.rules.dianzi.holdings import dianzi_in
from qianfen_desktop.rules.dianzi.moves import legal_plays
from qianfen_desktop.rules.dianzi.tricks import Pass
from qianfen_desktop.rules.dianzi.view import DianziView, Phase
from qianfen_desktop.rules.game import SEATS, Action


def legal_move(view: DianziView, rng: Random) -> Action:
    if view.phase is Phase.BIDDING:
        return Action(view.seat, rng.choice(["pass", action_for(view.bidding.offer)]))
    if view.phase is Phase.ASKING:
        wanted = sorted({card for card in view.hand if view.hand.count(card) < 3})
        return Action(view.seat, "ask", tuple(rng.sample(wanted, view.ask_limit)))
    if view.phase is Phase.GIVING:
        return Action(view.seat, "give", tuple(rng.sample(view.hand, len(view.asked))))
    plays = sensible_plays(view) if rng.random() < 0.5 else [each.cards for each in view.legal_plays]
    if not plays or (view.to_beat and rng.random() < 0.3):
        return Action(view.seat, "pass")
    return Action(view.seat, "play", rng.choice(plays))


@dataclass
class Case:
    match: Any
    better: Action
    worse: Any
    fields: dict[str, str]

    def __post_init__(self) -> None:
        self.seat, self.hands, self.mine = self.better.seat, self.match.hands, self.better.cards
        self.view = view = self.match.view(self.seat)
        self.kept = self.after(self.better)
        self.rivals = [seat for seat in SEATS if seat != self.seat and view.banker in (seat, self.seat)]

    def after(self, action: Action) -> Cards:
        return (
            (*self.view.hand, *action.cards) if action.do == "ask" else without(self.view.hand, action.cards)
        )

    def number(self, field: str = "n") -> int:
        return 1 if self.fields[field].lower() in ("a", "one") else int(self.fields[field])

    def cards(self) -> set[Card]:
        return set(parse_cards(self.fields["cards"]))

    @property
    def named(self) -> int:
        return NAMES.index(self.fields["name"])

    def read(self, cards: Cards) -> Combination:
        play = classify(cards, self.view.rules.two_in_runs)
        assert isinstance(play, Combination)
        return play

    @property
    def play(self) -> Combination:
        return self.read(self.mine)

    @property
    def other(self) -> Combination:
        """The legal play that the sentence sets against the move."""
        plays = sensible_plays(self.view)
        if self.worse and self.worse.cards:  # a pass is also set against the cheapest answer
            plays = [self.worse.cards] if self.mine else [self.worse.cards, plays[0]]
        return next(play for play in map(self.read, plays) if combination_name(play) == self.fields["other"])

    def spent(self) -> Combination:
        """What a pass is set against."""
        return self.read(self.worse.cards if self.worse else sensible_plays(self.view)[0])

    def groups(self, hand: Cards, *kinds: Kind) -> list[Combination]:
        """By default, the ordinary ones."""
        plays = map(self.read, arrange(hand, self.view.rules))
        return [each for each in plays if (each.kind in kinds if kinds else each.kind.ordinary)]

    def holds(self, hand: Cards) -> bool:
        return self.fields["play"] in map(combination_name, self.groups(hand, *Kind))

    def breaks(self, play: Combination) -> bool:
        special = self.groups(self.view.hand, Kind.BOMB, Kind.DIANZI)
        named = [each for each in special if combination_name(each) == self.fields["play"]]
        return bool(named) and play != named[0] and not self.holds(without(self.view.hand, play.cards))

    def has(self, hand: Cards) -> bool:
        found = len(dianzi_in(hand)), len(self.groups(hand, Kind.BOMB))
        said = (re.search(rf"(\d+) {kind}", self.fields["weapons"]) for kind in ("dianzi", "bomb"))
        return found == tuple(int(each[1]) if each else 0 for each in said)

    def answers(self, hand: Cards, play: Combination) -> list[Combination]:
        return legal_plays(hand, play, self.view.rules.two_in_runs, self.view.rules.dianzi_suits)

    def threats(self) -> list[Combination]:
        return [each for seat in self.rivals for each in self.answers(self.hands[seat], self.play)]

    def passing_ends_it(self) -> bool:
        after = self.match.apply(Action(self.seat, "pass")).match
        return after.view(self.seat).phase is Phase.TRICK_END and self.view.trick.ahead.seat == self.named

    def banker_passed(self) -> bool:
        turns = self.view.trick.turns
        return Pass(self.view.banker) in turns[turns.index(self.view.trick.ahead) :]

    def stake(self) -> int:
        return int(self.view.trick.points) + points_in(self.mine)

    def beats(self, one: Combination, other: Combination) -> bool:
        return compare(one, other, self.view.rules.dianzi_suits).wins

    def may_be_bankers(self, beaten: Combination) -> bool:
        possible = {each.cards[0] for each in dianzi_in(self.view.unseen) if self.beats(each, beaten)}
        return self.cards() <= possible & set(self.view.asked)

    def specials(self, hand: Cards) -> int:
        return len(self.groups(hand, Kind.BOMB, Kind.DIANZI))


def _ranks(hand: Cards) -> int:
    return sum(each.strength for each in dianzi_in(hand))


def _high(hand: Cards) -> int:
    return sum(card.rank in (14, 2) for card in hand)


CLAIMS: dict[str, Callable[[Case], object]] = {
    "Asking for {cards}, say, would give you {weapons}.": lambda c: (
        c.has((*c.kept, *c.cards())) and len(c.cards()) <= (3 if c.view.bidding.offer is Word.CLAIM else 2)
    ),
    "Even asking for {cards} would give you only {weapons}.": lambda c: c.has((*c.kept, *c.cards())),
    "You hold {weapons}, and asking would complete no dianzi.": lambda c: (
        c.has(c.kept) and 2 not in map(c.kept.count, c.kept)
    ),
    # The usual counts are of any deal: see the tests.
    "Three defenders hold about seven bombs and dianzi in all.": lambda c: c.better.do == "pass",
    "An average hand has about two bombs or dianzi.": lambda c: c.better.do != "pass",
    "The rest would take only {n} plays, …": lambda c: c.number() < 7 and c.better.do != "pass",
    "The rest would take {n} plays, …": lambda c: c.number() > 8 and c.better.do == "pass",
    "You have few As and 2s to win the lead with: {n}, …": lambda c: _high(c.kept) == c.number() < 6,
    "You have {n} As and 2s to win the lead with, …": lambda c: _high(c.kept) == c.number() > 6,
    "A robbed bank wins double, but loses four times over.": lambda c: c.view.bidding.claimer is not None,
    "It completes … dianzi: {cards}.": lambda c: all(
        c.view.hand.count(card) < c.kept.count(card) == 3 for card in c.cards()
    ),
    "It gives you the {play}.": lambda c: c.holds(c.kept) and not c.holds(c.view.hand),
    "Your {cards} is then no longer a loose single.": lambda c: (
        [
            any(set(e.cards) == c.cards() for e in c.groups(hand, Kind.SINGLE))
            for hand in (c.view.hand, c.kept)
        ]
        == [True, False]
    ),
    "It breaks up no bomb or dianzi.": lambda c: c.specials(c.kept) >= c.specials(c.view.hand),
    "You then hold {weapons}, and the rest takes {n} plays.": lambda c: (
        c.has(c.kept) and len(c.groups(c.kept)) == c.number()
    ),
    "With … you would have fewer bombs and dianzi.": lambda c: (
        c.specials(c.after(c.worse)) < c.specials(c.kept)
    ),
    "With … you would have fewer dianzi, …": lambda c: (
        len(dianzi_in(c.after(c.worse))) < len(dianzi_in(c.kept))
    ),
    "With … your dianzi would be lower.": lambda c: _ranks(c.after(c.worse)) < _ranks(c.kept),
    "With … your other cards would take more plays.": lambda c: (
        len(c.groups(c.after(c.worse))) > len(c.groups(c.kept))
    ),
    "It makes its dianzi of lower cards, …": lambda c: _ranks(c.after(c.worse)) > _ranks(c.kept),
    "It rids you of {n} loose single….": lambda c: (
        len(c.groups(c.view.hand, Kind.SINGLE)) - len(c.groups(c.kept, Kind.SINGLE)) == c.number()
    ),
    "You keep a copy of each, …": lambda c: set(c.mine) <= set(c.kept),
    "With … you would give away more of your As and 2s.": lambda c: _high(c.worse.cards) > _high(c.mine),
    "With … you might hand a defender the third card of a dianzi.": lambda c: (
        set(c.worse.cards) - set(c.after(c.worse))
    ),
    "With … you would hand over {n} more points.": lambda c: (
        points_in(c.worse.cards) - points_in(c.mine) == c.number()
    ),
    "This plays your last cards.": lambda c: not c.kept,
    "The banker can then no longer be first out.": lambda c: (
        not c.kept and all(c.hands) and c.seat != c.view.banker
    ),
    "It leaves you one last play, the {play}.": lambda c: (
        combination_name(c.read(c.kept)) == c.fields["play"]
    ),
    "Nothing in your hand beats the …": lambda c: not c.view.legal_plays,
    "{name} is on your side, and takes the trick if you pass.": lambda c: (
        c.named not in c.rivals and c.passing_ends_it()
    ),
    "{name} is on your side, and the banker has already passed.": lambda c: (
        c.view.trick.ahead.seat == c.named != c.view.banker and c.banker_passed()
    ),
    "{name} is on your side, and is ahead.": lambda c: (
        c.named not in c.rivals and c.view.trick.ahead.seat == c.named
    ),
    "{names} can still answer for your side.": lambda c: all(
        c.hands[seat]
        and seat not in c.rivals
        and Pass(seat) not in c.view.trick.turns[c.view.trick.turns.index(c.view.trick.ahead) :]
        for seat in map(NAMES.index, c.fields["names"].split(" and "))
    ),
    "{name} still holds {n} cards, …": lambda c: len(c.hands[c.named]) == c.number(),
    "{name} has only {n} card… left.": lambda c: len(c.hands[c.named]) == c.number(),
    "{name} has {n} card…, too few to follow this.": lambda c: (
        len(c.hands[c.named]) == c.number() < len(c.mine)
    ),
    "{name} holds just this many cards, …": lambda c: (
        c.named not in c.rivals and len(c.hands[c.named]) == len(c.mine)
    ),
    "The banker has passed on a lower play, so add your {n} points.": lambda c: (
        c.banker_passed() and points_in(c.mine) == c.number()
    ),
    "The banker has passed on a lower play, …": Case.banker_passed,
    "The banker is still to play, …": lambda c: not c.banker_passed(),
    "It sheds low cards before the banker can play higher.": lambda c: not c.banker_passed(),
    "If you pass, {name} takes the trick and its {n} points.": lambda c: (
        c.passing_ends_it() and c.view.trick.points == c.number()
    ),
    "If you pass, {name} leads again.": lambda c: c.passing_ends_it() and c.hands[c.named],
    "With this play the trick holds {n} points.": lambda c: c.stake() == c.number(),
    "The banker has {n} points, so this trick would make 155.": lambda c: (
        c.view.taken[c.view.banker] == c.number() < 155 <= c.number() + c.stake()
    ),
    "The defenders have {n} points, so this trick would put 155 out of the banker's reach.": lambda c: (
        sum(c.view.taken) - c.view.taken[c.view.banker] == c.number() and 300 - c.number() - c.stake() < 155
    ),
    "You have only bombs and dianzi left.": lambda c: not c.groups(c.view.hand),
    "It sheds {n} cards at once, …": lambda c: len(c.mine) == c.number(),
    "Your lowest cards can seldom follow, …": lambda c: all(
        c.play.strength <= each.strength for each in c.groups(c.view.hand)
    ),
    "It is the lowest of your {n} plays of this shape.": lambda c: (
        len(alike := [e for e in c.groups(c.kept) if (e.kind, e.size) == (c.play.kind, c.play.size)])
        == c.number() - 1
        and all(c.play.strength <= each.strength for each in alike)
    ),
    "You keep the {play} to win the lead back.": lambda c: c.holds(c.kept),
    "The {other} would break up your {play}.": lambda c: c.breaks(c.other),
    "The price is that it breaks up your {play}.": lambda c: c.breaks(c.play),
    "Keep the {other} to win the lead back.": lambda c: (
        not c.other.kind.ordinary and not without(c.other.cards, c.kept)
    ),
    "Keep the {other} for later.": lambda c: not without(c.other.cards, c.kept),
    "The {other} would be spent on a trick with no points in it.": lambda c: (
        c.other and not c.view.trick.points
    ),
    "The {other} would be spent on just {n} points.": lambda c: c.other and c.view.trick.points == c.number(),
    "The {other} would split your cards, and leave as many plays or more.": lambda c: (
        len(c.groups(without(c.view.hand, c.other.cards))) >= len(c.groups(c.view.hand))
    ),
    "It leaves {n} ordinary play… to shed, where the {other} would leave {left}.": lambda c: (
        len(c.groups(c.kept))
        == c.number()
        < c.number("left")
        == len(c.groups(without(c.view.hand, c.other.cards)))
    ),
    "The {other} would put {n} points at risk.": lambda c: points_in(c.other.cards) == c.number(),
    "The {other} would only beat your own side.": lambda c: (
        c.other and c.view.trick.ahead.seat not in c.rivals
    ),
    "The {other} is easier to beat.": lambda c: (
        len(c.answers(c.view.unseen, c.other)) > len(c.answers(c.view.unseen, c.play))
    ),
    "Nothing that the other side can hold beats it.": lambda c: not c.threats(),
    "Only a dianzi of {cards} can beat it.": lambda c: all(
        set(each.cards) <= c.cards() and each.kind is Kind.DIANZI for each in c.threats()
    ),
    "Only a dianzi can beat it, and {n} are still possible.": lambda c: (
        all(each.kind is Kind.DIANZI for each in c.threats())
        and sum(c.beats(each, c.play) for each in dianzi_in(c.view.unseen)) == c.number()
    ),
    "Only a dianzi can beat it.": lambda c: all(each.kind is Kind.DIANZI for each in c.threats()),
    "Only a … dianzi can beat it.": lambda c: not any(each.kind.ordinary for each in c.threats()),
    "Short of a bomb or dianzi, only {ranks} can top it.": lambda c: (
        {RANK_NAMES[each.rank] for each in c.threats() if each.kind.ordinary}
        <= set(c.fields["ranks"].split(", "))
    ),
    "The banker asked for {cards}, and may hold a dianzi that beats the {other}.": lambda c: c.may_be_bankers(
        c.other
    ),
    "The risk is a dianzi of {cards}, which the banker asked for.": lambda c: c.may_be_bankers(c.play),
    "The {other} is your last bomb or dianzi, with {n} more play… to shed.": lambda c: (
        not c.specials(left := without(c.kept, c.other.cards)) and len(c.groups(left)) == c.number()
    ),
    "{n} dianzi that beat… still possible.": lambda c: (
        sum(c.beats(each, c.spent()) for each in dianzi_in(c.view.unseen)) == c.number()
    ),
    "After it you hold only bombs and dianzi.": lambda c: c.kept and not c.groups(c.kept),
    "It fits your hand, and leaves {n} ordinary play… to shed.": lambda c: (
        len(c.groups(c.view.hand)) > len(c.groups(c.kept)) == c.number()
    ),
    "You need the lead for your last ordinary play.": lambda c: len(c.groups(c.kept)) == 1,
    "You need the lead, with {n} ordinary plays still to shed.": lambda c: (
        len(c.groups(c.kept)) == c.number()
    ),
    "It splits your {play}, but no bomb or dianzi.": lambda c: (
        c.holds(c.view.hand) and not c.holds(c.kept) and c.specials(c.kept) >= c.specials(c.view.hand)
    ),
    "It splits your cards, but breaks up no bomb or dianzi.": lambda c: (
        c.specials(c.kept) >= c.specials(c.view.hand)
    ),
}
