"""AI seats playing each other, with no clock and no window."""

from collections.abc import Sequence
from random import Random

from qianfen_desktop.ai.advice import Player
from qianfen_desktop.rules.game import SEATS, Match, View
from qianfen_desktop.rules.position import Position
from qianfen_desktop.rules.record import Record


def chance_for(view: View, seed: int) -> Random:
    """Chance differs from position to position, but only by what the seat knows."""
    return Random(f"{seed} {view.seat} {sorted(view.hand)} {view.counts}")


def asking_order(match: Match, rng: Random) -> list[int]:
    """A race has no turn. Its seats are asked in a random order, so that none is favoured."""
    return rng.sample(SEATS, len(SEATS)) if match.turn is None else [match.turn]


def next_position(position: Position, players: Sequence[Player], rng: Random) -> Position:
    """One action or step further in a round."""
    match = position.match
    for seat in asking_order(match, rng):
        view = match.view(seat)
        if view.may_act and (advice := players[seat](view, rng)):
            return position.apply(advice.action)
    return position.step()


def play_round(position: Position, players: Sequence[Player], rng: Random) -> Position:
    """Play the round that has been dealt to its end."""
    while position.match.in_round:
        position = next_position(position, players, rng)
    return position


def play_match(record: Record, players: Sequence[Player], rng: Random) -> Position:
    """Play a whole match from a record without rounds."""
    position = Position.opening(record)
    while not position.match.over:
        position = play_round(position.deal(position.match.shuffle(rng)), players, rng)
    return position
