import shutil
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy.exc import DBAPIError

from decrypto_grid.adapters.sql import schema
from decrypto_grid.adapters.sql.store import SqlStore
from decrypto_grid.adapters.sql.tables import metadata
from decrypto_grid.app.context import Conflict
from tests.support.refusals import refused
from tests.support.stored import NEW, WAITING, execute

STAMP = "SELECT * FROM alembic_version"


def test_the_migrations_build_today_s_tables(store):
    stamped = execute(store, STAMP)
    metadata.drop_all(store.engine)
    execute(store, "DROP TABLE alembic_version")
    with store.engine.begin() as db:
        schema.migrate(db)
        context = MigrationContext.configure(db, opts={"compare_server_default": True})
        assert compare_metadata(context, metadata) == []
    assert execute(store, STAMP) == stamped


@pytest.fixture
def add_migration(store, tmp_path, monkeypatch):
    [(latest,)] = execute(store, STAMP)
    monkeypatch.setattr(schema, "MIGRATIONS", shutil.copytree(schema.MIGRATIONS, tmp_path / "100%"))
    return lambda ending: (schema.MIGRATIONS / "versions" / "9999_later.py").write_text(
        f"from alembic import op\nrevision, down_revision = '9999', {latest!r}\n"
        f"def upgrade(): op.execute('CREATE TABLE later (n INTEGER)'); {ending}"
    )


def test_a_later_migration_runs_whole_or_not_at_all(store, database, add_migration):
    store.add(NEW, {})
    add_migration("op.execute('nonsense')")
    with refused("cannot_open_database"):
        SqlStore(database)
    add_migration("pass")
    with closing(SqlStore(database)) as upgraded:
        assert upgraded.get("id") == NEW
        assert execute(upgraded, "SELECT * FROM later") == []


def test_many_can_start_together_on_an_empty_postgres(postgres):
    with ThreadPoolExecutor(8) as pool:
        for store in pool.map(SqlStore, [postgres.new_database()] * 8):
            with closing(store):
                assert len(execute(store, STAMP)) == 1


def test_each_commit_is_synced_to_disk(store):
    if store.shared:
        assert execute(store, "SHOW synchronous_commit") == [("on",)]
    else:
        assert execute(store, "PRAGMA journal_mode") == [("wal",)]
        assert execute(store, "PRAGMA synchronous") == [(2,)]


def test_a_database_from_a_later_version_is_refused(store, database):
    execute(store, "UPDATE alembic_version SET version_num = '9999'")
    with refused("database_too_new"):
        SqlStore(database)


def test_a_file_that_is_no_database_is_left_alone(tmp_path):
    letter = tmp_path / "letter.txt"
    letter.write_text("Dear diary" * 20)
    with refused("cannot_open_database"):
        SqlStore(f"sqlite:///{letter}")
    assert letter.read_text() == "Dear diary" * 20


def test_a_postgres_that_is_not_there_is_named_without_its_password(tmp_path):
    with pytest.raises(ValueError, match="No such file") as caught:
        SqlStore(f"postgresql://zoe:hunter2@/games?host={tmp_path}&password=hunter2")
    assert caught.value.code == "cannot_open_database"
    assert "hunter2" not in str(caught.value)
    assert "\n" not in str(caught.value)


@pytest.mark.parametrize("url", ["games.db", "sqlite://", "sqlite:///:memory:", "mysql:///games"])
def test_other_urls_are_refused(url):
    with refused("unsupported_database"):
        SqlStore(url)


def test_errors_show_no_secret(store):
    # PostgreSQL quotes the whole of a row that breaks a rule.
    execute(store, "ALTER TABLE seats ADD COLUMN trap INTEGER CHECK (trap IS NOT NULL)")
    with pytest.raises(Conflict) as caught:
        store.add(NEW, {})
    error = caught.value.__cause__
    assert isinstance(error, DBAPIError)
    assert "BANANE" not in f"{error} {error.orig} {NEW} {WAITING}".upper()
