"""Opening the database that a URL names."""

from collections.abc import Iterator
from contextlib import contextmanager

import sqlalchemy as sa
from sqlalchemy.exc import ArgumentError, DBAPIError

from decrypto_grid.adapters.sql.sqlite import sqlite_engine
from decrypto_grid.messages import Refusal


def is_postgres(url: str) -> bool:
    return _parse(url).get_backend_name() in ("postgresql", "postgres")


def make_engine(url: str, create: bool = True) -> sa.Engine:
    """It touches no table. Without `create`, a SQLite file has to be there already."""
    parsed = _parse(url)
    if is_postgres(url):
        try:
            from decrypto_grid.adapters.sql.postgres import postgres_engine
        except ImportError as error:
            raise Refusal("no_postgres_driver") from error
        return postgres_engine(parsed)
    if parsed.drivername != "sqlite" or not parsed.database or parsed.database == ":memory:":
        raise Refusal("unsupported_database")
    return sqlite_engine(parsed.database, create)


@contextmanager
def or_refusal(engine: sa.Engine) -> Iterator[None]:
    """For a command: a failure becomes one line that names the database and the cause."""
    try:
        yield
    except DBAPIError as error:
        engine.dispose()
        cause = str(error.orig).rpartition("failed: ")[2]
        raise Refusal("cannot_open_database", path=name_of(engine), cause=cause) from error


def name_of(engine: sa.Engine) -> str:
    """With no password, which a URL's query may hold too."""
    url = engine.url
    if engine.dialect.name == "sqlite":
        return url.database or ""
    return url.set(drivername="postgresql", query={}).render_as_string(hide_password=True)


def _parse(url: str) -> sa.URL:
    try:
        return sa.make_url(url)
    except (ArgumentError, ValueError) as error:
        raise Refusal("unsupported_database") from error
