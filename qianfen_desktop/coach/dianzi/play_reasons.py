"""Why one play or pass beats another. Each sentence is said only where counting proves it."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

from qianfen_desktop.ai.dianzi import sensible_plays
from qianfen_desktop.coach.commentary import Namer, both, listed
from qianfen_desktop.coach.dianzi.counting import Shape, beaters, partners_of, rivals_of
from qianfen_desktop.coach.dianzi.names import combination_name
from qianfen_desktop.coach.words import card_names
from qianfen_desktop.i18n import tr, trn
from qianfen_desktop.rules.cards import ACE, QUEEN, RANK_NAMES, Cards, points_in, without
from qianfen_desktop.rules.dianzi.combinations import Combination, Kind, classify
from qianfen_desktop.rules.dianzi.scoring import ALL_POINTS, WINNING_POINTS
from qianfen_desktop.rules.dianzi.tricks import trick_is_won
from qianfen_desktop.rules.dianzi.view import DianziView

_NEARLY_OUT, _FAR_FROM_OUT = 10, 16  # cards
_RICH = 20  # points
_NAMED = 3  # more than this are counted
_FEW = 8  # early on, so many dianzi are possible that their number tells nothing
_LONG = 5  # cards in a play


def combination_of(view: DianziView, cards: Cards) -> Combination:
    """Of a legal play."""
    play = classify(cards, view.rules.two_in_runs)
    assert isinstance(play, Combination)
    return play


@dataclass(frozen=True, slots=True)
class _Play:
    combination: Combination
    left: Shape
    points: int  # none once points can change nothing

    @property
    def name(self) -> str:
        return combination_name(self.combination)


class PlayReasons:
    """No cards stand for a pass."""

    def __init__(self, view: DianziView, better: Cards, worse: Cards | None, name: Namer) -> None:
        self.view, self.name, self.better, self.worse = view, name, better, worse
        self.shape = Shape.of(view.hand, view.rules)
        self.rivals = [seat for seat in rivals_of(view) if view.counts[seat]]
        assert view.banker is not None
        self.won = view.taken[view.banker]
        self.lost = sum(view.taken) - self.won
        self.points_matter = self.won < WINNING_POINTS <= ALL_POINTS - self.lost

    def facts(self) -> Iterator[str]:
        """The most telling first. Some are empty."""
        view = self.view
        if not self.better:
            yield from self._passing()
            return
        if len(self.better) == len(view.hand):
            yield tr("This plays your last cards.")
            if view.seat != view.banker and not view.out:
                yield tr("The banker can then no longer be first out.")
            return
        move = self._play(self.better)
        planning = list(self._planning(move))
        if len(rest := [*move.left.ordinary, *move.left.specials]) == 1:
            planning = []
            yield tr("It leaves you one last play, the {play}.", play=combination_name(rest[0]))
        yield from self._answering(move) if view.to_beat else self._leading(move)
        if self.worse:
            yield self._cost(self._play(self.worse), move)
        if not move.combination.kind.ordinary and not self._broken(move):
            yield from planning  # why it is spent, before what may beat it
        yield self._beaten_by(move.combination)
        yield from planning

    def _passing(self) -> Iterator[str]:
        view, ahead = self.view, self.view.trick.ahead
        if not (plays := sensible_plays(view)):
            yield tr("Nothing in your hand beats the {play}.", play=combination_name(ahead.combination))
            return
        name, last = self.name(ahead.seat), trick_is_won(view.seat, ahead.seat, view.out)
        friendly = ahead.seat not in rivals_of(view)
        if friendly and last:
            yield tr("{name} is on your side, and takes the trick if you pass.", name=name)
        elif friendly and view.banker is not None and not self._answers_after(view.banker):
            yield tr("{name} is on your side, and the banker has already passed.", name=name)
        elif friendly:
            yield tr("{name} is on your side, and is ahead.", name=name)
        if friendly:
            yield self._nearly_out(ahead.seat)
        rival = self._play(self.worse or plays[0])
        yield self._cost(rival, None)
        if not friendly:
            if not rival.combination.kind.ordinary and combination_of(view, plays[0]).kind.ordinary:
                yield self._cost(self._play(plays[0]), None)
            yield self._spending(rival)
            if helpers := [seat for seat in partners_of(view) if self._answers_after(seat)]:
                yield tr("{names} can still answer for your side.", names=both([*map(self.name, helpers)]))
            if view.counts[ahead.seat] >= _FAR_FROM_OUT:
                yield tr(
                    "{name} still holds {n} cards, so there is time.", name=name, n=view.counts[ahead.seat]
                )

    def _spending(self, rival: _Play) -> str:
        """What a bomb or dianzi would leave, or run into."""
        play, left = rival.combination, len(rival.left.ordinary)
        if play.kind.ordinary:
            return ""
        if left and not rival.left.specials:
            return trn(
                "The {other} is your last bomb or dianzi, with one more play to shed.",
                "The {other} is your last bomb or dianzi, with {n} more plays to shed.",
                left,
                other=rival.name,
            )
        higher = sum(each.kind is Kind.DIANZI for each in beaters(self.view, play))
        if asked := self._asked_dianzi(play):
            return tr(
                "The banker asked for {cards}, and may hold a dianzi that beats the {other}.",
                cards=asked,
                other=rival.name,
            )
        if not 0 < higher <= _FEW:
            return ""
        return trn(
            "One dianzi that beats the {other} is still possible.",
            "{n} dianzi that beat the {other} are still possible.",
            higher,
            other=rival.name,
        )

    def _answers_after(self, seat: int) -> bool:
        """Whether it has a turn at the play on the table after this seat's."""
        own = self.view.seat
        return (seat - own) % 4 < (self.view.trick.ahead.seat - own) % 4

    def _answering(self, move: _Play) -> Iterator[str]:
        view, play, ahead = self.view, move.combination, self.view.trick.ahead.seat
        assert view.banker is not None
        name, points = self.name(ahead), view.trick.points if self.points_matter else 0
        if ahead not in rivals_of(view):
            yield self._nearly_out(view.banker)
            if not self._answers_after(view.banker):
                if move.points:
                    yield tr("The banker has passed on a lower play, so add your {n} points.", n=move.points)
                elif play.kind.ordinary:
                    yield tr("The banker has passed on a lower play, so shed cards while you can.")
            elif play.strength >= QUEEN or not play.kind.ordinary:
                yield tr("The banker is still to play, and must now beat this instead.")
            else:
                yield tr("It sheds low cards before the banker can play higher.")
            return
        yield self._nearly_out(ahead)
        if self.worse:  # both would beat the table
            return
        if trick_is_won(view.seat, ahead, view.out) and points:
            yield tr("If you pass, {name} takes the trick and its {n} points.", name=name, n=points)
        elif points + move.points >= _RICH:
            yield tr("With this play the trick holds {n} points.", n=points + move.points)
        elif trick_is_won(view.seat, ahead, view.out) and view.counts[ahead]:
            yield tr("If you pass, {name} leads again.", name=name)
        yield self._line(points + move.points)

    def _line(self, points: int) -> str:
        won, lost = self.won, self.lost
        if won < WINNING_POINTS <= won + points:
            return tr("The banker has {n} points, so this trick would make 155.", n=won)
        if lost <= ALL_POINTS - WINNING_POINTS < lost + points:
            return tr(
                "The defenders have {n} points, so this trick would put 155 out of the banker's reach.",
                n=lost,
            )
        return ""

    def _leading(self, move: _Play) -> Iterator[str]:
        view, play = self.view, move.combination
        closest = min(self.rivals, key=view.counts.__getitem__)
        held = view.counts[closest]
        if play.kind.ordinary and held < play.size:
            yield trn(
                "{name} has one card, too few to follow this.",
                "{name} has {n} cards, too few to follow this.",
                held,
                name=self.name(closest),
            )
        else:
            yield self._nearly_out(closest)
        for seat in partners_of(view):
            if view.counts[seat] == play.size and play.kind.ordinary and self._may_follow(play):
                yield tr("{name} holds just this many cards, and may go out on it.", name=self.name(seat))
        alike = [each for each in move.left.ordinary if (each.kind, each.size) == (play.kind, play.size)]
        beats_rival = self.worse and _is_stronger(play, combination_of(view, self.worse))
        if not self.shape.ordinary:
            yield tr("You have only bombs and dianzi left.")
        elif play.kind.ordinary and play.size >= _LONG:
            yield tr("It sheds {n} cards at once, in a shape that you can seldom follow with.", n=play.size)
        elif play.kind.ordinary and play.strength <= min(each.strength for each in self.shape.ordinary):
            yield tr("Your lowest cards can seldom follow, so shed them while you lead.")
        elif alike and play.strength <= alike[0].strength and play in self.shape.ordinary and not beats_rival:
            yield tr("It is the lowest of your {n} plays of this shape.", n=len(alike) + 1)
        if alike and alike[-1].strength >= max(ACE, play.strength + 1):
            yield tr("You keep the {play} to win the lead back.", play=combination_name(alike[-1]))

    def _may_follow(self, play: Combination) -> bool:
        return any(each.kind is play.kind for each in beaters(self.view, play))

    def _nearly_out(self, seat: int) -> str:
        held = self.view.counts[seat]
        if not 0 < held <= _NEARLY_OUT:
            return ""
        return trn(
            "{name} has only one card left.", "{name} has only {n} cards left.", held, name=self.name(seat)
        )

    def _cost(self, rival: _Play, move: _Play | None) -> str:
        """What is wrong with the rival, beside the move or a pass."""
        view, play, other = self.view, rival.combination, rival.name
        own = move.combination if move else None
        if broken := [each for each in self._broken(rival) if not move or each not in self._broken(move)]:
            return tr(
                "The {other} would break up your {play}.", other=other, play=combination_name(broken[0])
            )
        if own is None and not play.kind.ordinary and view.trick.ahead.seat not in rivals_of(view):
            return tr("The {other} would only beat your own side.", other=other)
        kept = not without(play.cards, without(view.hand, self.better))
        if kept and not play.kind.ordinary and (own is None or own.kind.ordinary):
            if view.to_beat is None:
                return tr("Keep the {other} to win the lead back.", other=other)
            if self.points_matter and not view.trick.points:
                return tr("The {other} would be spent on a trick with no points in it.", other=other)
            if self.points_matter and view.trick.points < _RICH:
                return tr("The {other} would be spent on just {n} points.", other=other, n=view.trick.points)
            return (own is None and self._spending(rival)) or tr("Keep the {other} for later.", other=other)
        # A pass sheds nothing, so a play that leaves as many is no gain.
        left, plays = len(rival.left.ordinary), len((move.left if move else self.shape).ordinary)
        if move is None and left >= plays:
            return tr("The {other} would split your cards, and leave as many plays or more.", other=other)
        if move and plays and self._takes_longer(rival, move):
            return trn(
                "It leaves one ordinary play to shed, where the {other} would leave {left}.",
                "It leaves {n} ordinary plays to shed, where the {other} would leave {left}.",
                plays,
                other=other,
                left=left,
            )
        if own and not own.kind.ordinary and play.kind.ordinary:
            return self._too_weak(rival)
        if kept and (play.strength >= ACE if own is None else _is_stronger(play, own)):
            return tr("Keep the {other} for later.", other=other)
        if rival.points > (move.points if move else 0) and beaters(view, play):
            return tr("The {other} would put {n} points at risk.", other=other, n=rival.points)
        if own and _is_stronger(own, play):
            return self._too_weak(rival)
        if own is None and view.trick.ahead.seat not in rivals_of(view):
            return tr("The {other} would only beat your own side.", other=other)
        return "" if own else tr("Keep the {other} for later.", other=other)

    def _takes_longer(self, rival: _Play, move: _Play) -> bool:
        return rival.combination.kind.ordinary and len(rival.left.ordinary) > len(move.left.ordinary)

    def _broken(self, play: _Play) -> list[Combination]:
        """The bombs and dianzi that are gone without having been played as such. A bomb may get shorter."""
        whole = Counter((each.kind, each.rank) for each in (*play.left.specials, play.combination))
        lost = Counter((each.kind, each.rank) for each in self.shape.specials) - whole
        gone = (each for each in self.shape.specials if each not in (*play.left.specials, play.combination))
        return [each for each in gone if (each.kind, each.rank) in lost]

    def _too_weak(self, rival: _Play) -> str:
        theirs, ours = (
            beaters(self.view, each) for each in (rival.combination, combination_of(self.view, self.better))
        )
        return tr("The {other} is easier to beat.", other=rival.name) if len(theirs) > len(ours) else ""

    def _beaten_by(self, play: Combination) -> str:
        found = beaters(self.view, play)
        kinds = {each.kind for each in found}
        if not found:
            return tr("Nothing that the other side can hold beats it.")
        if kinds == {Kind.DIANZI} and len(found) <= _NAMED:
            return tr(
                "Only a dianzi of {cards} can beat it.", cards=card_names(each.cards[0] for each in found)
            )
        if asked := self._asked_dianzi(play):
            return tr("The risk is a dianzi of {cards}, which the banker asked for.", cards=asked)
        if kinds == {Kind.DIANZI} and len(found) > _FEW:
            return tr("Only a dianzi can beat it.")
        if kinds == {Kind.DIANZI}:
            return tr("Only a dianzi can beat it, and {n} are still possible.", n=len(found))
        ranks = dict.fromkeys(RANK_NAMES[each.rank] for each in found if each.kind.ordinary)
        if not ranks and play.kind.ordinary:
            return tr("Only a bomb or dianzi can beat it.")
        if not ranks:
            return tr("Only a stronger bomb or a dianzi can beat it.")
        if len(ranks) < _NAMED:
            return tr("Short of a bomb or dianzi, only {ranks} can top it.", ranks=listed(ranks))
        return ""

    def _asked_dianzi(self, play: Combination) -> str:
        """The names of the asked cards whose dianzi may still beat a bomb or dianzi."""
        view = self.view
        if play.kind.ordinary or view.seat == view.banker:
            return ""
        possible = {each.cards[0] for each in beaters(view, play) if each.kind is Kind.DIANZI}
        return card_names(card for card in dict.fromkeys(view.asked) if card in possible)

    def _planning(self, move: _Play) -> Iterator[str]:
        before, left, play = len(self.shape.ordinary), len(move.left.ordinary), move.combination
        if broken := self._broken(move):
            yield tr("The price is that it breaks up your {play}.", play=combination_name(broken[0]))
        if left and self.worse and self._takes_longer(self._play(self.worse), move):
            return
        if left == 0 and before:
            yield tr("After it you hold only bombs and dianzi.")
        elif left < before:
            yield trn(
                "It fits your hand, and leaves one ordinary play to shed.",
                "It fits your hand, and leaves {n} ordinary plays to shed.",
                left,
            )
        elif left and not play.kind.ordinary:
            yield trn(
                "You need the lead for your last ordinary play.",
                "You need the lead, with {n} ordinary plays still to shed.",
                left,
            )
        elif left and not broken:
            yield self._splitting(play)

    def _splitting(self, play: Combination) -> str:
        """A whole rank does not look split, so the run or full house that loses it is named."""
        ranks = {card.rank for card in play.cards}
        sources = [each for each in self.shape.ordinary if ranks < {card.rank for card in each.cards}]
        if sources:
            return tr("It splits your {play}, but no bomb or dianzi.", play=combination_name(sources[0]))
        return tr("It splits your cards, but breaks up no bomb or dianzi.")

    def _play(self, cards: Cards) -> _Play:
        left = Shape.of(without(self.view.hand, cards), self.view.rules)
        return _Play(combination_of(self.view, cards), left, points_in(cards) if self.points_matter else 0)


def _is_stronger(one: Combination, other: Combination) -> bool:
    """Of plays that answer the same cards."""
    if one.kind.ordinary and (one.kind, one.size) != (other.kind, other.size):
        return False
    return _power(one) > _power(other)


def _power(play: Combination) -> tuple[bool, int, int]:
    return play.kind is Kind.DIANZI, play.size * (play.kind is Kind.BOMB), play.strength
