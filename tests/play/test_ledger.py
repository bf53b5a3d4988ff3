import asyncio
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from dataclasses import replace

import sqlalchemy as sa

from decrypto_grid import Ask
from decrypto_grid.play.ledger import Ledger
from decrypto_grid.store.games import Conflict, Store
from decrypto_grid.store.stored import NewMoves, Seat
from tests.support.stored import NEW, after

GAMES = [replace(NEW, id=f"game-{number}", seats=(Seat(), Seat())) for number in range(5)]


def write_together(ledger, played):
    async def write():
        writes = (ledger.add_moves(NewMoves(game, 0, {})) for game in played)
        return await asyncio.gather(*writes, return_exceptions=True)

    for game in GAMES:
        ledger.store.add(game, {})
    commits = []
    sa.event.listen(ledger.store.engine, "commit", commits.append)
    # Playwright keeps a loop running in the main thread.
    with ThreadPoolExecutor() as thread:
        return thread.submit(asyncio.run, write()).result(), len(commits)


def test_moves_that_arrive_together_share_a_commit(database):
    played = [after(game, (0, Ask(1))) for game in GAMES]
    with closing(Ledger(Store(database))) as ledger:
        assert write_together(ledger, played) == ([None] * 5, 1)
        assert [ledger.store.get(game.id) for game in GAMES] == played


def test_a_move_that_loses_a_race_takes_no_other_with_it(database):
    played = [after(game, (0, Ask(1))) for game in GAMES]
    rival = after(GAMES[0], (0, Ask(2)))
    with closing(Ledger(Store(database))) as ledger:
        outcomes, _ = write_together(ledger, [played[0], rival, *played[1:]])
        assert isinstance(outcomes.pop(1), Conflict)
        assert outcomes == [None] * 5
        assert [ledger.store.get(game.id) for game in GAMES] == played
