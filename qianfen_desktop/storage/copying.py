"""Copying from one database to another: whole, by id, or whatever a damaged one still gives up."""

import re
import sqlite3
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing, suppress
from pathlib import Path

from qianfen_desktop.storage.schema import TABLES, ForeignError, empty_database, migrate

# A damaged schema can make SQLite's own message undecodable.
READ_ERRORS = (sqlite3.Error, UnicodeDecodeError)


def reader(path: Path, *, stale_will_do: bool = True) -> sqlite3.Connection:
    """A connection that cannot change the file. A stale one misses what is still in the write-ahead log."""
    # SQLite takes no host in a URI, so that of a Windows share goes into the path.
    uri = re.sub("^file://(?!/)", "file:////", path.absolute().as_uri())
    log = Path(f"{path}-wal")
    if log.exists() and log.stat().st_size:
        connection = sqlite3.connect(f"{uri}?mode=ro", uri=True, timeout=0.5)
        try:
            connection.execute("PRAGMA user_version")
        except READ_ERRORS:
            connection.close()
            if not stale_will_do:
                raise
        else:
            return connection
    return sqlite3.connect(f"{uri}?immutable=1", uri=True)


def snapshot(path: Path) -> sqlite3.Connection:
    """A copy in memory, which is empty if there is nothing to read."""
    memory = empty_database()
    try:
        # Playing on from a stale position would later overwrite the true one.
        with closing(reader(path, stale_will_do=False)) as source:
            # A backup would wait for ever on a lock, whereas this gives up.
            source.execute("BEGIN")
            source.execute("SELECT count(*) FROM notes")
            source.backup(memory)
        migrate(memory)
    except (*READ_ERRORS, OSError, ForeignError):
        memory.close()
        return empty_database()
    return memory


def copy_rows(source: sqlite3.Connection, target: sqlite3.Connection, ids: Iterable[str]) -> None:
    for key in ids:
        for table in TABLES:
            target.execute(f"DELETE FROM {table} WHERE id = ?", (key,))
            for row in source.execute(f"SELECT * FROM {table} WHERE id = ?", (key,)):
                _insert(target, table, row)


def salvage(source: sqlite3.Connection, target: sqlite3.Connection) -> set[str]:
    """Copy every row that can still be read, and return their ids."""
    ids = set()
    with suppress(*READ_ERRORS):
        source.execute("PRAGMA writable_schema = ON")  # lets SQLite read a file that was cut short
    for table in TABLES:
        for row in _readable_rows(source, table):
            with suppress(sqlite3.Error):
                _insert(target, table, row)
                ids.add(str(row[0]))
    return ids


def _readable_rows(source: sqlite3.Connection, table: str) -> Iterator[Sequence[object]]:
    """One row at a time, so that a bad page costs only its own rows."""
    after, misses = 0, 0
    query = f"SELECT rowid, * FROM {table} WHERE rowid > ? ORDER BY rowid LIMIT 1"
    while misses < 2000:
        try:
            row = source.execute(query, (after,)).fetchone()
        except READ_ERRORS:
            misses += 1
            after += 1 + misses // 200
            continue
        if row is None:
            return
        after, misses = max(row[0], after + 1), 0
        yield row[1:]


def _insert(target: sqlite3.Connection, table: str, row: Sequence[object]) -> None:
    target.execute(f"INSERT INTO {table} VALUES ({', '.join('?' * len(row))})", row)
