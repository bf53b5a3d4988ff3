"""Clearing the games that nobody will come back to."""

from collections.abc import Iterator
from datetime import UTC, datetime, timedelta

import sqlalchemy as sa

from decrypto_grid.store.games import Store
from decrypto_grid.store.stored import StoredGame
from decrypto_grid.store.tables import challenges, games, moves, seats


def abandoned(store: Store, days: int) -> Iterator[str]:
    """The games that were never played to their end, and that nobody has touched in that time."""
    with store.engine.connect() as db:
        idle = db.scalars(sa.select(games.c.id).where(_idle_for(days))).all()
    for game_id in idle:
        stored = store.get(game_id)
        if stored and not (isinstance(stored, StoredGame) and stored.game.over):
            yield game_id


def count_abandoned(store: Store, days: int) -> int:
    """How many games and challenges `prune` would delete."""
    doomed = set(abandoned(store, days))
    old = sa.select(challenges.c.id).where(challenges.c.created_at < _ago(days))
    hunts = sa.select(games.c.id, games.c.challenge_id).where(games.c.challenge_id.in_(old))
    with store.engine.connect() as db:
        hunted = {hunt.challenge_id for hunt in db.execute(hunts) if hunt.id not in doomed}
        return len(doomed) + len(set(db.scalars(old)) - hunted)


def prune(store: Store, days: int) -> int:
    """Delete them one by one, so that a running server is never held up. Returns how many."""
    deleted = 0
    for game_id in abandoned(store, days):
        with store.engine.begin() as db:
            # Someone may have come back meanwhile.
            still_idle = games.delete().where(games.c.id == game_id, _idle_for(days))
            deleted += db.execute(still_idle).rowcount
    # A challenge stays as long as one of its hunts does, for the scores.
    hunted = sa.exists().where(games.c.challenge_id == challenges.c.id)
    with store.engine.begin() as db:
        unhunted = challenges.delete().where(challenges.c.created_at < _ago(days), ~hunted)
        return deleted + db.execute(unhunted).rowcount


def _ago(days: int) -> datetime:
    return datetime.now(UTC).replace(tzinfo=None) - timedelta(days=days)


def _idle_for(days: int) -> sa.ColumnElement[bool]:
    since = _ago(days)
    return sa.and_(
        games.c.created_at < since,
        ~sa.exists().where(seats.c.game_id == games.c.id, seats.c.seated_at >= since),
        ~sa.exists().where(moves.c.game_id == games.c.id, moves.c.played_at >= since),
    )
