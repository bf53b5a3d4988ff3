"""A result is stored with its game, and revision 0004 works out those of earlier games."""

from contextlib import closing
from dataclasses import replace
from random import Random

import sqlalchemy as sa

from decrypto_grid import Resign, Word
from decrypto_grid.adapters.sql.database import make_engine
from decrypto_grid.adapters.sql.store import SqlStore
from decrypto_grid.adapters.sql.tables import games
from decrypto_grid.app.setup import joined, rematch
from decrypto_grid.app.stored import NewMoves, Seat, StoredGame
from tests.support.random_games import positions
from tests.support.released import copy_at_revision
from tests.support.stored import WAITING, after, execute

RESULTS = sa.select(games.c.id, games.c.ending, games.c.winner, games.c.swapped).order_by(
    games.c.id
)


def fill(store):
    """Games at their end, one move short of it, and a series of rematches."""
    chance, kept = Random(2), []
    for number in range(40):
        played = list(positions(chance))
        for name, game in enumerate(played[-2:]):
            stored = StoredGame(f"{number}-{name}", "friend", game, (Seat(), Seat()))
            store.add(replace(stored, game=played[0]), {})
            store.add_moves(NewMoves(stored, 0, {}))
            kept.append(stored)
    for number, seat in enumerate((1, 1, 0, 1, 0)):
        offer = rematch(kept[-1], seat, (Word("maison"), Seat()), f"rematch-{number}")
        kept.append(after(joined(offer, (Word("cerise"), Seat()), Random(0)), (0, Resign())))
        store.add(kept[-1], {})
    store.add(WAITING, {})
    store.add(cancelled := replace(WAITING, id="cancelled", seats=(Seat(),)), {})
    store.fill_second_seat(cancelled := replace(cancelled, cancelled=True))
    return [*kept, WAITING, cancelled]


def test_results_are_stored_and_the_migration_finds_the_same(tmp_path, database):
    with closing(SqlStore(f"sqlite:///{tmp_path}/today")) as today:
        kept = fill(today)
        expected = sorted((each.id, *each.result, each.pairing.swapped) for each in kept)
        assert execute(today, RESULTS) == expected
        with today.engine.connect() as source:
            copy_at_revision(source, earlier := make_engine(database), "0003")
        earlier.dispose()
    with closing(SqlStore(database)) as migrated:
        assert sorted(execute(migrated, RESULTS)) == expected

    assert {row[1] for row in expected} == {None, "word", "draw", "resignation", "cancelled"}
    assert any(each.game.last_chance for each in kept[:80])
    assert [each.pairing.swapped for each in kept[80:85]] == [True, False, False, True, True]
