"""Keeps tables in SQLite. A table is how it began and a row for each step, and a package's files are kept once."""

import hashlib
import json
import secrets
import sqlite3
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from ..api.game import Game
from ..api.restoring import game_of
from ..base.errors import JunkRulesError
from ..base.json_types import JsonObject
from ..tables.match import Step
from ..tables.table import Changes, Table

FORMAT = 1
_SECONDS_IN_A_DAY = 86_400
_LAYOUT = """
CREATE TABLE packages (digest TEXT PRIMARY KEY, sources TEXT NOT NULL);
CREATE TABLE tables (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    offering TEXT NOT NULL,
    package TEXT NOT NULL REFERENCES packages,
    record TEXT NOT NULL,
    last_day INTEGER NOT NULL
);
CREATE TABLE links (
    digest TEXT PRIMARY KEY,
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    seat INTEGER
);
CREATE TABLE steps (
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    number INTEGER NOT NULL,
    seat INTEGER NOT NULL,
    option TEXT NOT NULL,
    was_clicked INTEGER NOT NULL,
    digest TEXT NOT NULL,
    PRIMARY KEY (table_id, number)
) WITHOUT ROWID;
"""


class StoreError(JunkRulesError):
    """The database cannot be read or written. Nothing in it has changed."""


class Place(NamedTuple):
    """What a link leads to."""

    table_id: int
    seat: int | None


class Stored(NamedTuple):
    offering: str
    game: Game
    record: JsonObject
    steps: list[Step]


def _digest_of(key: str) -> str:
    """Only this is kept, so a copy of the database gives nobody a seat."""
    return hashlib.sha256(key.encode(errors="replace")).hexdigest()


def _today() -> int:
    return int(time.time() // _SECONDS_IN_A_DAY)


class Store:
    """Any thread may use it. Each method returns only once its change is on the disk."""

    def __init__(self, path: Path) -> None:
        self.path, self._lock = path, threading.Lock()
        try:
            path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            if not path.exists():
                path.touch(mode=0o600)  # It holds every table's seed.
            self._database = sqlite3.connect(path, timeout=1, isolation_level=None, check_same_thread=False)
        except (OSError, sqlite3.Error) as error:
            raise StoreError(f"Tables cannot be kept in {path}: {error}.") from None
        try:
            self._set_up()
        except sqlite3.Error as error:
            self._database.close()
            if error.sqlite_errorname == "SQLITE_BUSY":
                raise StoreError(f"Another server is using {path}. Stop it, or give this one its own --data.") from None
            raise StoreError(f"{path} cannot be opened: {error}.") from None

    def _set_up(self) -> None:
        for setting in ("locking_mode = EXCLUSIVE", "journal_mode = WAL", "synchronous = FULL", "foreign_keys = ON"):
            self._database.execute(f"PRAGMA {setting}")
        (version,) = self._database.execute("PRAGMA user_version").fetchone()
        if version > FORMAT:
            self._database.close()
            raise StoreError(
                f"{self.path} is in format {version}, which is newer than this release. Upgrade junk-rules."
            )
        # To write something takes the lock, which is then held for as long as the server runs.
        self._database.executescript(f"BEGIN; {_LAYOUT * (version == 0)} PRAGMA user_version = {FORMAT}; COMMIT;")

    def close(self) -> None:
        with self._lock:
            self._database.close()

    @contextmanager
    def _transaction(self) -> Iterator[sqlite3.Connection]:
        try:
            with self._lock, self._database as database:
                database.execute("BEGIN")
                yield database
        except sqlite3.Error as error:
            raise StoreError(f"{self.path} cannot be used: {error}.") from None

    def has_room(self, most: int, days_kept: float) -> bool:
        """If it is full, the table that has been left the longest makes room, once it is old enough."""
        with self._transaction() as database:
            if database.execute("SELECT count(*) FROM tables").fetchone()[0] < most:
                return True
            oldest = "SELECT id FROM tables WHERE last_day < ? ORDER BY last_day, id LIMIT 1"
            dropped = database.execute(f"DELETE FROM tables WHERE id IN ({oldest})", [_today() - days_kept]).rowcount
            database.execute("DELETE FROM packages WHERE digest NOT IN (SELECT package FROM tables)")
            return dropped > 0

    def add(self, offering: str, table: Table) -> dict[int | None, str]:
        """Gives the key of each person's seat, and under None that for spectators."""
        keys = {seat: secrets.token_urlsafe(16) for seat in (*table.people, None)}
        with self._transaction() as database:
            row = offering, _keep_package(database, table.match.opening.game), json.dumps(table.record()), _today()
            table_id = database.execute("INSERT INTO tables VALUES (NULL, ?, ?, ?, ?)", row).lastrowid
            assert table_id is not None
            links = [(_digest_of(key), table_id, seat) for seat, key in keys.items()]
            database.executemany("INSERT INTO links VALUES (?, ?, ?)", links)
            _add_steps(database, table_id, 0, table.match.steps)
        return keys

    def find(self, key: str) -> Place | None:
        with self._transaction() as database:
            row = database.execute("SELECT table_id, seat FROM links WHERE digest = ?", [_digest_of(key)]).fetchone()
        return Place(*row) if row else None

    def load(self, table_id: int) -> Stored:
        joined = "SELECT offering, sources, record FROM tables JOIN packages ON package = digest WHERE id = ?"
        in_order = "SELECT seat, option, was_clicked, digest FROM steps WHERE table_id = ? ORDER BY number"
        with self._transaction() as database:
            found, rows = (
                database.execute(joined, [table_id]).fetchone(),
                database.execute(in_order, [table_id]).fetchall(),
            )
        if found is None:
            raise StoreError(f"Table {table_id} has made room for a newer one.")
        offering, sources, record = found[0], json.loads(found[1]), json.loads(found[2])
        steps = [Step(seat, option, bool(was_clicked), digest) for seat, option, was_clicked, digest in rows]
        return Stored(offering, game_of({"sources": sources, "revision": record["opening"]["revision"]}), record, steps)

    def change(self, table_id: int, game: Game, changes: Changes) -> None:
        with self._transaction() as database:
            if changes.record:
                row = _keep_package(database, game), json.dumps(changes.record), table_id
                database.execute("UPDATE tables SET package = ?, record = ? WHERE id = ?", row)
                database.execute("DELETE FROM steps WHERE table_id = ? AND number >= ?", (table_id, changes.first))
            database.execute(
                "UPDATE tables SET last_day = :day WHERE id = :id AND last_day != :day",
                {"day": _today(), "id": table_id},
            )
            _add_steps(database, table_id, changes.first, changes.steps)


def _keep_package(database: sqlite3.Connection, game: Game) -> str:
    digest = game._build.digest
    if not database.execute("SELECT 1 FROM packages WHERE digest = ?", [digest]).fetchone():
        database.execute(
            "INSERT INTO packages VALUES (?, ?)", (digest, json.dumps([each.files for each in game._layers]))
        )
    return digest


def _add_steps(database: sqlite3.Connection, table_id: int, first: int, steps: list[Step]) -> None:
    rows = [(table_id, number, *step) for number, step in enumerate(steps, first)]
    database.executemany("INSERT INTO steps VALUES (?, ?, ?, ?, ?, ?)", rows)
