"""Keeps a database's tables at the latest revision.

Importing Alembic takes a fifth of the start-up, so it is called only when there is something to
migrate. A new database gets today's tables directly; a test checks that both ways agree.
"""

from pathlib import Path

import sqlalchemy as sa

from decrypto_grid.messages import Refusal
from decrypto_grid.store.tables import metadata

MIGRATIONS = Path(__file__).with_name("migrations")

_stamp = sa.Table(
    "alembic_version", sa.MetaData(), sa.Column("version_num", sa.String(32), primary_key=True)
)


def bring_up_to_date(connection: sa.Connection) -> None:
    # A migration's file is named after its revision: 0001_games.py.
    revisions = sorted(path.name[:4] for path in MIGRATIONS.glob("versions/[0-9]*.py"))
    _stamp.create(connection, checkfirst=True)
    current = connection.scalar(_stamp.select())
    if current is None:
        metadata.create_all(connection, checkfirst=False)
        connection.execute(_stamp.insert().values(version_num=revisions[-1]))
    elif current not in revisions:
        raise Refusal("database_too_new", path=connection.engine.url.database)
    elif current != revisions[-1]:
        migrate(connection)


def migrate(connection: sa.Connection) -> None:
    from alembic import command
    from alembic.config import Config

    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
    command.upgrade(config, "head")
