"""The database's tables, and the way from every earlier version to them."""

import sqlite3

# Migration n takes version n to version n + 1. Add to the end; never change one that has been released.
# Every table has an `id` column: rows that share an id are copied together (see database.py).
MIGRATIONS: tuple[tuple[str, ...], ...] = (
    (
        """CREATE TABLE matches (
            id TEXT NOT NULL PRIMARY KEY,
            game TEXT NOT NULL,
            played REAL NOT NULL,
            open INTEGER NOT NULL,
            opponents TEXT,         -- NULL if the match is left out of the statistics
            won INTEGER,            -- NULL until it is decided
            steps INTEGER NOT NULL, -- taken since the last deal or action
            entry BLOB NOT NULL,    -- JSON
            heading BLOB NOT NULL   -- the record without its rounds, as JSON
        )""",
        "CREATE INDEX matches_by_time ON matches (played)",
        "CREATE INDEX matches_by_game ON matches (game, played)",
        "CREATE INDEX open_matches ON matches (played) WHERE open",
        """CREATE TABLE rounds (
            id TEXT NOT NULL,
            number INTEGER NOT NULL,
            record BLOB NOT NULL,   -- JSON, compressed by zlib
            PRIMARY KEY (id, number)
        )""",
        """CREATE TABLE results (
            id TEXT NOT NULL,
            number INTEGER NOT NULL,
            game TEXT NOT NULL,
            opponents TEXT NOT NULL,
            played REAL NOT NULL,
            practice INTEGER NOT NULL,
            score INTEGER NOT NULL,
            lead INTEGER NOT NULL,  -- over the best of the other sides
            PRIMARY KEY (id, number)
        )""",
        "CREATE INDEX results_by_game ON results (game, practice, played, score, lead, opponents)",
        "CREATE TABLE notes (id TEXT NOT NULL PRIMARY KEY, value BLOB NOT NULL)",
    ),
)
TABLES = ("matches", "rounds", "results", "notes")
_BELIEVABLE = range(1000)  # any other version number is damage


class NewerError(Exception):
    """A later version of the app wrote this database."""


class ForeignError(Exception):
    """The tables are not those that the version number promises."""


def checked_version(connection: sqlite3.Connection) -> int:
    """Raises NewerError or ForeignError."""
    version: int = connection.execute("PRAGMA user_version").fetchone()[0]
    if version not in _BELIEVABLE:
        raise ForeignError
    if version > len(MIGRATIONS):
        raise NewerError
    return version


def migrate(connection: sqlite3.Connection) -> None:
    """All the way or not at all. Raises NewerError or ForeignError."""
    if checked_version(connection) == len(MIGRATIONS):
        return
    with connection:
        connection.execute("BEGIN IMMEDIATE")
        # Read again under the lock: another copy of the app may have come first.
        version = checked_version(connection)
        if version == 0 and columns(connection):
            raise ForeignError
        for migration in MIGRATIONS[version:]:
            for statement in migration:
                connection.execute(statement)
        connection.execute(f"PRAGMA user_version = {len(MIGRATIONS)}")


def columns(connection: sqlite3.Connection) -> set[tuple[str, str]]:
    query = "SELECT t.name, c.name FROM sqlite_master t, pragma_table_info(t.name) c WHERE t.type = 'table'"
    return set(connection.execute(query))


def empty_database() -> sqlite3.Connection:
    """In memory."""
    connection = sqlite3.connect(":memory:", isolation_level=None, check_same_thread=False)
    migrate(connection)
    return connection
