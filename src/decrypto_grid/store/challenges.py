"""Challenges: a word that someone has hidden for any number of hunters, each in a lone game."""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple

import sqlalchemy as sa
from sqlalchemy.exc import IntegrityError

from decrypto_grid.rules.word import Lang, Word
from decrypto_grid.store.games import Conflict, Store
from decrypto_grid.store.stored import Seat
from decrypto_grid.store.tables import challenges, games, hints, moves, seats

Outcome = Literal["found", "hunting", "gave_up"]


@dataclass(frozen=True)
class Challenge:
    id: str
    lang: Lang
    secret: Word = field(repr=False)
    hider: Seat


class Score(NamedTuple):
    hunter: Seat
    outcome: Outcome
    turns: int
    helped: bool


def add_challenge(store: Store, new: Challenge) -> None:
    row = {"id": new.id, "lang": new.lang, "secret": new.secret, **vars(new.hider)}
    try:
        with store.engine.begin() as db:
            db.execute(challenges.insert(), row)
    except IntegrityError as error:
        raise Conflict from error


def get_challenge(store: Store, challenge_id: str) -> Challenge | None:
    with store.engine.connect() as db:
        row = db.execute(challenges.select().where(challenges.c.id == challenge_id)).first()
    if not row:
        return None
    hider = Seat(row.spelling, row.token_hash, row.request_hash, row.name)
    return Challenge(row.id, row.lang, Word(row.secret), hider)


def get_scores(store: Store, challenge: Challenge) -> list[Score]:
    """In the order that the hunts began. It is one query, however many there are."""
    played = moves.c.game_id == games.c.id
    resignation = moves.c.kind == "resign"
    right_word = (moves.c.kind == "propose") & (moves.c.value == challenge.secret)
    hunts = (
        sa.select(
            seats.c.token_hash,
            seats.c.name,
            sa.case(
                (sa.exists().where(played, right_word), "found"),
                (sa.exists().where(played, resignation), "gave_up"),
                else_="hunting",
            ),
            # Alone, every other move takes a turn.
            sa.select(sa.func.count()).where(played, ~resignation).scalar_subquery(),
            sa.exists().where(hints.c.game_id == games.c.id),
        )
        .select_from(games.join(seats))
        .where(games.c.challenge_id == challenge.id, seats.c.seat == 0)
        .order_by(games.c.created_at, games.c.id)
    )
    with store.engine.connect() as db:
        return [
            Score(Seat(token_hash=token_hash, name=name), outcome, turns, helped)
            for token_hash, name, outcome, turns, helped in db.execute(hunts)
        ]
