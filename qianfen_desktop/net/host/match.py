"""One match at a hosted table: an ordinary Table, who has which seat when, and who is told what."""

from collections.abc import Mapping
from dataclasses import replace
from functools import partial

from msgspec import Raw
from PySide6.QtCore import QDeadlineTimer, QObject, Signal

from qianfen_desktop.ai import DEFAULT_LEVEL
from qianfen_desktop.model.pace import summary_time
from qianfen_desktop.model.table import Table
from qianfen_desktop.net.host.driver import SeatDriver
from qianfen_desktop.net.host.evening import Credit, ScoredRound, Spell, credit
from qianfen_desktop.net.host.lobby import Lobby, Member
from qianfen_desktop.net.host.session import Session
from qianfen_desktop.net.protocol.codec import codecs_for
from qianfen_desktop.net.protocol.messages import MatchRecord, Refused, RoundsSoFar
from qianfen_desktop.present.update import Sitter, Update
from qianfen_desktop.rules.game import LEAVE, SEATS, Action, Event, Match, View, settled
from qianfen_desktop.rules.record import Record, write_record
from qianfen_desktop.rules.refusal import Refusal
from qianfen_desktop.rules.replay import replay


class HostedMatch(QObject):
    """A player is sent their seat's view, as is whoever looks over their shoulder; others the public one."""

    timed_out = Signal()  # someone has been put on "play for me", or taken past a summary

    def __init__(self, match_id: str, table: Table, lobby: Lobby, sessions: Mapping[Member, Session]) -> None:
        """`sessions` changes as people come and go."""
        super().__init__()
        table.setParent(self)
        self.id, self.table = match_id, table
        self.turn_time = 0  # in milliseconds, or 0 for no clock
        self.drivers = [
            SeatDriver(
                table, seat, lobby.levels[seat] or DEFAULT_LEVEL, partial(self._reading_left, seat), self
            )
            for seat in SEATS
        ]
        self._lobby, self._sessions = lobby, sessions
        self._cut_short: Match | None = None  # as it stood after its last whole round
        self._credits: dict[tuple[int, int], Credit] = {}  # of rounds that have ended, by index and seat
        self._played_by: tuple[tuple[Sitter, ...], ...] = ()  # as in an update
        self._reading = QDeadlineTimer(0)  # of the round's summary
        self._told: dict[int, object] = {}  # by person, all of their last update that no move changes
        for seat in SEATS:
            self.drivers[seat].timed_out.connect(partial(self._time_out, seat))
            table.seats[seat].updated.connect(partial(self._show, seat))
            table.seats[seat].refused.connect(partial(self._refuse, seat))
        self._names = table.names if self.over else self._sitters()

    @property
    def over(self) -> bool:
        return self._cut_short is not None or self.table.position.match.over

    @property
    def record(self) -> Record:
        """Without the round in play, whose deck is a secret."""
        position = self.table.position
        rounds = position.record.rounds[: len(position.match.results)]
        return replace(position.record, players=self.table.names, rounds=rounds)

    @property
    def awaited(self) -> set[int]:
        """The seats of people who have yet to go on from a summary."""
        return set() if self.over else {seat for seat in self.table.awaited() if not self.drivers[seat].bot}

    def start(self) -> None:
        # Only now, so that whatever stores the table hears of a move before a spectator does.
        self.table.moved.connect(lambda position: self._show_watchers(position.events))
        self.table.start()
        if self._lobby.paused:
            self.table.pause()

    def cut_short(self) -> None:
        """End now. A round that is decided counts, and one that is not is void."""
        self.table.pause()
        self._cut_short = replay(self.record)
        self._names = self.table.names
        for driver in self.drivers:
            driver.stop()

    def finish_round(self) -> None:
        """At once, if nothing is left to choose in it."""
        if not settled(self.table.position.match).in_round:
            self.table.hurry()

    def fine(self, member: Member) -> None:
        """For leaving on purpose, where the game has a penalty for that."""
        if member.seat is not None and not self.over:
            action = Action(member.seat, LEAVE)
            if self.table.position.match.view(member.seat).check(action) is None:
                self.table.impose(action)

    def stop(self) -> None:
        self.table.pause()
        for driver in self.drivers:
            driver.stop()
        self.deleteLater()

    # Who has which seat

    def follow_players(self) -> list[int]:
        """Follow the lobby. Gives each person who has lost a seat."""
        before = [self._holder(seat) for seat in SEATS]
        self.table.among_people = len(self._lobby.members) > 1
        for seat in SEATS:
            self._follow_player(seat)
        if not self.over:
            self._follow_names()
        return [was for seat, was in enumerate(before) if was is not None and was != self._holder(seat)]

    def seats_held(self, person: int) -> list[int]:
        return list(dict.fromkeys(each.seat for each in self._lobby.spells if each.person == person))

    def rounds_not_counted(self, person: int, seat: int) -> tuple[frozenset[int], frozenset[int]]:
        """Of that seat's rounds, those that an AI mostly played for them, and those that were not theirs."""
        credits = list(
            enumerate(self._credit(at, seat) for at in range(len(self.table.position.record.rounds)))
        )
        return (
            frozenset(at for at, each in credits if each.person == person and not each.played),
            frozenset(at for at, each in credits if each.person != person),
        )

    def scored_rounds(self) -> list[ScoredRound]:
        game, found = self.table.game, []
        for index, result in enumerate(self.table.position.match.results):
            people = ((self._credit(index, seat).person, result.scored[game.side_of(seat)]) for seat in SEATS)
            scored = {person: score for person, score in people if person is not None}
            if result.counts and scored:
                found.append(ScoredRound(self.id, game.name, scored))
        return found

    def record_messages(self, person: int) -> list[MatchRecord]:
        """One for each seat in which a round was theirs; or else one that is for nobody's history."""
        record, found = self.record, []
        data, ended = Raw(write_record(record).rstrip()), frozenset(range(len(record.rounds)))
        for seat in self.seats_held(person):
            practice, absent = (tuple(sorted(each & ended)) for each in self.rounds_not_counted(person, seat))
            if len(absent) < len(ended):
                found.append(MatchRecord(self.id, data, practice, absent, seat))
        return found or [MatchRecord(self.id, data, absent=tuple(sorted(ended)))]

    def _holder(self, seat: int) -> int | None:
        """It stays once the match is over, since the lobby may be seated anew while the result is on show."""
        return next((each.person for each in reversed(self._lobby.spells) if each.seat == seat), None)

    def _credit(self, index: int, seat: int) -> Credit:
        position = self.table.position
        found = self._credits.get((index, seat))
        found = found or credit(self._lobby.spells, seat, index, position.record.rounds[index])
        if index < len(position.match.results):
            self._credits[index, seat] = found
        return found

    def _follow_results(self) -> None:
        """Names are taken as each round ends, since its players may go home."""
        for index in range(len(self._played_by), len(self.table.position.match.results)):
            people = {each.id: Sitter(each.name, each.portrait) for each in self._lobby.everyone}
            owners = (self._credit(index, seat).person for seat in SEATS)
            self._played_by += (tuple(people.get(each or 0, Sitter()) for each in owners),)
            self._reading = QDeadlineTimer(summary_time(self.table.pace))

    def _reading_left(self, seat: int) -> int:
        """An AI leaves a summary up for the person it plays for, and for the room if nobody plays."""
        here = [each.seat for each in self._sessions]
        is_read = seat in here or set(here) == {None}
        return self._reading.remainingTime() if is_read else 0

    def _follow_player(self, seat: int) -> None:
        driver, player, spells = self.drivers[seat], self._lobby.member_at(seat), self._lobby.spells
        if self.over:
            driver.stop()
            return
        driver.follow(player, 0 if self._lobby.paused else self.turn_time)
        rounds = self.table.position.record.rounds
        start = (len(rounds) - 1, len(rounds[-1].actions)) if rounds else (0, 0)
        spell = Spell(seat, start, None if player is None else player.id, driver.bot is not None)
        last = next((each for each in reversed(spells) if each.seat == seat), None)
        if last is None or (last.person, last.by_ai) != (spell.person, spell.by_ai):
            # One without a move is dropped, so that switching to and fro cannot swell the list.
            if last is not None and last.start == start:
                spells.remove(last)
            spells.append(spell)

    def _sitters(self) -> tuple[str, ...]:
        return tuple(each.name if (each := self._lobby.member_at(seat)) else "" for seat in SEATS)

    def _follow_names(self) -> None:
        """A summary keeps the names of those who played. The record has the last person in each seat."""
        now = self._sitters()
        self.table.names = tuple(new or old for new, old in zip(now, self.table.names, strict=True))
        if self.table.position.match.in_round:
            self._names = now

    def _time_out(self, seat: int) -> None:
        update = self.table.seats[seat].latest
        if update and update.awaited:
            self.table.go_on(seat, update.number)
        elif player := self._lobby.member_at(seat):
            player.autoplay = True
        self.timed_out.emit()

    # Who is told what

    def catch_up(self, member: Member) -> None:
        """The present position."""
        if self.table.position.record.rounds and (self._cut_short is None or self._cut_short.results):
            self._tell(member, self._update_for(member, ()))

    def tell_changes(self, but: Member | None) -> None:
        """To those whose seat, clock or company is not as in their last update."""
        for member in self._sessions:
            if member is not but and self._told.get(member.id) != self._setting(member):
                self.catch_up(member)

    def _seat_of(self, member: Member) -> int | None:
        return next((seat for seat in SEATS if self._holder(seat) == member.id), None)

    def _setting(self, member: Member) -> object:
        seat = self._seat_of(member)
        by_ai = seat is not None and self.drivers[seat].bot is not None
        return seat, member.looks_at, by_ai, self._names, self._lobby.paused, self.turn_time

    def _update_for(self, member: Member, events: tuple[Event, ...]) -> Update:
        table, seat = self.table, self._seat_of(member)
        if seat is not None and self._cut_short is None:
            return table.update_for(seat, events)
        shoulder = None if self.over else member.looks_at
        behind, match = shoulder if seat is None else seat, self._cut_short or table.position.match
        view: View = match.public_view() if behind is None else match.view(behind)
        if self._cut_short is not None:
            view = replace(view, over=True)  # type: ignore[type-var]
        return Update(
            table.game.name,
            0,
            view,
            events,
            watching=seat is None,
            shoulder=seat is None and shoulder is not None,
        )

    def _tell(self, member: Member, update: Update) -> None:
        if session := self._sessions.get(member):
            self._told[member.id] = self._setting(member)
            if not update.watching:
                self._offer_review(member, session, update.view)
            clock = None if update.watching else self.drivers[update.view.seat].time_left(update.view)
            self._follow_results()
            session.show_update(self.id, replace(update, names=self._names, played_by=self._played_by), clock)

    def _offer_review(self, player: Member, session: Session, view: View) -> None:
        """Before the update that ends a round, so that its summary can offer one."""
        decided = len(view.results)
        if (
            view.round_over
            and decided
            and view.results[-1].counts
            and session.rounds_sent != (self.id, decided)
        ):
            session.rounds_sent = self.id, decided
            practice, absent = self.rounds_not_counted(player.id, view.seat)
            data = Raw(write_record(self.record).rstrip())
            session.link.send(RoundsSoFar(self.id, decided, data, tuple(sorted(practice | absent))))

    def _show(self, seat: int, update: Update) -> None:
        self._follow_results()
        self._follow_player(seat)
        if player := self._player(seat):
            self._tell(player, update)

    def _show_watchers(self, events: tuple[Event, ...]) -> None:
        for member in self._sessions:
            if self._seat_of(member) is None:
                self._tell(member, self._update_for(member, events))

    def _refuse(self, seat: int, refusal: Refusal) -> None:
        if player := self._player(seat):
            reason = codecs_for(self.table.game.name).of(type(refusal.reason)).write(refusal.reason)
            self._sessions[player].link.send(Refused(reason, refusal.rule))

    def _player(self, seat: int) -> Member | None:
        """If they are here."""
        holder = self._holder(seat)
        return next((each for each in self._sessions if each.id == holder), None)
