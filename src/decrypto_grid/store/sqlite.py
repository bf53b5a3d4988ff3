"""SQLite, with the settings that make it safe."""

import sqlite3
from pathlib import Path

import sqlalchemy as sa
from sqlalchemy.exc import DBAPIError

from decrypto_grid.messages import Refusal, cause_of
from decrypto_grid.store.schema import bring_up_to_date


def open_sqlite(file: str, create: bool) -> sa.Engine:
    path = Path(file).expanduser()
    # Parameters are secret words, so they stay out of error messages.
    engine = sa.create_engine(sa.URL.create("sqlite", database=str(path)), hide_parameters=True)
    sa.event.listen(engine, "connect", _configure)
    try:
        if not create:
            path.stat()
        path.parent.mkdir(parents=True, exist_ok=True)
        # Other accounts on this computer have no business reading the secrets.
        if not path.exists():
            path.touch(mode=0o600)
        with engine.begin() as connection:
            # The driver begins no transaction for a migration's DDL.
            connection.exec_driver_sql("BEGIN IMMEDIATE")
            bring_up_to_date(connection)
    except OSError as error:
        raise Refusal("cannot_open_database", path=path, cause=cause_of(error)) from error
    except DBAPIError as error:
        raise Refusal("cannot_open_database", path=path, cause=error.orig) from error
    return engine


def _configure(connection: sqlite3.Connection, _record: object) -> None:
    # A transaction begins at its first write, and waits there for another process's to end.
    connection.isolation_level = "IMMEDIATE"
    connection.execute("PRAGMA journal_mode = WAL")
    # In WAL mode only FULL syncs at each commit, and a move must be on disk before its reply.
    connection.execute("PRAGMA synchronous = FULL")
    connection.execute("PRAGMA foreign_keys = ON")
