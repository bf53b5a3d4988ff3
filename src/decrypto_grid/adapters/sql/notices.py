"""What the processes that share a PostgreSQL database tell each other."""

import json
from contextlib import suppress
from typing import NamedTuple

import sqlalchemy as sa

from decrypto_grid.app.context import Presence

CHANNEL = "decrypto"


class Change(NamedTuple):
    # A game's ID, or any other of `adapters.watchers`.
    topic: str
    # None when the sender does not know it, or the topic has none.
    version: int | None


Notice = Change | Presence

_NOTIFY = sa.select(sa.func.pg_notify(CHANNEL, sa.bindparam("payload")))


def send(db: sa.Connection, notice: Notice) -> None:
    """It goes out with the transaction's commit, or not at all."""
    if db.dialect.name == "postgresql":
        tag = "Change" if isinstance(notice, Change) else "Presence"
        db.execute(_NOTIFY, {"payload": json.dumps([tag, *notice])})


def read(payload: str) -> Notice | None:
    """None for what another program, or another version, may send on the channel."""
    with suppress(ValueError, RecursionError):
        match json.loads(payload):
            case ["Change", str(topic), int() | None as version]:
                return Change(topic, version)
            case ["Presence", str(game_id), int(seat), "arrived" | "here" | "away" as state]:
                return Presence(game_id, seat, state)
    return None
