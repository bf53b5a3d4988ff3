"""Clearing the games that nobody will come back to."""

from collections.abc import Iterator
from datetime import UTC, datetime, timedelta

import sqlalchemy as sa

from decrypto_grid.store.games import Store
from decrypto_grid.store.stored import StoredGame
from decrypto_grid.store.tables import games, moves, seats


def abandoned(store: Store, days: int) -> Iterator[str]:
    """The games that were never played to their end, and that nobody has touched in that time."""
    with store.engine.connect() as db:
        idle = db.scalars(sa.select(games.c.id).where(_idle_for(days))).all()
    for game_id in idle:
        stored = store.get(game_id)
        if stored and not (isinstance(stored, StoredGame) and stored.game.over):
            yield game_id


def prune(store: Store, days: int) -> int:
    """Delete them one by one, so that a running server is never held up. Returns how many."""
    deleted = 0
    for game_id in abandoned(store, days):
        with store.engine.begin() as db:
            # Someone may have come back meanwhile.
            still_idle = games.delete().where(games.c.id == game_id, _idle_for(days))
            deleted += db.execute(still_idle).rowcount
    return deleted


def _idle_for(days: int) -> sa.ColumnElement[bool]:
    since = datetime.now(UTC).replace(tzinfo=None) - timedelta(days=days)
    return sa.and_(
        games.c.created_at < since,
        ~sa.exists().where(seats.c.game_id == games.c.id, seats.c.seated_at >= since),
        ~sa.exists().where(moves.c.game_id == games.c.id, moves.c.played_at >= since),
    )
