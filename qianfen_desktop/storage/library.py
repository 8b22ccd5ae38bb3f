"""One person's matches, their results, and small notes such as progress in lessons.

No method fails for want of a disk: trouble is reported to `on_trouble`, and the work goes on in memory.
"""

import sqlite3
import time
import zlib
from collections.abc import Callable, Iterable
from dataclasses import replace
from typing import Any, TypeVar

import msgspec
from msgspec.structs import replace as amended

from qianfen_desktop.games import GAME_NAMES
from qianfen_desktop.rules.game import SEATS, Match, settled
from qianfen_desktop.rules.games import game_named
from qianfen_desktop.rules.position import Position
from qianfen_desktop.rules.record import Record, record_json, round_json
from qianfen_desktop.storage.claims import Claim, InUseError
from qianfen_desktop.storage.database import Database
from qianfen_desktop.storage.entry import Entry, Kind
from qianfen_desktop.storage.folders import FIRST_PERSON, library_path
from qianfen_desktop.storage.trouble import Trouble

_T = TypeVar("_T")
_D = TypeVar("_D")


class DamagedMatchError(Exception):
    """The match is gone, or what is stored of it is not a legal record."""


class Library:
    def __init__(
        self, on_trouble: Callable[[Trouble], object] = lambda trouble: None, person: str = FIRST_PERSON
    ) -> None:
        self.database = Database(library_path(person), on_trouble)

    def close(self) -> None:
        self.database.close()

    # Writing

    def save(self, entry: Entry, position: Position) -> Entry:
        """Store the position and every result that it decides, all or nothing. Returns the entry as stored.

        A result is stored once, however often it is saved. Hold the match's `claim` meanwhile.
        """
        outcome = settled(position.match)
        entry = _brought_up_to_date(entry, position, outcome)

        def work(connection: sqlite3.Connection) -> None:
            _write_match(connection, entry, position)
            _write_rounds(connection, entry.id, position.record)
            _write_results(connection, entry, outcome)

        self.database.write(entry.id, work)
        return entry

    def save_step(self, match_id: str, steps: int) -> None:
        """Quick: it does not wait for the disk, so a power cut may lose it."""
        query = "UPDATE matches SET steps = ? WHERE id = ?"
        self.database.write(match_id, lambda db: db.execute(query, (steps, match_id)), durable=False)

    def add(self, entry: Entry, record: Record) -> Entry:
        """Store a match that was played elsewhere. Raises RecordError.

        Adding the same id again changes nothing, unless the record has grown: then its new rounds count.
        """
        from qianfen_desktop.rules.replay import position_at

        position = position_at(record)
        known = self.entry(entry.id)
        if known and (known.kind is not entry.kind or known.decided >= len(position.match.results)):
            return known
        return self.save(amended(entry, open=False), position)

    def end(self, match_id: str) -> None:
        """The match stays in the history, but cannot be continued."""
        if entry := self.entry(match_id):
            values = msgspec.json.encode(amended(entry, open=False, extras={})), match_id
            query = "UPDATE matches SET open = 0, entry = ? WHERE id = ?"
            self.database.write(match_id, lambda db: db.execute(query, values))

    def delete(self, match_id: str) -> None:
        """With its results, so the statistics and the level lose them. Raises InUseError."""

        def work(connection: sqlite3.Connection) -> None:
            for table in ("matches", "rounds", "results"):
                connection.execute(f"DELETE FROM {table} WHERE id = ?", (match_id,))

        claim = self.claim(match_id)
        try:
            self.database.write(match_id, work)
        finally:
            claim.release()

    def claim(self, match_id: str) -> Claim:
        """Raises InUseError."""
        return Claim(self.database.path.parent / "locks", match_id)

    # Reading

    def entry(self, match_id: str) -> Entry | None:
        return next(iter(self._entries("WHERE id = ?", match_id)), None)

    def unfinished(self, *kinds: Kind, game: str | None = None) -> list[Entry]:
        """Those that can be continued and that nobody is playing now, the latest first."""
        return [entry for entry in self.open_matches(*kinds, game=game) if not self.in_use(entry.id)]

    def open_matches(self, *kinds: Kind, game: str | None = None) -> list[Entry]:
        """The same, with those that are being played."""
        entries = self._entries("WHERE open ORDER BY played DESC")
        return [entry for entry in entries if entry.kind in kinds and game in (None, entry.game)]

    def in_use(self, match_id: str) -> bool:
        try:
            self.claim(match_id).release()
        except InUseError:
            return True
        return False

    def history(self, game: str | None = None, *, skip: int = 0, limit: int = 50) -> list[Entry]:
        """The latest first."""
        where, values = ("WHERE game = ?", [game]) if game else ("", [])
        return self._entries(f"{where} ORDER BY played DESC LIMIT ? OFFSET ?", *values, limit, skip)

    def match_count(self) -> int:
        return int(self.database.read("SELECT count(*) FROM matches")[0][0])

    def position(self, match_id: str) -> Position:
        """Exactly where the match stood. Raises DamagedMatchError."""
        # Imported here, since the home page needs the library but no record.
        from qianfen_desktop.rules.faults import RecordError
        from qianfen_desktop.rules.reader import read_record
        from qianfen_desktop.rules.replay import position_at

        query = "SELECT heading, steps, record FROM matches LEFT JOIN rounds USING (id) WHERE id = ?"
        rows = self.database.read(f"{query} ORDER BY number", match_id)
        try:
            heading, steps, _ = rows[0]
            rounds = [msgspec.Raw(zlib.decompress(row[2])) for row in rows if row[2] is not None]
            record = read_record(msgspec.json.encode(msgspec.json.decode(heading) | {"rounds": rounds}))
            position = position_at(record, int(steps))
        except (IndexError, TypeError, ValueError, zlib.error, msgspec.DecodeError, RecordError) as error:
            raise DamagedMatchError(match_id) from error
        # Rounds lost with a damaged file leave a legal record, which would be played on from too early.
        entry = self.entry(match_id)
        if entry and entry.open and len(settled(position.match).results) < entry.decided:
            raise DamagedMatchError(match_id)
        return position

    def record_to_show(self, match_id: str) -> Record:
        """For a replay or a file: without a round that can still be played. Raises DamagedMatchError."""
        position, entry = self.position(match_id), self.entry(match_id)
        record = position.record
        if entry is None or entry.has_secrets:
            return replace(record, rounds=record.rounds[: len(settled(position.match).results)])
        return record

    def lifetime_score(self, game: str) -> int:
        """The sum of the results, so it cannot disagree with them."""
        query = "SELECT total(score) FROM results WHERE game = ? AND practice = 0"
        return int(self.database.read(query, game)[0][0])

    # Notes

    def note(self, key: str, shape: type[_T], default: _D) -> _T | _D:
        """What `set_note` stored, or the default if there is none of this shape."""
        rows = self.database.read("SELECT value FROM notes WHERE id = ?", key)
        return next(iter(_decoded((row[0] for row in rows), shape)), default)

    def set_note(self, key: str, value: object) -> None:
        """`value` is anything that msgspec can write as JSON."""
        values = key, msgspec.json.encode(value)
        self.database.write(key, lambda db: db.execute("INSERT OR REPLACE INTO notes VALUES (?, ?)", values))

    def _entries(self, clauses: str, *values: object) -> list[Entry]:
        rows = self.database.read(f"SELECT entry FROM matches {clauses}", *values)
        return [entry for entry in _decoded((row[0] for row in rows), Entry) if entry.game in GAME_NAMES]


def _decoded(documents: Iterable[Any], shape: type[_T]) -> list[_T]:
    values = []
    for document in documents:
        try:
            values.append(msgspec.json.decode(document, type=shape))
        except (msgspec.DecodeError, TypeError, ValueError):
            continue
    return values


def _brought_up_to_date(entry: Entry, position: Position, outcome: Match) -> Entry:
    side = game_named(entry.game).side_of(entry.seat or 0)
    # A team's result is also theirs who end the match for it. One seat's total is nobody's if it was shared.
    counted = [at for at, result in enumerate(outcome.results) if result.counts]
    deciding = counted if len(outcome.scores) == len(SEATS) else counted[-1:]
    is_theirs = outcome.over and entry.seat is not None and entry.absent_rounds.isdisjoint(deciding)
    won = outcome.scores[side] == max(outcome.scores) if is_theirs else None
    # A match that is decided stays open until its last trick has been seen.
    is_open = entry.open and not position.match.over
    return amended(
        entry,
        played=time.time(),
        names=position.record.players or ("", "", "", ""),
        open=is_open,
        extras=entry.extras if is_open else {},
        decided=len(outcome.results),
        rounds=sum(result.counts for result in outcome.results),
        scores=outcome.scores,
        side=side,
        over=outcome.over,
        won=won,
    )


def _write_match(connection: sqlite3.Connection, entry: Entry, position: Position) -> None:
    heading = msgspec.json.encode(record_json(replace(position.record, rounds=())))
    opponents = entry.opponents if entry.counts else None
    facts = entry.id, entry.game, entry.played, entry.open, opponents, entry.won, position.steps
    connection.execute(
        "INSERT OR REPLACE INTO matches VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
        (*facts, msgspec.json.encode(entry), heading),
    )


def _write_rounds(connection: sqlite3.Connection, match_id: str, record: Record) -> None:
    stored = {row[0] for row in connection.execute("SELECT number FROM rounds WHERE id = ?", (match_id,))}
    # Only the last one can have changed since.
    stored.discard(max(stored, default=None))
    for number, each in enumerate(record.rounds):
        if number not in stored:
            data = zlib.compress(msgspec.json.encode(round_json(record.game, each)))
            connection.execute("INSERT OR REPLACE INTO rounds VALUES (?, ?, ?)", (match_id, number, data))


def _write_results(connection: sqlite3.Connection, entry: Entry, outcome: Match) -> None:
    if not entry.counts:
        return
    for number, result in enumerate(outcome.results):
        if result.counts and number not in entry.absent_rounds:
            others = list(result.scored)
            score = others.pop(entry.side)
            facts = entry.id, number, entry.game, entry.opponents, entry.played
            connection.execute(
                "INSERT OR IGNORE INTO results VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
                (*facts, number in entry.practice_rounds, score, score - max(others)),
            )
