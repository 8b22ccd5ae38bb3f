"""Dianzi's `Reasoner`, with the reasons for what comes before the first lead."""

from collections import Counter
from collections.abc import Iterator, Sequence

from qianfen_desktop.ai.dianzi import sensible_plays
from qianfen_desktop.coach.commentary import Namer, both
from qianfen_desktop.coach.dianzi.counting import Shape, beaters, rivals_of
from qianfen_desktop.coach.dianzi.names import bid_text, combination_name
from qianfen_desktop.coach.dianzi.play_reasons import PlayReasons, combination_of
from qianfen_desktop.coach.words import card_names
from qianfen_desktop.i18n import tr, trn
from qianfen_desktop.rules.cards import ACE, Card, Cards, points_in, without
from qianfen_desktop.rules.dianzi.bidding import Word, ask_limit
from qianfen_desktop.rules.dianzi.combinations import SHORTEST_BOMB, Combination, Kind, in_order, strength
from qianfen_desktop.rules.dianzi.holdings import COPIES, broken_by
from qianfen_desktop.rules.dianzi.tricks import trick_is_won
from qianfen_desktop.rules.dianzi.view import DianziView, Phase
from qianfen_desktop.rules.game import PLAY, Action

_USUAL_SPECIALS, _USUAL_PLAYS, _USUAL_HIGH = 2, (7, 8), 6  # in a hand as it is dealt


def move_name(view: DianziView, action: Action) -> str:
    if view.phase is Phase.BIDDING:
        return bid_text(Word.PASS if action.do == "pass" else view.bidding.offer, view.bidding.offer)
    if action.do == PLAY:
        return combination_name(combination_of(view, action.cards))
    if action.do == "pass":
        return tr("Pass", context="play")
    return card_names(in_order(action.cards)[::-1]) or tr("Ask for none")


def mention(view: DianziView, action: Action) -> str:
    if view.phase is Phase.BIDDING:
        return tr("passing", context="bid") if action.do == "pass" else tr("taking the bank")
    if action.do == PLAY:
        return tr("the {play}", play=move_name(view, action))
    if action.cards:
        return move_name(view, action)
    return tr("passing") if action.do == "pass" else tr("asking for nothing")


def facts(view: DianziView, better: Action, worse: Action | None, name: Namer) -> Iterator[str]:
    if view.phase is Phase.BIDDING:
        return _bidding(view, better)
    if view.phase is Phase.ASKING:
        return _asking(view, better.cards, worse)
    if view.phase is Phase.GIVING:
        return _giving(view, better.cards, worse)
    return PlayReasons(view, better.cards, worse.cards if worse else None, name).facts()


def takes_trick(view: DianziView, action: Action) -> bool | None:
    if view.phase is not Phase.PLAYING:
        return None
    if action.cards:
        return None if beaters(view, combination_of(view, action.cards)) else True
    ahead = view.trick.ahead.seat
    return ahead not in rivals_of(view) if trick_is_won(view.seat, ahead, view.out) else None


def other_moves(view: DianziView) -> Sequence[Action]:
    """Hint is also the quick way to pick a play out of 39 cards."""
    plays = sensible_plays(view) if view.phase is Phase.PLAYING else ()
    return [Action(view.seat, PLAY, cards) for cards in plays]


def amount(view: DianziView, gain: float) -> str:
    stakes = gain / view.rules.stake
    return tr("{n} stakes", context="average", n=f"{stakes:.2f}" if stakes < 0.095 else f"{stakes:.1f}")


def sweep_sign(view: DianziView) -> int:
    return 0


def goal_text(view: DianziView, goal: str, often: str) -> str:
    return tr("Your side wins the round {often}", often=often)


def _bidding(view: DianziView, action: Action) -> Iterator[str]:
    """Each count is set beside the usual one, and is given only where it speaks for the move."""
    hand, robbing = view.hand, view.bidding.offer is not Word.CLAIM
    ranks = Counter(card.rank for card in hand)
    twins = [card for card in in_order(set(hand))[::-1] if hand.count(card) == COPIES - 1]
    asked = sorted(twins, key=lambda card: ranks[card.rank] >= SHORTEST_BOMB)[: ask_limit(robbing)]
    shape = Shape.of((*hand, *asked), view.rules)
    plays, high = len(shape.ordinary), sum(strength(card) >= ACE for card in hand)
    cards = card_names(in_order(asked)[::-1])
    if asked and action.do == "pass" and len(shape.specials) <= 2 * _USUAL_SPECIALS:
        yield tr(
            "Even asking for {cards} would give you only {weapons}.", cards=cards, weapons=_weapons(shape)
        )
    elif asked:
        yield tr("Asking for {cards}, say, would give you {weapons}.", cards=cards, weapons=_weapons(shape))
    else:
        yield tr("You hold {weapons}, and asking would complete no dianzi.", weapons=_weapons(shape))
    if action.do == "pass":
        yield tr("Three defenders hold about seven bombs and dianzi in all.")
        if robbing:
            yield tr("A robbed bank wins double, but loses four times over.")
        if plays > max(_USUAL_PLAYS):
            yield tr("The rest would take {n} plays, where seven or eight is usual.", n=plays)
        if high < _USUAL_HIGH:
            yield tr("You have few As and 2s to win the lead with: {n}, where six is usual.", n=high)
        return
    if len(shape.specials) > _USUAL_SPECIALS:
        yield tr("An average hand has about two bombs or dianzi.")
    if plays < min(_USUAL_PLAYS):
        yield tr("The rest would take only {n} plays, where seven or eight is usual.", n=plays)
    if high > _USUAL_HIGH:
        yield tr("You have {n} As and 2s to win the lead with, where six is usual.", n=high)


def _asking(view: DianziView, asked: Cards, worse: Action | None) -> Iterator[str]:
    hand, after = view.hand, (*view.hand, *asked)
    if made := [card for card in in_order(set(asked))[::-1] if after.count(card) == COPIES]:
        yield trn(
            "It completes a dianzi: {cards}.",
            "It completes {n} dianzi: {cards}.",
            len(made),
            cards=card_names(made),
        )
    shape, before = Shape.of(after, view.rules), Shape.of(hand, view.rules)
    for bomb in shape.bombs:
        if bomb not in before.bombs and any(card.rank == bomb.rank for card in asked):
            yield tr("It gives you the {bomb}.", bomb=combination_name(bomb))
    for single in _singles(before):
        still = any(each.rank == single.rank for each in _singles(shape))
        if not still and any(card.rank == single.rank and card not in made for card in asked):
            yield tr("Your {card} is then no longer a loose single.", card=card_names(single.cards))
    if worse:
        theirs = Shape.of((*hand, *worse.cards), view.rules)
        if compared := _compared(view, shape, theirs, worse):
            yield compared
        elif made and len(shape.dianzi) == len(theirs.dianzi) and _height(shape) < _height(theirs):
            yield tr("It makes its dianzi of lower cards, which are the hardest to shed.")
    yield _summary(shape)


def _giving(view: DianziView, given: Cards, worse: Action | None) -> Iterator[str]:
    before, shape = Shape.of(view.hand, view.rules), Shape.of(without(view.hand, given), view.rules)
    if worse:
        yield _compared(view, shape, Shape.of(without(view.hand, worse.cards), view.rules), worse)
        yield _handed_over(view, given, worse)
    if (shed := len(_singles(before)) - len(_singles(shape))) > 0:
        yield trn("It rids you of a loose single.", "It rids you of {n} loose singles.", shed)
    if not _last_copies(view, given):
        yield tr("You keep a copy of each, so none can complete a defender's dianzi.")
    if not broken_by(given, view.hand):
        yield tr("It breaks up no bomb or dianzi.")
    yield _summary(shape)


def _handed_over(view: DianziView, given: Cards, worse: Action) -> str:
    """What the defenders would gain by the other cards."""
    other, ours, theirs = mention(view, worse), without(given, worse.cards), without(worse.cards, given)
    if sum(strength(card) >= ACE for card in theirs) > sum(strength(card) >= ACE for card in ours):
        return tr("With {other} you would give away more of your As and 2s.", other=other)
    if len(_last_copies(view, worse.cards)) > len(_last_copies(view, given)):
        return tr("With {other} you might hand a defender the third card of a dianzi.", other=other)
    if (more := points_in(theirs) - points_in(ours)) > 0:
        return tr("With {other} you would hand over {n} more points.", other=other, n=more)
    return ""


def _last_copies(view: DianziView, given: Cards) -> set[Card]:
    return set(given) - set(without(view.hand, given))


def _singles(shape: Shape) -> list[Combination]:
    return [each for each in shape.ordinary if each.kind is Kind.SINGLE]


def _height(shape: Shape) -> int:
    return sum(each.strength for each in shape.dianzi)


def _summary(shape: Shape) -> str:
    return tr(
        "You then hold {weapons}, and the rest takes {n} plays.",
        weapons=_weapons(shape),
        n=len(shape.ordinary),
    )


def _weapons(shape: Shape) -> str:
    dianzi = tr("{n} dianzi", context="held", n=len(shape.dianzi)) if shape.dianzi else ""
    bombs = trn("{n} bomb", "{n} bombs", len(shape.bombs)) if shape.bombs else ""
    held = both([*filter(None, (dianzi, bombs))])
    return tr("{weapons}", context="held", weapons=held) if held else tr("no bomb or dianzi")


def _compared(view: DianziView, ours: Shape, theirs: Shape, worse: Action) -> str:
    other = mention(view, worse)
    if len(ours.specials) > len(theirs.specials):
        return tr("With {other} you would have fewer bombs and dianzi.", other=other)
    if len(ours.dianzi) > len(theirs.dianzi):
        return tr("With {other} you would have fewer dianzi, and a dianzi beats any bomb.", other=other)
    if len(ours.dianzi) == len(theirs.dianzi) and _height(ours) > _height(theirs):
        return tr("With {other} your dianzi would be lower.", other=other)
    if len(theirs.ordinary) > len(ours.ordinary):
        return tr("With {other} your other cards would take more plays.", other=other)
    return ""
