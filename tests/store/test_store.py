import shutil
import sqlite3
from contextlib import closing
from dataclasses import replace

import pytest
import sqlalchemy as sa
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy.exc import DBAPIError

from decrypto_grid import POINTS, Ask, AskLetter, Game, Pass, Propose, Resign
from decrypto_grid.store import schema
from decrypto_grid.store.database import open_database
from decrypto_grid.store.games import Conflict, Store
from decrypto_grid.store.stored import Computer, Seat, StoredGame, StoredMarks
from decrypto_grid.store.tables import metadata
from tests.support.refusals import refused

NEW = StoredGame(
    "id",
    "computer",
    Game(("banane", "décoder")),
    (Seat("banane", "token", "request"), Seat("décoder")),
    Computer("recruit", 2**63 - 1),
)


@pytest.fixture
def path(tmp_path):
    return tmp_path / "new folder" / "games.sqlite3"


@pytest.fixture
def store(path):
    with closing(Store(f"sqlite:///{path}")) as opened:
        yield opened


def after(stored, *moves):
    game = stored.game
    for seat, move in moves:
        game = game.play(seat, move)
    return replace(stored, game=game)


def execute(path, statement):
    with closing(sqlite3.connect(path)) as db, db:
        return db.execute(statement).fetchall()


def test_the_migrations_build_today_s_tables(store, path, tmp_path):
    migrated = tmp_path / "migrated.sqlite3"
    with sa.create_engine(f"sqlite:///{migrated}").begin() as db:
        schema.migrate(db)
        context = MigrationContext.configure(db, opts={"compare_server_default": True})
        assert compare_metadata(context, metadata) == []
    stamp = "SELECT * FROM alembic_version"
    assert execute(migrated, stamp) == execute(path, stamp)


def test_a_later_migration_runs_on_an_older_database(store, path, tmp_path, monkeypatch):
    store.add(NEW, {})
    [(latest,)] = execute(path, "SELECT * FROM alembic_version")
    monkeypatch.setattr(schema, "MIGRATIONS", shutil.copytree(schema.MIGRATIONS, tmp_path / "100%"))
    (schema.MIGRATIONS / "versions" / "9999_later.py").write_text(
        f"from alembic import op\nrevision, down_revision = '9999', {latest!r}\n"
        "def upgrade(): op.execute('CREATE TABLE later (n)')"
    )
    with closing(Store(f"sqlite:///{path}")) as upgraded:
        assert upgraded.get("id") == NEW
    assert execute(path, "SELECT * FROM later") == []


def test_each_commit_is_synced_to_disk(path):
    with open_database(f"sqlite:///{path}").connect() as db:
        assert db.exec_driver_sql("PRAGMA journal_mode").scalar() == "wal"
        assert db.exec_driver_sql("PRAGMA synchronous").scalar() == 2


def test_every_kind_of_move_comes_back(store):
    questions = [(seat, Ask(point)) for point in POINTS for seat in (0, 1)]
    rest = [(0, Pass()), (0, AskLetter("E")), (1, Propose("maison")), (1, AskLetter("Z"))]
    played = after(NEW, *questions, *rest, (0, Resign()))
    store.add(NEW, {})
    store.add_moves(played, 0, {})
    assert store.get("id") == store.get_by_token("token") == played
    assert store.get("other") is None


def test_moves_that_lose_a_race_are_not_stored_even_in_part(store):
    first = after(NEW, (0, Ask(1)))
    store.add(first, {})
    with pytest.raises(Conflict):
        store.add_moves(after(NEW, (0, Ask(2)), (1, Ask(3))), 0, {})
    assert store.get("id") == first


def test_marks_are_kept_by_move_number(store, path):
    store.add(NEW, {})
    store.put_marks("id", 0, StoredMarks(0, {"n": 1}))
    store.put_marks("id", 0, StoredMarks(1, {"n": 2}))
    store.add_moves(after(NEW, (0, Ask(1))), 0, {})
    store.put_marks("id", 0, StoredMarks(2, {"n": 3}))
    assert store.get_marks("id", 0) == (3, {"n": 3})
    assert store.get_marks("id", 1) == (0, {})
    assert execute(path, "SELECT number, content FROM marks") == [(0, '{"n": 2}'), (1, '{"n": 3}')]


def test_errors_show_no_secret(store, path):
    execute(path, "DROP TABLE seats")
    with pytest.raises(DBAPIError) as caught:
        store.add(NEW, {})
    assert "DECODER" not in f"{caught.value} {NEW}".upper()


def test_a_database_from_a_later_version_is_refused(store, path):
    execute(path, "UPDATE alembic_version SET version_num = '9999'")
    with refused("database_too_new"):
        Store(f"sqlite:///{path}")


def test_a_file_that_is_no_database_is_left_alone(tmp_path):
    letter = tmp_path / "letter.txt"
    letter.write_text("Dear diary" * 20)
    with refused("cannot_open_database"):
        Store(f"sqlite:///{letter}")
    assert letter.read_text() == "Dear diary" * 20


@pytest.mark.parametrize("url", ["games.db", "sqlite://", "sqlite:///:memory:", "mysql:///games"])
def test_only_a_sqlite_file_will_do(url):
    with refused("unsupported_database"):
        Store(url)
