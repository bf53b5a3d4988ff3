import subprocess
from dataclasses import replace
from datetime import datetime

from decrypto_grid import Ask, Resign
from decrypto_grid.store.stored import Seat, StoredMarks
from decrypto_grid.store.tables import games, marks, moves, seats
from tests.support.server import DECRYPTO, environment
from tests.support.stored import JOINED, NEW, WAITING, after, execute


def prune(database, *options):
    command = [*DECRYPTO, "prune", "--database", database, "--days", "30", *options]
    return subprocess.check_output(command, env=environment(), text=True)


def test_only_unfinished_games_that_nobody_touches_are_cleared(store, database):
    def game(name, *played):
        return after(replace(NEW, id=name, seats=(Seat(), Seat())), *played)

    store.add(game("idle", (0, Ask(1))), {})
    store.put_marks("idle", 0, StoredMarks(0, {}))
    store.add(replace(WAITING, id="unanswered", seats=(Seat(),)), {})
    store.add(game("finished", (0, Resign())), {})
    store.add(game("resumed"), {})
    store.add(WAITING, {})
    for table, column in ((games, "created_at"), (seats, "seated_at"), (moves, "played_at")):
        execute(store, table.update().values({column: datetime(2020, 1, 1)}))
    store.add_moves(game("resumed", (0, Ask(1))), 0, {})
    store.fill_second_seat(JOINED)
    store.add(game("new"), {})

    assert prune(database, "--dry-run") == "Abandoned games: 2. Nothing was deleted.\n"
    assert prune(database) == "Abandoned games deleted: 2.\n"
    assert {row.id for row in execute(store, games.select())} == {
        "finished",
        "resumed",
        "waiting",
        "new",
    }
    assert execute(store, marks.select()) == []
