import asyncio
from contextlib import closing
from dataclasses import replace

import sqlalchemy as sa

from decrypto_grid import Ask
from decrypto_grid.adapters.async_store import AsyncStore
from decrypto_grid.app.context import Conflict
from decrypto_grid.app.stored import NewMoves, Seat
from tests.support.loop import run
from tests.support.stored import NEW, after

GAMES = [replace(NEW, id=f"game-{number}", seats=(Seat(), Seat())) for number in range(5)]


def write_together(store, played):
    async def write():
        writes = (batching.add_moves(NewMoves(game, 0, {})) for game in played)
        return await asyncio.gather(*writes, return_exceptions=True)

    for game in GAMES:
        store.add(game, {})
    commits = []
    sa.event.listen(store.engine, "commit", commits.append)
    with closing(AsyncStore(store)) as batching:
        return run(write()), len(commits)


def test_moves_that_arrive_together_share_a_commit(store):
    played = [after(game, (0, Ask(1))) for game in GAMES]
    assert write_together(store, played) == ([None] * 5, 1)
    assert [store.get(game.id) for game in GAMES] == played


def test_a_move_that_loses_a_race_takes_no_other_with_it(store):
    played = [after(game, (0, Ask(1))) for game in GAMES]
    rival = after(GAMES[0], (0, Ask(2)))
    outcomes, _ = write_together(store, [played[0], rival, *played[1:]])
    assert isinstance(outcomes.pop(1), Conflict)
    assert outcomes == [None] * 5
    assert [store.get(game.id) for game in GAMES] == played
