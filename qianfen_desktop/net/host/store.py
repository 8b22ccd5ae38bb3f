"""Stores a hosted table: with its match while one is in play, and as a note between matches."""

import time

import msgspec
from msgspec import Struct

from qianfen_desktop.model.autosave import Autosave
from qianfen_desktop.net.host.lobby import Lobby
from qianfen_desktop.net.host.match import HostedMatch
from qianfen_desktop.storage.entry import Entry
from qianfen_desktop.storage.library import Library

_NOTE = "evening"
_LASTS = 12 * 3600  # seconds


class _Note(Struct):
    lobby: Lobby
    written: float


def unfinished_evening(library: Library, after: float = 0) -> Lobby | None:
    """A table that was last seen between two matches, after this time, and that nobody has open."""
    note = library.note(_NOTE, _Note, None)
    if note is None or note.written < max(after, time.time() - _LASTS) or library.in_use(note.lobby.table):
        return None
    entry = library.entry(note.lobby.match or "")
    return None if entry and entry.open else note.lobby


def forget_evening(library: Library) -> None:
    library.set_note(_NOTE, None)


class LobbyStore:
    def __init__(self, lobby: Lobby, library: Library | None) -> None:
        """Without a library it stores nothing. Raises InUseError."""
        self._lobby, self._library = lobby, library
        self._claim = None if library is None else library.claim(lobby.table)
        self._autosave: Autosave | None = None
        self._noted = b""

    def follow(self, match: HostedMatch, entry: Entry) -> None:
        """Raises InUseError."""
        self._release_match()
        if self._library is not None:
            self._autosave = Autosave(match.table, self._library, entry)

    def keep(self, match: HostedMatch | None) -> None:
        """Before anyone is told of a change."""
        if match is None or match.over:
            self._note_evening()
        if match is not None and self._autosave is not None and self._autosave.entry.open:
            self._amend(match, self._autosave)

    def note_start(self) -> None:
        """The match now holds the evening."""
        if self._library is not None and self._has_evening:
            forget_evening(self._library)
            self._noted = b""

    def end_match(self) -> None:
        """Before it is over."""
        self._note_evening()
        if self._autosave is not None:
            self._autosave.end()

    def release(self) -> None:
        self._release_match()
        if self._claim is not None:
            self._claim.release()
        self._library = None

    @property
    def _has_evening(self) -> bool:
        """`qianfen host` plays one match, and no evening."""
        return bool(self._lobby.evening and self._lobby.own)

    def _release_match(self) -> None:
        if self._autosave is not None:
            self._autosave.release()
        self._autosave = None

    def _note_evening(self) -> None:
        if self._library is None or not self._has_evening:
            return
        if (now := msgspec.json.encode(self._lobby)) != self._noted:
            self._noted = now
            self._library.set_note(_NOTE, _Note(self._lobby, time.time()))

    def _amend(self, match: HostedMatch, autosave: Autosave) -> None:
        """The entry is of the host's own first seat. A record of any other reaches them as a guest."""
        entry, fields = autosave.entry, {"extras": msgspec.to_builtins(self._lobby)}
        own = self._lobby.own
        if own is not None and (seats := match.seats_held(own.id)):
            seat = seats[0] if entry.seat is None else entry.seat
            practice, absent = match.rounds_not_counted(own.id, seat)
            fields |= {"seat": seat, "practice_rounds": practice, "absent_rounds": absent}
        elif entry.seat is not None:  # they had it for no move, or `qianfen host` has reopened the match
            fields["absent_rounds"] = entry.absent_rounds | {len(match.table.position.record.rounds) - 1}
        if any(getattr(entry, name) != value for name, value in fields.items()):
            autosave.amend(**fields)
