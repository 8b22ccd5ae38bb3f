"""Someone at a hosted table. A lost connection is made again, for as long as `patience` lasts."""

import time
from collections.abc import Callable
from dataclasses import replace

from msgspec.structs import replace as amended
from PySide6.QtCore import QDeadlineTimer, QObject, QTimer, Signal

from qianfen_desktop.games import GAME_NAMES
from qianfen_desktop.net.guest.seat import RemoteSeat
from qianfen_desktop.net.guest.tickets import Ticket, TicketStore
from qianfen_desktop.net.protocol import messages
from qianfen_desktop.net.protocol.limits import TIMING, Timing
from qianfen_desktop.net.protocol.messages import PROTOCOL, Farewell, JunkError, OtherVersionError, Room
from qianfen_desktop.net.transport.dialler import Dialler
from qianfen_desktop.net.transport.discovery import Finder
from qianfen_desktop.net.transport.link import Link
from qianfen_desktop.net.transport.network import Network
from qianfen_desktop.net.trouble import Reason, Trouble
from qianfen_desktop.present.portraits import PORTRAITS
from qianfen_desktop.present.update import Update
from qianfen_desktop.rules.faults import RecordError
from qianfen_desktop.rules.games import game_named
from qianfen_desktop.rules.options import OptionError, resolve_options
from qianfen_desktop.rules.reader import read_record
from qianfen_desktop.storage.entry import Entry, Kind

_FIRST_TRIES = 3
_RETRIES_BEFORE_SEARCHING = 2


class Guest(QObject):
    changed = Signal()  # `room` or `online`
    began = Signal()  # a match, or another place in it: `seat` is new, and has its first update
    said = Signal(object)  # Said
    recorded = Signal(object)  # Record of the rounds that have ended, when the match or our part in it does
    played = Signal(object, object)  # Entry and Record, for the history
    nudged = Signal()
    ended = Signal(object)  # Reason. Nothing follows

    def __init__(
        self,
        ticket: Ticket,
        network: Network,
        *,
        pin: str = "",
        store: TicketStore | None = None,
        patience: int | None = None,
        timing: Timing = TIMING,
        connect: Callable[[], Link] | None = None,
        parent: QObject | None = None,
        evening: bool = False,
    ) -> None:
        """The ticket is kept in `store`, if there is one. `patience` is in milliseconds; None has no end.

        `connect` takes the place of dialling, for a guest in the host's own process. `evening` is for a
        person, who will queue for a seat.
        """
        super().__init__(parent)
        self.ticket = ticket
        self.room: Room | None = None
        self.seat: RemoteSeat | None = None
        self.link: Link | None = None
        self.online = False
        self._portrait = ""
        self.rounds: messages.RoundsSoFar | None = None  # the latest, still unread
        # Tries an update before anyone sees it. If it raises, the host is taken to be talking nonsense.
        self.vet: Callable[[Update], object] = lambda update: None
        self._pin, self._store, self._patience, self._timing = pin, store, patience, timing
        self._tries, self._connect, self._evening = 0, connect, evening
        self._going: Farewell | None = None  # why, once the host has been told
        self._or_anew = self._fresh = self._over = False
        self._dialler = Dialler(network, timing, self)
        self._dialler.connected.connect(self._enter)
        self._dialler.failed.connect(self._failed)
        self._finder = Finder(network, timing, self)
        self._retry = QTimer(self, singleShot=True, interval=timing.retry)
        self._retry.timeout.connect(self._dial)
        self._deadline = QTimer(self, singleShot=True)
        self._deadline.timeout.connect(self._out_of_time)

    @property
    def latest(self) -> Update | None:
        return self.seat.latest if self.seat else None

    def join(self, or_anew: bool = False) -> None:
        """With `or_anew`, another table at the ticket's address is joined as a newcomer."""
        self._or_anew = or_anew
        self._dial()

    def send(self, message: messages.Message) -> None:
        if self.link is not None and self.online:
            self.link.send(message)

    def wear(self, portrait: str) -> None:
        """Before joining, or at any time after."""
        portrait = portrait if portrait in PORTRAITS else ""
        if portrait != self._portrait:
            self._portrait = portrait
            if self.link is not None:
                self.link.send(messages.Wear(portrait))

    def leave(self) -> None:
        """On purpose: the seat is given up, at whatever price the rules set. `ended` follows."""
        self._going = Farewell.LEFT
        # Now, since the app may be about to end. A seat that the host was not told of stays ours.
        if self._store is not None and self.online:
            self._store.discard()
            self._store = None
        # Giving up a return that is still on its way must not cost the seat.
        if self.link is None or (not self.online and self.ticket.table is not None):
            self._end(Farewell.LEFT)
        else:
            self.link.send(messages.Leave())
            self._deadline.start(self._timing.parting)

    def step_out(self) -> None:
        """Go, and keep the seat and the ticket. `ended` follows."""
        self._going = Farewell.STEPPED_OUT
        # An earlier host takes it for a lost connection, which comes to the same.
        if self.online and self.room is not None and self.room.turns is not None:
            self.send(messages.StepOut())
            self._deadline.start(self._timing.parting)
        else:
            self._end(Farewell.STEPPED_OUT)

    def step_away(self) -> None:
        """Hang up until `join`. The host holds the seat, as for a lost connection."""
        self._hang_up()

    def stop(self) -> None:
        """Go without a word, as in a crash. The seat and the ticket are kept."""
        self._over = True
        self._hang_up()
        for each in (self._dialler, self._finder, self._retry, self._deadline):
            each.stop()
        if self._store is not None:
            self._store.put_back()

    # The connection

    def _dial(self) -> None:
        if self._connect is not None:
            self._enter(self._connect())
            return
        # A host that was reopened, or has changed networks, may be somewhere else now.
        if found := self._finder.tables.get(self.ticket.table or ""):
            self.ticket.address = found.address
        self._tries += 1
        self._dialler.dial(self.ticket.address)

    def _enter(self, link: Link) -> None:
        ticket, self.link, self._fresh = self.ticket, link, True
        link.listen(self._hear, self._lost)
        knows = tuple(each.name for game in GAME_NAMES for each in game_named(game).options if each.added)
        hello = messages.Hello(
            PROTOCOL, ticket.token, ticket.name, self._pin, ticket.watch, ticket.table, knows
        )
        link.send(amended(hello, portrait=self._portrait, evening=self._evening))
        if self.room is None:
            self._deadline.start(self._timing.silence)

    def _failed(self, trouble: Trouble) -> None:
        if self.room is None:
            self._end(trouble)
        else:
            self._try_again()

    def _lost(self) -> None:
        overflowed = self.link is not None and self.link.overflowed
        was_online = self.online
        self._hang_up()
        if self._going:
            self._end(self._going)
        elif overflowed or (self.room is None and self._tries >= _FIRST_TRIES):
            self._end(Trouble.NOT_A_TABLE if self.room is None else Trouble.SENSELESS)
        else:
            self._try_again()
            if was_online:
                if self._patience is not None:
                    self._deadline.start(self._patience)
                self.changed.emit()

    def _try_again(self) -> None:
        if self.room is not None and self._tries == _RETRIES_BEFORE_SEARCHING:
            self._finder.start()
        self._retry.start()

    def _out_of_time(self) -> None:
        gone = Trouble.NOT_A_TABLE if self.room is None else Trouble.HOST_GONE
        self._end(self._going or gone)

    def _hang_up(self) -> None:
        if self.link is not None:
            self.link.close()
        self.link, self.online = None, False

    def _end(self, reason: Reason) -> None:
        if self._over:
            return
        if self._store is not None and self.ticket.table is not None:
            finished = reason is Farewell.CLOSED and not (self.room and self.room.playing)
            if finished or reason is Farewell.REMOVED:
                self._store.discard()
            elif reason is not Farewell.STEPPED_OUT:
                # The host may yet reopen the match.
                self.ticket.seated_at = 0
                self._store.save(self.ticket)
        self.stop()
        self.ended.emit(reason)

    # What the host says

    def _hear(self, data: bytes) -> None:
        try:
            match messages.FROM_HOST.read(data):
                case messages.Goodbye(reason):
                    self._take_goodbye(reason)
                case Room() as room if not self._going:
                    self._take_room(room)
                case messages.Update() as update if not self._going:
                    self._take_update(update)
                case messages.MatchRecord() as record:
                    self._take_record(record)
                case messages.RoundsSoFar() as rounds:
                    self.rounds = rounds
                case messages.Refused() if self.seat is not None:
                    self.seat.explain_refusal()
                case messages.Said() as said if self.online:
                    self.said.emit(said)
                    if said.phrase == messages.NUDGE:
                        self.nudged.emit()
        except OtherVersionError:
            self._end(Farewell.OTHER_VERSION)
        except JunkError:
            self._end(Trouble.NOT_A_TABLE if self.room is None else Trouble.SENSELESS)

    def _take_goodbye(self, word: str) -> None:
        reason = next((each for each in Farewell if each == word), Farewell.CLOSED)
        if reason is not Farewell.OTHER_TABLE or self._going:
            self._end(self._going or reason)
        elif self.room is not None and self.room.playing:
            # Ours may be reopened on another port.
            self._lost()
        elif self.room is None and self._or_anew:
            self._hang_up()
            if self._store is not None:
                self._store.put_back()
            self.ticket = Ticket(self.ticket.address, self.ticket.name, self.ticket.watch, self.ticket.bot)
            self.join()
        else:
            self._end(reason)

    def _take_room(self, room: Room) -> None:
        self.room = _checked(room)
        if self._evening:  # for coming back after the host has stopped holding the place
            self.ticket.watch = room.me.seat is None and room.you not in room.queue
        if not self.online:
            self.online, self._tries = True, 0
            self._finder.stop()
            self._deadline.stop()
            self.ticket.table, self.ticket.seated_at = room.table, time.time()
            if self._store is not None:
                self._store.save(self.ticket)
        self.changed.emit()

    def _take_update(self, message: messages.Update) -> None:
        if self.room is None or not self.online:
            raise JunkError("an update before the room")
        seat, terms = self.seat, self.room.terms
        if seat is None or seat.match != message.match:
            if message.game not in GAME_NAMES:
                raise OtherVersionError
            seat = RemoteSeat(message.match, message.game, self.send, self)
        update = seat.reader.read(message, hints=terms.hints, counter=terms.counter, fresh=self._fresh)
        me = self.room.me
        update = replace(update, paused=self.room.paused, viewer="" if me.screen else me.name)
        try:
            self.vet(update)
        except Exception as error:
            raise JunkError("the view cannot be shown") from error
        self._fresh = False
        if seat.latest is not None and _place(seat.latest) != _place(update):
            seat = RemoteSeat(seat.match, seat.game, self.send, self, seat.reader)
        seat.clock = None if message.clock is None else QDeadlineTimer(message.clock)
        seat.show(update)
        if seat is not self.seat:
            old, self.seat = self.seat, seat
            self.began.emit()
            if old is not None:
                old.deleteLater()

    def _take_record(self, message: messages.MatchRecord) -> None:
        try:
            record = read_record(bytes(message.record))
        except RecordError as error:
            raise JunkError("not a record") from error
        self.send(messages.Received())
        shown = self.seat and (self.seat.match, self.seat.game) == (message.match, record.game)
        seat, latest = message.seat, self.seat.latest if self.seat and shown else None
        if seat is None and not message.absent and latest and not latest.watching:  # from an earlier host
            seat = latest.view.seat
        if seat is not None and record.rounds:
            # The seat is in the id, since host and guests may share one library.
            entry = Entry(
                record.game,
                Kind.JOINED,
                seat,
                id=f"{message.match}-{seat}",
                practice_rounds=frozenset(message.played_for),
                absent_rounds=frozenset(message.absent),
            )
            self.played.emit(entry, record)
        if shown:
            self.recorded.emit(record)


def _place(update: Update) -> object:
    return update.view.seat, update.watching, update.shoulder


def _checked(room: Room) -> Room:
    """With its names made plain. Raises JunkError."""
    ids = [person.id for person in room.people]
    seats = [person.seat for person in room.people if person.seat is not None]
    if room.you not in ids or len(set(ids)) < len(ids) or len(set(seats)) < len(seats):
        raise JunkError("the room makes no sense")
    if room.terms.game not in GAME_NAMES:
        raise OtherVersionError
    try:
        resolve_options(game_named(room.terms.game).options, room.terms.options)
    except OptionError as error:
        raise OtherVersionError from error
    people = (amended(each, name=messages.plain(each.name, len(each.name))) for each in room.people)
    standings = (amended(each, name=messages.plain(each.name, len(each.name))) for each in room.standings)
    return amended(room, people=tuple(people), standings=tuple(standings))
