"""What the processes that share a PostgreSQL database tell each other."""

import json
from typing import Literal, NamedTuple

import sqlalchemy as sa

CHANNEL = "decrypto"

Whereabouts = Literal["arrived", "here", "away"]


class Change(NamedTuple):
    game_id: str
    # None when the sender does not know it.
    version: int | None


class Presence(NamedTuple):
    game_id: str
    seat: int
    state: Whereabouts


Notice = Change | Presence

_NOTIFY = sa.select(sa.func.pg_notify(CHANNEL, sa.bindparam("payload")))


def send(db: sa.Connection, notice: Notice) -> None:
    """It goes out with the transaction's commit, or not at all."""
    if db.dialect.name == "postgresql":
        db.execute(_NOTIFY, {"payload": json.dumps([type(notice).__name__, *notice])})


def read(payload: str) -> Notice | None:
    """None for what a later version may send during an upgrade."""
    match json.loads(payload):
        case ["Change", game_id, version]:
            return Change(game_id, version)
        case ["Presence", game_id, seat, state]:
            return Presence(game_id, seat, state)
    return None
