"""LAN matches in the library: reopening a hosted one, and keeping one that was played as a guest."""

from contextlib import suppress

import msgspec
from PySide6.QtCore import QObject

from qianfen_desktop.ai import LEVELS
from qianfen_desktop.net.host import Host
from qianfen_desktop.net.limits import TIMING, Timing
from qianfen_desktop.net.lobby import Lobby
from qianfen_desktop.net.network import Network
from qianfen_desktop.net.trouble import Trouble, TroubleError
from qianfen_desktop.rules.faults import RecordError
from qianfen_desktop.rules.record import Record
from qianfen_desktop.storage.claims import InUseError
from qianfen_desktop.storage.entry import Entry, Kind
from qianfen_desktop.storage.library import DamagedMatchError, Library


def reopen(
    entry: Entry,
    library: Library,
    network: Network,
    pace: float,
    *,
    bind: str = "",
    timing: Timing = TIMING,
    parent: QObject | None = None,
) -> Host:
    """The same table, on the same port if that is free. Raises TroubleError."""
    try:
        lobby, position = msgspec.convert(entry.extras, Lobby), library.position(entry.id)
    except (msgspec.ValidationError, DamagedMatchError) as error:
        raise TroubleError(Trouble.CANNOT_REOPEN) from error
    lobby.levels = [level if level in LEVELS else None for level in lobby.levels]
    host = Host(lobby, library, pace, timing, parent)
    host.open(network, bind)
    try:
        host.resume(entry, position)
    except InUseError as error:
        host.close()
        raise TroubleError(Trouble.CANNOT_REOPEN) from error
    return host


def keep_as_guest(library: Library, match_id: str, seat: int, record: Record) -> None:
    """A record that breaks the rules is not kept."""
    # The seat is in the id, since host and guests may share one library.
    with suppress(RecordError):
        if record.rounds:
            library.add(Entry(record.game, Kind.JOINED, seat, id=f"{match_id}-{seat}"), record)
