"""Opening the database, with the settings that make it safe."""

import sqlite3
from pathlib import Path

import sqlalchemy as sa
from sqlalchemy.exc import ArgumentError, DBAPIError

from decrypto_grid.messages import Refusal
from decrypto_grid.store.schema import bring_up_to_date


def open_database(url: str) -> sa.Engine:
    """An engine on an up-to-date database, which is created if need be."""
    path = _sqlite_file(url)
    # Parameters are secret words, so they stay out of error messages.
    engine = sa.create_engine(sa.URL.create("sqlite", database=str(path)), hide_parameters=True)
    sa.event.listen(engine, "connect", _configure)
    sa.event.listen(engine, "begin", _begin)
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        # Other accounts on this computer have no business reading the secrets.
        if not path.exists():
            path.touch(mode=0o600)
        with for_writing(engine).begin() as connection:
            bring_up_to_date(connection)
    except OSError as error:
        raise Refusal("cannot_open_database", path=path, cause=error.strerror) from error
    except DBAPIError as error:
        raise Refusal("cannot_open_database", path=path, cause=error.orig) from error
    return engine


def for_writing(engine: sa.Engine) -> sa.Engine:
    """The engine, with transactions that take SQLite's write lock as they begin.

    One that read first would fail at once, instead of waiting, if another process had written.
    """
    return engine.execution_options(writing=True)


def _sqlite_file(url: str) -> Path:
    try:
        parsed = sa.make_url(url)
    except (ArgumentError, ValueError) as error:
        raise Refusal("unsupported_database") from error
    if parsed.drivername != "sqlite" or not parsed.database or parsed.database == ":memory:":
        raise Refusal("unsupported_database")
    return Path(parsed.database).expanduser()


def _configure(connection: sqlite3.Connection, _record: object) -> None:
    # Left to itself the driver begins no transaction for a migration's DDL, or for reads.
    connection.isolation_level = None
    connection.execute("PRAGMA journal_mode = WAL")
    # In WAL mode only FULL syncs at each commit, and a move must be on disk before its reply.
    connection.execute("PRAGMA synchronous = FULL")
    connection.execute("PRAGMA foreign_keys = ON")


def _begin(connection: sa.Connection) -> None:
    writing = connection.get_execution_options().get("writing")
    connection.exec_driver_sql("BEGIN IMMEDIATE" if writing else "BEGIN")
