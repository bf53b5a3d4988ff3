"""Reading and writing games. Each write is one transaction, committed when it returns."""

from contextlib import suppress
from dataclasses import replace
from typing import Any

import sqlalchemy as sa
from sqlalchemy.exc import IntegrityError

from decrypto_grid.store import notices
from decrypto_grid.store.database import open_database
from decrypto_grid.store.notices import Change, Notice
from decrypto_grid.store.rows import (
    WHOLE_GAME,
    Values,
    game_row,
    move_rows,
    read_game,
    read_rematch,
    seat_rows,
)
from decrypto_grid.store.stored import (
    BETWEEN_PEOPLE,
    NewMoves,
    Stored,
    StoredGame,
    StoredMarks,
    Thoughts,
)
from decrypto_grid.store.tables import games, hints, marks, moves, seats

# Every request runs these, and building a statement takes longer than running it.
_ID = sa.bindparam("id", type_=sa.String)
_REMATCH = (
    sa.select(games, seats)
    .outerjoin(seats, (seats.c.game_id == games.c.id) & (seats.c.seat == 1))
    .where(games.c.rematch_of == _ID)
    .order_by(games.c.rematch_number.desc())
    .limit(1)
)
_PLACE = sa.select(seats.c.game_id, seats.c.seat).where(seats.c.token_hash == sa.bindparam("hash"))
_INSERT = {table: table.insert() for table in (games, seats, moves, hints)}


class Conflict(Exception):
    """Someone else wrote first. Nothing was stored: read again."""


class Store:
    def __init__(self, url: str, create: bool = True) -> None:
        self.engine = open_database(url, create)
        # One statement needs no transaction, which on PostgreSQL costs two more round trips.
        at_once = self.engine.execution_options(isolation_level="AUTOCOMMIT")
        self._for_one_statement = (at_once if self.shared else self.engine).connect

    @property
    def shared(self) -> bool:
        """Whether other processes may serve these games, and so send and hear notices."""
        return self.engine.dialect.name == "postgresql"

    def close(self) -> None:
        self.engine.dispose()

    def ping(self) -> None:
        with self.engine.connect() as db:
            db.execute(sa.select(games.c.id).limit(1)).all()

    def tell(self, notice: Notice) -> None:
        with self._for_one_statement() as db:
            notices.send(db, notice)

    def add(self, stored: Stored, thoughts: Thoughts) -> None:
        played = move_rows(stored, 0, thoughts) if isinstance(stored, StoredGame) else []
        rows = {games: [game_row(stored)], seats: seat_rows(stored), moves: played}
        self._insert(rows, *_change_to_origin(stored))

    def fill_second_seat(self, stored: Stored) -> None:
        """With a guest, or with nobody if the game is a cancelled invitation."""
        rows = {seats: seat_rows(stored)[1:]}
        self._insert(rows, Change(stored.id, stored.version), *_change_to_origin(stored))

    def add_moves(self, *batch: NewMoves) -> None:
        """Store all of them, or none."""
        # In one order everywhere, so that two processes never wait for each other's keys.
        ordered = sorted(batch, key=lambda new: (new.stored.id, new.start))
        changes = (Change(new.stored.id, new.stored.version) for new in ordered)
        self._insert({moves: [row for new in ordered for row in move_rows(*new)]}, *changes)

    def get(self, game_id: str) -> Stored | None:
        with self._for_one_statement() as db:
            seated = db.execute(WHOLE_GAME, {"id": game_id}).all()
        stored = read_game(seated) if seated else None
        if isinstance(stored, StoredGame) and stored.mode in BETWEEN_PEOPLE and stored.game.over:
            with self._for_one_statement() as db:
                if row := db.execute(_REMATCH, {"id": game_id}).first():
                    return replace(stored, rematch=read_rematch(row))
        return stored

    def get_place(self, token_hash: str) -> tuple[str, int] | None:
        """The game and the seat that a token opens."""
        with self._for_one_statement() as db:
            row = db.execute(_PLACE, {"hash": token_hash}).first()
        return (row.game_id, row.seat) if row else None

    def get_thoughts(self, game_id: str) -> Thoughts:
        thought = moves.select().where(moves.c.game_id == game_id, moves.c.thought.is_not(None))
        with self.engine.connect() as db:
            return {row.number: row.thought for row in db.execute(thought.order_by(moves.c.number))}

    def add_hint(self, stored: StoredGame, seat: int, wish: str, subject: str) -> None:
        key = {"game_id": stored.id, "seat": seat, "number": len(stored.game.moves)}
        with suppress(Conflict):
            self._insert({hints: [{**key, "wish": wish, "subject": subject}]})

    def get_marks(self, game_id: str, seat: int) -> StoredMarks:
        latest = sa.select(marks.c.content).order_by(marks.c.number.desc()).limit(1)
        content = latest.where(_is_seat(marks, game_id, seat)).scalar_subquery()
        both = sa.select(seats.c.marks_version, content).where(_is_seat(seats, game_id, seat))
        with self.engine.connect() as db:
            version, found = db.execute(both).first() or (0, None)
        return StoredMarks(version, found or {})

    def get_mark_history(self, game_id: str, seat: int) -> dict[int, dict[str, Any]]:
        """A seat's marks, by the number of moves that had been played when they were saved."""
        with self.engine.connect() as db:
            rows = db.execute(marks.select().where(_is_seat(marks, game_id, seat)))
            return {row.number: row.content for row in rows}

    def put_marks(self, game_id: str, seat: int, new: StoredMarks) -> StoredMarks:
        """Replace the marks that have `new.version`, and give them the next one."""
        with self.engine.begin() as db:
            bump = seats.update().values(marks_version=new.version + 1)
            current = _is_seat(seats, game_id, seat) & (seats.c.marks_version == new.version)
            if not db.execute(bump.where(current)).rowcount:
                raise Conflict
            number = db.scalar(sa.select(sa.func.count()).where(moves.c.game_id == game_id))
            at_this_move = _is_seat(marks, game_id, seat) & (marks.c.number == number)
            db.execute(marks.delete().where(at_this_move))
            row = {"game_id": game_id, "seat": seat, "number": number, "content": new.content}
            db.execute(marks.insert(), row)
        return StoredMarks(new.version + 1, new.content)

    def _insert(self, rows: dict[sa.Table, list[Values]], *told: Notice) -> None:
        try:
            with self.engine.begin() as db:
                for table, values in rows.items():
                    if values:
                        db.execute(_INSERT[table], values)
                for notice in told:
                    notices.send(db, notice)
        except IntegrityError as error:
            raise Conflict from error


def _change_to_origin(stored: Stored) -> list[Change]:
    """A game shows what becomes of its rematch."""
    origin = stored.pairing.origin
    return [Change(origin.game_id, None)] if origin else []


def _is_seat(table: sa.Table, game_id: str, seat: int) -> sa.ColumnElement[bool]:
    return (table.c.game_id == game_id) & (table.c.seat == seat)
