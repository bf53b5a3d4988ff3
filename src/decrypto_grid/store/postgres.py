"""PostgreSQL, which several processes can share. It needs the `postgres` extra."""

import logging
import threading
from collections.abc import Callable
from typing import Any

import psycopg
import sqlalchemy as sa
from sqlalchemy.engine import ExceptionContext
from sqlalchemy.exc import DBAPIError

from decrypto_grid.messages import Refusal
from decrypto_grid.store import notices
from decrypto_grid.store.schema import bring_up_to_date

_log = logging.getLogger(__name__)

# A host that has vanished is noticed in seconds rather than hours. The URL may say otherwise.
_DEFAULTS = {
    "application_name": "decrypto",
    "client_encoding": "utf8",
    "connect_timeout": "3",
    "keepalives_idle": "10",
    "keepalives_interval": "3",
    "keepalives_count": "3",
    "tcp_user_timeout": "20000",
}
_SCHEMA_LOCK = int.from_bytes(b"decrypto")
_PAUSE_SECONDS = 0.5


def open_postgres(url: sa.URL) -> sa.Engine:
    engine = sa.create_engine(
        url.set(drivername="postgresql+psycopg", query={**_DEFAULTS, **url.query}),
        hide_parameters=True,
    )
    sa.event.listen(engine, "connect", _configure)
    sa.event.listen(engine, "handle_error", _hide_details)
    try:
        with engine.begin() as connection:
            # Processes that start together take turns: the first makes the tables.
            connection.execute(sa.select(sa.func.pg_advisory_xact_lock(_SCHEMA_LOCK)))
            bring_up_to_date(connection)
    except DBAPIError as error:
        engine.dispose()
        place = url.difference_update_query(list(url.query)).render_as_string(hide_password=True)
        cause = str(error.orig).rpartition("failed: ")[2]
        raise Refusal("cannot_open_database", path=place, cause=cause) from error
    return engine


def _configure(connection: psycopg.Connection[Any], _record: object) -> None:
    connection.execute("SET TIME ZONE 'UTC'")
    connection.commit()


def _hide_details(context: ExceptionContext) -> None:
    """The lines after an error's first can quote a whole row, secret and all."""
    for error in filter(None, (context.original_exception, context.sqlalchemy_exception)):
        error.args = (str(error).partition("\n")[0],)


class Listener(threading.Thread):
    """Passes on every notice. After a time when some may have been missed, it passes on None."""

    def __init__(self, engine: sa.Engine, hear: Callable[[notices.Notice | None], object]) -> None:
        super().__init__(name="notices", daemon=True)
        _, self._address = engine.dialect.create_connect_args(engine.url)
        self._hear = hear
        self._stopping = threading.Event()

    def stop(self) -> None:
        self._stopping.set()
        self.join(2 * _PAUSE_SECONDS)

    def run(self) -> None:
        connected = True
        while not self._stopping.is_set():
            try:
                with psycopg.connect(**self._address, autocommit=True) as connection:
                    connection.execute(f"LISTEN {notices.CHANNEL}")
                    connected = True
                    self._hear(None)
                    self._listen(connection)
            except psycopg.Error as error:
                if connected:
                    _log.error("Lost the database: %s", str(error).partition("\n")[0])
                connected = False
                self._stopping.wait(_PAUSE_SECONDS)

    def _listen(self, connection: psycopg.Connection[Any]) -> None:
        while not self._stopping.is_set():
            for heard in connection.notifies(timeout=_PAUSE_SECONDS):
                if notice := notices.read(heard.payload):
                    self._hear(notice)
