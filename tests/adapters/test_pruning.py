import subprocess
from dataclasses import replace
from datetime import datetime

from decrypto_grid import Ask, Game, Resign, Word
from decrypto_grid.adapters.sql import pruning
from decrypto_grid.adapters.sql.tables import challenges, games, marks, moves, seats
from decrypto_grid.app.stored import Challenge, NewMoves, Seat, StoredMarks, WordSource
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
    store.add_moves(NewMoves(game("resumed", (0, Ask(1))), 0, {}))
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


def test_a_challenge_stays_as_long_as_one_of_its_hunts(store, database):
    def challenge_hunt(challenge, hunter):
        lone, source = Game((None, challenge.secret)), WordSource(challenge_id=challenge.id)
        return replace(NEW, id=challenge.id, game=lone, seats=(hunter, Seat()), source=source)

    def challenge(name):
        made = Challenge(name, "fr", Word("BANANE"), Seat("banane", "token", "request"))
        store.add_challenge(made)
        return made

    challenge("ignored")
    store.add(challenge_hunt(challenge("dropped"), Seat()), {})
    store.add(after(challenge_hunt(challenge("scored"), Seat()), (0, Resign())), {})
    revived = challenge("revived")
    for table, column in ((games, "created_at"), (challenges, "created_at"), (seats, "seated_at")):
        execute(store, table.update().values({column: datetime(2020, 1, 1)}))
    store.add(challenge_hunt(revived, Seat()), {})
    challenge("new")

    assert pruning.count_abandoned(database, 30) == pruning.prune(database, 30) == 3
    assert {row.id for row in execute(store, challenges.select())} == {"scored", "revived", "new"}
