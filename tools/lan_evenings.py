"""Random evenings at one table: people come and go, seats change, links drop and the host crashes.

`python -m tools.lan_evenings [EVENINGS] [FIRST_SEED]`. Host and guests share a process, and talk over
loopback. A crash closes the host's sockets without a word, and a new host is made from the database alone.
"""

import os
import sys
import time
from collections import Counter
from collections.abc import Callable
from random import Random
from tempfile import TemporaryDirectory
from traceback import format_exception

from msgspec.structs import replace as amended
from PySide6.QtCore import QCoreApplication, QEvent, QEventLoop, QObject, QTimer

from qianfen_desktop.model.bot import Bot
from qianfen_desktop.net.guest import evening_screen, room_screen
from qianfen_desktop.net.guest.guest import Guest
from qianfen_desktop.net.guest.tickets import Ticket
from qianfen_desktop.net.host.host import Host
from qianfen_desktop.net.host.lobby import Lobby
from qianfen_desktop.net.host.store import unfinished_evening
from qianfen_desktop.net.protocol import messages
from qianfen_desktop.net.protocol.limits import Timing
from qianfen_desktop.net.protocol.messages import Changes, Farewell, Terms, Turns
from qianfen_desktop.net.transport.link import SocketLink
from qianfen_desktop.net.transport.network import LOOPBACK, Network
from qianfen_desktop.net.trouble import Reason
from qianfen_desktop.rules.game import SEATS
from qianfen_desktop.rules.position import Position
from qianfen_desktop.storage.entry import Entry, Kind
from qianfen_desktop.storage.library import Library
from tools.evening_audit import Audit, TrialError

_TIMING = Timing(
    silence=60_000, hello=60_000, hold=60, retry=5, search=60_000, clock_second=2, parting=60_000
)
_TERMS = (
    Terms("qianfen", {"target": 100}),
    Terms("qianfen", {"target": 300}),
    Terms("dianzi", {"rounds": 2}),
)
_NAMES = ("Ann", "Bo", "Cai", "Dee", "En", "Fei")
_MOVES = 330  # of the table, steps included: two or three rounds
_CHANCE = 0.15  # of a happening, at each move
_HANG = 30  # seconds


def crash(host: Host) -> None:
    """Its sockets and its locks go, as they would with its process, and nobody is told."""
    host._store.release()
    host.listener.close()
    while host._people.sessions:
        host._people.sessions.popitem()[1].link.close()
    for member in host.lobby.members:
        host._people.hang_up(member, Farewell.CLOSED)
    host._matches.clear()
    host.lobby.members.clear()


class Relative:
    """Someone who plays as the easy AI does, through one app after another."""

    def __init__(self, name: str, evening: "Evening") -> None:
        self.name, self._evening = name, evening
        self.guest: Guest | None = None
        self.ticket: Ticket | None = None
        self.going = False
        self._bot: Bot | None = None

    @property
    def is_here(self) -> bool:
        return self.guest is not None and self.guest.online and not self.going

    def come(self, watch: bool = False) -> None:
        host, audit, own = self._evening.host, self._evening.audit, self.name == _NAMES[0]
        self.ticket = self.ticket or Ticket(host.listener.address, self.name, watch)
        connect = host.local_link if own else None
        guest = Guest(
            self.ticket,
            Network(LOOPBACK),
            timing=_TIMING,
            connect=connect,
            parent=self._evening,
            evening=True,
        )
        self.guest, self.going, self._bot = guest, False, None
        guest.vet = lambda update: audit.sent(self.name, guest, update)
        guest.began.connect(self.attend)
        guest.played.connect(lambda entry, record: audit.kept(guest, entry, record))
        guest.ended.connect(self._gone)
        guest.join()

    def attend(self) -> None:
        self.idle()
        if self.guest and self.guest.seat and self.guest.seat.latest and not self.guest.seat.latest.watching:
            self._bot = Bot(self.guest.seat, "easy", lambda: 0, self._evening.rng)

    def idle(self) -> None:
        if self._bot is not None:
            self._bot.stop()
        self._bot = None

    def kill(self) -> None:
        self.idle()
        if self.guest is not None:
            self.guest.stop()
            self.guest.deleteLater()
        self.guest = None

    def _gone(self, reason: Reason) -> None:
        if reason not in (Farewell.LEFT, Farewell.STEPPED_OUT):
            self._evening.audit.faults.append(f"{self.name} was sent away: {reason}")
        self.ticket = None if reason is Farewell.LEFT else self.ticket
        self.kill()


class Evening(QObject):
    def __init__(self, seed: int, tally: Counter[str]) -> None:
        super().__init__()
        self.rng, self.library, self._tally = Random(seed), Library(), tally
        self.host = Host(
            Lobby(self.rng.choice(_TERMS), ["easy"] * len(SEATS), port=0), self.library, 0, _TIMING, self
        )
        self.host.open(Network(LOOPBACK), announce=False)
        self.audit = Audit(self.library, tally)
        self.people = [Relative(name, self) for name in _NAMES]
        self._moves = self._due = 0
        self._last_move = time.monotonic()

    def play(self) -> None:
        """Raises TrialError."""
        for each in self.people[: self.rng.randint(2, len(_NAMES))]:
            each.come()
        self._wait(lambda: all(each.is_here for each in self.people if each.guest))
        self._turns()
        while self._moves < _MOVES:
            self._wait(lambda: self._due > 0 or not self.host.playing or self.host.lobby.paused)
            self._due = max(self._due - 1, 0)
            self._happen()
            self._breathe()
        for each in self.people:
            each.attend() if each.guest else each.come()
        self.host.set_paused(False)
        self._wait(lambda: all(each.is_here or each.guest is None for each in self.people))
        self.host.settle()
        self._wait(lambda: not self.host.owes_record and all(map(self._is_in_step, self.people)))
        self.audit.close(self.host.lobby)

    def end(self) -> None:
        for each in self.people:
            each.kill()
        self.host.close()
        self.library.close()
        self.deleteLater()

    def _is_in_step(self, person: Relative) -> bool:
        guest, host = person.guest, self.host
        if guest is None:
            return True
        if guest.room is None or amended(guest.room, you=0, holds={}) != host.lobby.room():
            return False
        if (
            guest.seat is None
            or guest.seat.latest is None
            or room_screen.called_off(guest.room, guest.seat.match)
        ):
            return True
        assert host.match is not None
        view = guest.seat.latest.view
        return view.over and view.scores == host.match.table.position.match.scores

    def _breathe(self) -> None:
        QCoreApplication.processEvents()
        QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)

    def _wait(self, condition: Callable[[], bool]) -> None:
        self._last_move = time.monotonic()
        while not condition() and not self.audit.faults:
            if time.monotonic() - self._last_move > _HANG:
                raise TrialError(f"hung: {self.host.lobby}")
            QCoreApplication.processEvents(QEventLoop.ProcessEventsFlag.WaitForMoreEvents)
        if self.audit.faults:
            raise TrialError(self.audit.faults[0])

    def _watch_match(self) -> None:
        match, lobby = self.host.match, self.host.lobby
        if match is None:
            return

        def moved(position: Position) -> None:
            self.audit.moved(match.id, position, lobby)
            self._moves, self._last_move = self._moves + 1, time.monotonic()
            self._due += self.rng.random() < _CHANCE

        self.audit.positions.append((match.id, match.table.position))
        match.table.moved.connect(moved)

    def _happen(self) -> None:
        host = self.host
        happenings: dict[Callable[[], object], float] = {
            self._press: 24,
            self._come: 6,
            self._send_anything: 4,
            self._leave: 1.5,
            self._step_out: 1.5,
            self._drop: 2,
            self._kill: 1,
            self._crash: 1,
            self._reseat: 2,
            self._turns: 1,
        }
        if not host.playing:
            happenings |= {
                self._start: 8,
                self._switch_game: 3,
                self._draw_partners: 2,
                self._share_screen: 1,
            }
        elif host.lobby.paused:
            happenings[self._resume] = 16
        else:
            happenings |= {self._pause: 1, self._clock: 1, self._dawdle: 1, self._settle: 0.5}
        (happening,) = self.rng.choices(list(happenings), list(happenings.values()))
        if happening() is not False:
            self._tally[happening.__name__[1:]] += 1

    def _someone(self, guests_only: bool = False) -> tuple[Relative, Guest] | None:
        here = [(each, each.guest) for each in self.people[guests_only:] if each.is_here and each.guest]
        return self.rng.choice(here) if here else None

    def _press(self) -> bool:
        """Any button of the room. A request is answered first."""
        rooms = [
            (each.guest, each.guest.room)
            for each in self.people
            if each.is_here and each.guest and each.guest.room
        ]
        if not rooms:
            return False
        guest, room = next(
            (each for each in rooms if evening_screen.request(each[1])), self.rng.choice(rooms)
        )
        if prompt := evening_screen.request(room):
            offers = [prompt.offers[self.rng.random() < 0.2]]
        else:
            lines = evening_screen.people_lines(room, guest.latest)
            offers = [offer for _, line in lines for offer in line.offers if offer.enabled]
            offers += [room_screen.autoplay_offer(room)] if room.playing and room.me.seat is not None else []
        if offers:
            offer = self.rng.choice(offers)
            self._tally[f"pressed {offer.name.partition(':')[0]}"] += 1
            self._send(guest, offer.sends)
        return False

    def _send_anything(self) -> bool:
        """Whether or not it is on offer."""
        seat, person = self.rng.choice(SEATS), self.rng.randint(1, len(_NAMES))
        choices = (
            messages.Sit(seat),
            messages.Look(seat),
            messages.Show(person, True),
            messages.GiveSeat(person),
        )
        if chosen := self._someone():
            self._send(chosen[1], self.rng.choice(choices))
        return bool(chosen)

    def _send(self, guest: Guest, message: messages.Message) -> None:
        if isinstance(message, messages.Show) and message.on and guest.room:
            self.audit.consents.add((guest.room.you, message.person))
        guest.send(message)

    def _come(self) -> bool:
        absent = [each for each in self.people if each.guest is None]
        if absent:
            self.rng.choice(absent).come(watch=self.rng.random() < 0.4)
        return bool(absent)

    def _go(self, how: Callable[[Guest], object]) -> bool:
        if chosen := self._someone(guests_only=True):
            chosen[0].going = True
            how(chosen[1])
        return bool(chosen)

    def _leave(self) -> bool:
        return self._go(Guest.leave)

    def _step_out(self) -> bool:
        return self._go(Guest.step_out)

    def _drop(self) -> bool:
        if (chosen := self._someone(guests_only=True)) and isinstance(link := chosen[1].link, SocketLink):
            link.cut()
        return bool(chosen)

    def _kill(self) -> bool:
        if chosen := self._someone(guests_only=True):
            chosen[0].kill()
        return bool(chosen)

    def _crash(self) -> bool:
        self._wait(lambda: self.people[0].is_here)
        before = self.host.lobby.standings
        if not (self.host.playing or before):
            return False  # there is nothing to reopen
        self.people[0].kill()
        crash(self.host)
        self.host.deleteLater()
        stored: Entry | Lobby = unfinished_evening(self.library) or self.library.unfinished(Kind.HOSTED)[0]
        self.host = Host.reopen(stored, self.library, Network(LOOPBACK), 0, timing=_TIMING)
        self.host.setParent(self)
        if self.host.lobby.standings != before:
            raise TrialError(f"the crash made {before} into {self.host.lobby.standings}")
        self._tally["crash between matches"] += isinstance(stored, Lobby)
        self._watch_match()
        self.people[0].come()
        return True

    def _reseat(self) -> None:
        self.host.seat(self.rng.randint(1, len(_NAMES)), self.rng.choice(SEATS))

    def _turns(self) -> None:
        self.host.set_turns(Turns(self.rng.choice(list(Changes)).value, self.rng.random() < 0.7))

    def _start(self) -> None:
        self.host.start(self.rng)
        self._watch_match()

    def _switch_game(self) -> None:
        self.host.set_terms(self.rng.choice(_TERMS))

    def _draw_partners(self) -> None:
        self.host.draw_partners(self.rng)

    def _share_screen(self) -> None:
        self.host.set_shared(self.rng.random() < 0.5)

    def _pause(self) -> None:
        self.host.set_paused(True)

    def _resume(self) -> None:
        self.host.set_paused(False)

    def _clock(self) -> None:
        self.host.set_clock(self.rng.choice((0, 15, 60)))

    def _dawdle(self) -> bool:
        """Someone stops playing until the host has nudged them and had the AI stand in."""
        if (chosen := self._someone()) is None or chosen[1].room is None:
            return False
        person, number = chosen[0], chosen[1].room.you
        person.idle()

        def later() -> None:
            self.host.nudge(number)
            self.host.stand_in(number)
            person.attend()

        QTimer.singleShot(30, self, later)
        return True

    def _settle(self) -> None:
        self.host.settle()


def play_evening(seed: int, tally: Counter[str]) -> None:
    """In the data folder, which must hold no other. Raises TrialError."""
    evening = Evening(seed, tally)
    ticker = QTimer(evening, interval=200)  # so that a hung table still wakes the wait
    ticker.start()
    try:
        evening.play()
    finally:
        evening.end()


def main(evenings: int = 200, first: int = 0) -> int:
    app, tally, failed = QCoreApplication(), Counter[str](), 0
    errors: list[str] = []
    sys.excepthook = lambda kind, error, trace: errors.append("".join(format_exception(error)))
    for seed in range(first, first + evenings):
        with TemporaryDirectory() as home:
            os.environ["QIANFEN_HOME"] = home
            try:
                play_evening(seed, tally)
            except Exception as error:
                errors.append("".join(format_exception(error)))
            if errors:
                failed += 1
                print(f"  evening {seed} FAILED: {errors[0]}", flush=True)
            errors.clear()
            if (seed - first + 1) % 20 == 0:
                print(f"  {seed - first + 1} played, {failed} failed", flush=True)
            app.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    print(f"  {evenings - failed} of {evenings} evenings passed, in {time.process_time():.0f} s of CPU")
    print("  " + ", ".join(f"{name} {count}" for name, count in sorted(tally.items())))
    return int(bool(failed))


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
