"""One match after another at a hosted table, with the lobby kept in step, stored and told to everyone."""

from collections.abc import Sequence
from contextlib import suppress
from random import Random
from secrets import token_hex

from msgspec.structs import replace
from PySide6.QtCore import QObject, Signal

from qianfen_desktop.ai import DEFAULT_LEVEL
from qianfen_desktop.model.table import Table
from qianfen_desktop.net.host import seating
from qianfen_desktop.net.host.attendance import Attendance
from qianfen_desktop.net.host.lobby import Lobby, Member
from qianfen_desktop.net.host.match import HostedMatch
from qianfen_desktop.net.host.store import LobbyStore
from qianfen_desktop.net.protocol.limits import Timing
from qianfen_desktop.rules.game import SEATS
from qianfen_desktop.rules.position import Position
from qianfen_desktop.rules.record import Record
from qianfen_desktop.storage.entry import Entry, Kind
from qianfen_desktop.storage.library import DamagedMatchError, Library


class Matches(QObject):
    changed = Signal()  # anything about the lobby or its members
    ended = Signal()  # a match

    def __init__(
        self, lobby: Lobby, people: Attendance, store: LobbyStore, pace: float, timing: Timing
    ) -> None:
        super().__init__(people)
        self.current: HostedMatch | None = None  # in play, or whose result is on show
        self.pace = pace
        self._lobby, self._people, self._store, self._timing = lobby, people, store, timing
        self._progress = 0, 0  # the match's deals and results so far

    @property
    def in_play(self) -> HostedMatch | None:
        return None if self.current is None or self.current.over else self.current

    def start(self, rng: Random | None) -> None:
        lobby = self._lobby
        lobby.spells = []
        lobby.reset_marks()
        seating.change(lobby, None)
        players = [lobby.member_at(seat) for seat in SEATS]
        names = tuple(each.name if each else "" for each in players)
        record = Record(lobby.terms.game, lobby.terms.options, names)
        a, b, c, d = ("" if players[seat] else lobby.levels[seat] or DEFAULT_LEVEL for seat in SEATS)
        entry = Entry(record.game, Kind.HOSTED, None, (a, b, c, d), token_hex(16))
        self.play(entry, Position.opening(record), rng)

    def play(self, entry: Entry, position: Position, rng: Random | None = None) -> None:
        """Raises InUseError."""
        match = self._set_table(entry.id, position, rng)
        match.timed_out.connect(self.share)
        match.table.ended.connect(self._end)
        # Before the autosave, so that a move is stored together with all that it means for the evening.
        match.table.moved.connect(self._follow_move)
        self._store.follow(match, entry)
        for member in self._lobby.members:
            member.autoplay = False
            member.seen = member.seen if member.seat is None else member.seat
        match.follow_players()
        self._lobby.book(match.id, match.scored_rounds())
        self.share()
        match.start()
        self._store.note_start()

    def recall_result(self, library: Library) -> None:
        """After a crash between matches, for those who had not had it yet."""
        last, self._lobby.match = self._lobby.match, None
        with suppress(DamagedMatchError):
            if last is not None:
                match = self._set_table(last, library.position(last), None)
                if not match.over:
                    match.cut_short()
                self._send_records(match)

    def settle(self) -> None:
        if match := self.in_play:
            match.finish_round()
        if match := self.in_play:
            match.cut_short()
            self._store.end_match()
            self._end(tell=True)

    def clear(self) -> None:
        if self.current is not None:
            self.current.stop()
        self.current = None

    def share(self) -> None:
        """After any change to the lobby."""
        self.tell()
        self.changed.emit()

    def tell(self, but: Member | None = None) -> None:
        """Seat the AIs, store the lobby and send it. The caller brings `but` up to date with the match."""
        lobby, match, playing = self._lobby, self.current, bool(self.in_play)
        for member in [each for each in lobby.members if each.stood_in and each.seat is None]:
            lobby.drop(member)
        if not playing:
            seating.fill(lobby)
            lobby.agree_terms()
        unseated = []
        if match is not None:
            match.table.pace = self.pace
            match.turn_time = lobby.terms.turn_seconds * self._timing.clock_second
            unseated = match.follow_players()
        self._store.keep(match)
        room = lobby.room(playing, self.pace, match.awaited if match else ())
        room = replace(room, holds=self._people.holds)
        if match and playing and (now := match.table.position.match).results and not now.in_round:
            room = replace(room, next_players=seating.next_players(lobby, self._round_scores(match)))
        for member, session in self._people.sessions.items():
            session.show_room(replace(room, you=member.id))
        if match is not None and playing:
            # While their view is still a player's, or an earlier release would not keep the record.
            for person in unseated:
                self._people.deliver(person, match.record_messages(person))
            match.tell_changes(but)

    def _set_table(self, match_id: str, position: Position, rng: Random | None) -> HostedMatch:
        self.clear()
        lobby, names = self._lobby, position.record.players or ("",) * len(SEATS)
        table = Table(position, names=names, pace=self.pace, hints=lobby.terms.hints, rng=rng)
        self.current = HostedMatch(match_id, table, lobby, self._people.sessions)
        self.current.setParent(self)
        lobby.match, self._progress = match_id, _progress(position)
        return self.current

    def _follow_move(self, position: Position) -> None:
        match, lobby, (deals, ended) = self.current, self._lobby, self._progress
        assert match is not None
        results, self._progress = position.match.results, _progress(position)
        if len(results) > ended:
            lobby.book(match.id, match.scored_rounds())
        if len(position.record.rounds) > deals:
            seating.change(lobby, self._round_scores(match))
        if self._progress != (deals, ended) and not match.over:
            self.share()
        elif not position.steps or match.over:
            self._store.keep(match)

    def _end(self, tell: bool = False) -> None:
        """With `tell`, the table has not shown the end itself."""
        match, lobby = self.current, self._lobby
        assert match is not None
        outcome = match.table.position.match
        if lobby.turns.each_round:
            # A match that is cut short in mid-round has had its change at the deal.
            scores = None if outcome.in_round else self._round_scores(match)
        else:
            scores = _by_seat(match, outcome.scores) if any(each.counts for each in outcome.results) else None
        seating.change(lobby, scores)
        lobby.reset_marks()
        lobby.paused = False
        if not outcome.results:
            # There is no result to show, and without one an earlier release offers no way to get ready.
            lobby.match = None
            for member in lobby.members:
                member.ready = not member.evening
        self.tell()
        for member in lobby.members if tell else ():
            match.catch_up(member)
        self._send_records(match)
        self.changed.emit()
        self.ended.emit()

    def _round_scores(self, match: HostedMatch) -> list[int] | None:
        """Of the last deal, if seats are to change by them."""
        results = match.table.position.match.results
        due = results and results[-1].counts and self._lobby.turns.each_round
        return _by_seat(match, results[-1].scored) if due else None

    def _send_records(self, match: HostedMatch) -> None:
        lobby = self._lobby
        for member in (*lobby.members, *(each for each in lobby.departed if match.seats_held(each.id))):
            self._people.deliver(member.id, match.record_messages(member.id))


def _progress(position: Position) -> tuple[int, int]:
    return len(position.record.rounds), len(position.match.results)


def _by_seat(match: HostedMatch, scores: Sequence[int]) -> list[int]:
    return [scores[match.table.game.side_of(seat)] for seat in SEATS]
