"""What tools/lan_evenings.py checks, from books of its own rather than the host's."""

from collections import Counter, defaultdict
from collections.abc import Callable
from dataclasses import replace

from qianfen_desktop.net.guest.guest import Guest
from qianfen_desktop.net.host.lobby import Lobby
from qianfen_desktop.net.protocol.messages import Room
from qianfen_desktop.present.update import Update
from qianfen_desktop.rules.game import LEAVE, SEATS, View
from qianfen_desktop.rules.games import game_named
from qianfen_desktop.rules.position import Position
from qianfen_desktop.rules.record import Record
from qianfen_desktop.storage.entry import Entry
from qianfen_desktop.storage.library import Library

_Round = tuple[str, int]  # a match, and an index into its record


class TrialError(Exception):
    pass


class Audit:
    def __init__(self, library: Library, tally: Counter[str]) -> None:
        self.faults: list[str] = []
        self.positions: list[tuple[str, Position]] = []
        self.consents: set[tuple[int, int]] = set()  # a player, and whom they have shown their hand
        self._library, self._tally = library, tally
        self._hands: dict[tuple[str, int, int], set[int]] = defaultdict(set)  # seats, by name and round
        self._moves: dict[tuple[_Round, int], Counter[int | None]] = defaultdict(Counter)
        self._results: list[tuple[str, list[list[int]]]] = []  # by match, the scores told as people's
        self._histories: set[tuple[_Round, int, int]] = set()  # with the seat and the person

    def moved(self, match: str, position: Position, lobby: Lobby) -> None:
        self.positions.append((match, position))
        actions = position.record.rounds[-1].actions
        if actions and not position.steps:
            last, holder = actions[-1], lobby.member_at(actions[-1].seat)
            moves = self._moves[(match, len(position.record.rounds) - 1), last.seat]
            moves[holder.id if holder else None] += 1000 if last.do == LEAVE else 1

    def sent(self, name: str, guest: Guest, update: Update) -> None:
        """A view must be the public one, or that of the one seat whose hand they may see in this round."""
        view, room = update.view, guest.room
        assert room is not None
        self._note_players(room, update)
        if view.over:
            return
        private, player = update.shoulder or not update.watching, room.person_at(view.seat)
        if update.shoulder and (player is None or (player.id, room.you) not in self.consents):
            self.faults.append(f"{name} sees a hand without consent")
        if not update.watching and room.me.seat != view.seat:
            self.faults.append(f"{name} has the view of a seat that is not theirs")
        for _, position in reversed(self.positions):
            true = position.match.view(view.seat) if private else position.match.public_view()
            if _without_turn(true) == _without_turn(view):
                break
        else:
            self.faults.append(f"{name} was sent a view that the table never had")
            return
        self._tally["views over a shoulder"] += update.shoulder
        if private and not view.round_over:
            seen = self._hands[name, hash(position.record.rounds[-1].deck), len(view.results)]
            seen.add(view.seat)
            if len(seen) > 1:
                self.faults.append(f"{name} has seen the hands of {seen} in one round")

    def _note_players(self, room: Room, update: Update) -> None:
        """Keep whose scores a result tells, for `close`."""
        side_of, told = game_named(update.game).side_of, []
        for result, sitters in zip(update.view.results, update.played_by, strict=True):
            scored = sorted(result.scored[side_of(seat)] for seat in SEATS if sitters[seat].name)
            told += [scored] * bool(result.counts and scored)
        if update.view.over and room.match:
            self._results.append((room.match, told))

    def kept(self, guest: Guest, entry: Entry, record: Record) -> None:
        assert guest.room is not None and entry.seat is not None
        match = entry.id.rpartition("-")[0]
        if len(record.rounds) > len(self._library.position(match).match.results):
            self.faults.append("a record holds the deck of a round in play")
        for index in set(range(len(record.rounds))) - entry.absent_rounds:
            self._histories.add(((match, index), entry.seat, guest.room.you))

    def close(self, lobby: Lobby) -> None:
        """The evening's score must be the sum of the stored rounds, each with whoever had the seat most."""
        booked, scores = iter(lobby.evening), Counter[int]()
        for match in dict.fromkeys(each for each, _ in self.positions):
            position = self._library.position(match)
            side_of = game_named(position.record.game).side_of
            rounds = [each for each in lobby.evening if each.match == match]
            for index, result in enumerate(position.match.results):
                if not result.counts:
                    continue
                self._tally["rounds"] += 1
                owners = [self._owners((match, index), seat) for seat in SEATS]
                scored = (
                    next(booked).scored
                    if rounds and self._fits(rounds[0].scored, owners, result.scored, side_of)
                    else {}
                )
                rounds = rounds[bool(scored) :]
                if not self._fits(scored, owners, result.scored, side_of):
                    raise TrialError(f"round {index} of {match}, by {owners}, is not in {lobby.evening}")
                scores.update(scored)
                for seat in SEATS:
                    counted = {
                        person for *where, person in self._histories if where == [(match, index), seat]
                    }
                    if len(counted) > 1 or not counted <= scored.keys():
                        raise TrialError(f"seat {seat} of round {index} is in the history of {counted}")
        for match, told in self._results:
            if told != [sorted(each.scored.values()) for each in lobby.evening if each.match == match]:
                raise TrialError(f"the result of {match} gives people {told}, unlike {lobby.evening}")
        shown = {each.id: sum(each.scores.values()) for each in lobby.standings}
        if next(booked, None) is not None or shown != dict(scores):
            raise TrialError(f"the standings {shown} are not the sum of the rounds, {scores}")

    def _owners(self, played: _Round, seat: int) -> set[int | None] | None:
        """Those who had the seat for most moves. None if it made no move, when it may be anyone's."""
        moves = self._moves[played, seat]
        return {person for person, count in moves.items() if count == max(moves.values())} or None

    @staticmethod
    def _fits(
        scored: dict[int, int],
        owners: list[set[int | None] | None],
        by_side: tuple[int, ...],
        side_of: Callable[[int], int],
    ) -> bool:
        left = dict(scored)
        for seat, possible in sorted(enumerate(owners), key=lambda each: each[1] is None):
            score = by_side[side_of(seat)]
            owner = next(
                (each for each in left if (possible is None or each in possible) and left[each] == score),
                None,
            )
            if owner is None and possible is not None and None not in possible:
                return False
            left.pop(owner or 0, None)
        return not left


def _without_turn(view: View) -> View:
    """Someone who has declined a redeal is shown no turn."""
    return replace(view, turn=None)  # type: ignore[type-var]
