"""Opening the database that a URL names."""

import sqlalchemy as sa
from sqlalchemy.exc import ArgumentError

from decrypto_grid.messages import Refusal
from decrypto_grid.store.sqlite import open_sqlite


def is_postgres(url: str) -> bool:
    return _parse(url).get_backend_name() in ("postgresql", "postgres")


def open_database(url: str, create: bool = True) -> sa.Engine:
    """An engine on a database whose tables are up to date, and are created if need be.

    Without `create`, a SQLite file has to be there already.
    """
    parsed = _parse(url)
    if is_postgres(url):
        try:
            from decrypto_grid.store.postgres import open_postgres
        except ImportError as error:
            raise Refusal("no_postgres_driver") from error
        return open_postgres(parsed)
    if parsed.drivername != "sqlite" or not parsed.database or parsed.database == ":memory:":
        raise Refusal("unsupported_database")
    return open_sqlite(parsed.database, create)


def _parse(url: str) -> sa.URL:
    try:
        return sa.make_url(url)
    except (ArgumentError, ValueError) as error:
        raise Refusal("unsupported_database") from error
