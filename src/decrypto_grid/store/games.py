"""Reading and writing games. Each method is one transaction, committed when it returns."""

from contextlib import suppress
from typing import Any

import sqlalchemy as sa
from sqlalchemy.exc import IntegrityError

from decrypto_grid.rules.game import Game
from decrypto_grid.rules.moves import Ask, AskLetter, Move, Pass, Propose, Resign
from decrypto_grid.store.database import for_writing, open_database
from decrypto_grid.store.stored import Computer, Seat, StoredGame, StoredMarks, Thoughts
from decrypto_grid.store.tables import games, hints, marks, moves, seats


class Conflict(Exception):
    """Someone else wrote first. Nothing was stored: read again."""


class Store:
    def __init__(self, url: str) -> None:
        self._engine = open_database(url)
        self._writer = for_writing(self._engine)

    def close(self) -> None:
        self._engine.dispose()

    def ping(self) -> None:
        with self._engine.connect() as db:
            db.execute(sa.select(games.c.id).limit(1))

    def add(self, stored: StoredGame, thoughts: Thoughts) -> None:
        game, computer = stored.game, stored.computer
        set_up = {
            "id": stored.id,
            "mode": stored.mode,
            "lang": game.lang,
            "first": game.first,
            "expert": game.expert,
            "level": computer and computer.level,
            "seed": computer and computer.seed,
        }
        seat_rows = [
            {"game_id": stored.id, "seat": number, "secret": game.secrets[number], **vars(seat)}
            for number, seat in enumerate(stored.seats)
        ]
        self._insert({games: [set_up], seats: seat_rows, moves: _move_rows(stored, 0, thoughts)})

    def add_moves(self, stored: StoredGame, start: int, thoughts: Thoughts) -> None:
        """Store the moves from number `start` on: all of them, or none."""
        self._insert({moves: _move_rows(stored, start, thoughts)})

    def get(self, game_id: str) -> StoredGame | None:
        with self._engine.connect() as db:
            row = db.execute(games.select().where(games.c.id == game_id)).first()
            if row is None:
                return None
            seated = db.execute(_rows_of(seats, game_id).order_by(seats.c.seat)).all()
            columns = _rows_of(moves, game_id).with_only_columns(*moves.c["seat", "kind", "value"])
            played = db.execute(columns.order_by(moves.c.number)).all()
            helped = _count_help(db, game_id)
        secrets = (seated[0].secret, seated[1].secret)
        game = Game(secrets, first=row.first, expert=row.expert, lang=row.lang)
        for each in played:
            game = game.play(each.seat, _read_move(each.kind, each.value))
        return StoredGame(
            id=row.id,
            mode=row.mode,
            game=game,
            seats=tuple(Seat(each.spelling, each.token_hash, each.request_hash) for each in seated),
            computer=Computer(row.level, row.seed) if row.level else None,
            help=helped,
        )

    def get_by_token(self, token_hash: str) -> StoredGame | None:
        with self._engine.connect() as db:
            game_id = db.scalar(sa.select(seats.c.game_id).where(seats.c.token_hash == token_hash))
        return self.get(game_id) if game_id else None

    def get_thoughts(self, game_id: str) -> Thoughts:
        thought = _rows_of(moves, game_id).where(moves.c.thought.is_not(None))
        with self._engine.connect() as db:
            return {row.number: row.thought for row in db.execute(thought.order_by(moves.c.number))}

    def add_hint(self, stored: StoredGame, seat: int, wish: str, subject: str) -> None:
        key = {"game_id": stored.id, "seat": seat, "number": len(stored.game.moves)}
        with suppress(Conflict):
            self._insert({hints: [{**key, "wish": wish, "subject": subject}]})

    def get_marks(self, game_id: str, seat: int) -> StoredMarks:
        latest = sa.select(marks.c.content).order_by(marks.c.number.desc()).limit(1)
        with self._engine.connect() as db:
            version = db.execute(
                sa.select(seats.c.marks_version).where(_is_seat(seats, game_id, seat))
            ).scalar_one()
            content = db.scalar(latest.where(_is_seat(marks, game_id, seat)))
        return StoredMarks(version, content or {})

    def get_mark_history(self, game_id: str, seat: int) -> dict[int, dict[str, Any]]:
        """A seat's marks, by the number of moves that had been played when they were saved."""
        with self._engine.connect() as db:
            rows = db.execute(marks.select().where(_is_seat(marks, game_id, seat)))
            return {row.number: row.content for row in rows}

    def put_marks(self, game_id: str, seat: int, new: StoredMarks) -> StoredMarks:
        """Replace the marks that have `new.version`, and give them the next one."""
        with self._writer.begin() as db:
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

    def _insert(self, rows: dict[sa.Table, list[dict[str, Any]]]) -> None:
        try:
            with self._writer.begin() as db:
                for table, values in rows.items():
                    if values:
                        db.execute(table.insert(), values)
        except IntegrityError as error:
            raise Conflict from error


def _count_help(db: sa.Connection, game_id: str) -> dict[int, dict[str, int]]:
    kind = hints.c.seat, hints.c.wish
    counts = sa.select(*kind, sa.func.count()).where(hints.c.game_id == game_id).group_by(*kind)
    helped: dict[int, dict[str, int]] = {}
    for seat, wish, count in db.execute(counts):
        helped.setdefault(seat, {})[wish] = count
    return helped


def _rows_of(table: sa.Table, game_id: str) -> sa.Select[Any]:
    return table.select().where(table.c.game_id == game_id)


def _is_seat(table: sa.Table, game_id: str, seat: int) -> sa.ColumnElement[bool]:
    return (table.c.game_id == game_id) & (table.c.seat == seat)


def _move_rows(stored: StoredGame, start: int, thoughts: Thoughts) -> list[dict[str, Any]]:
    return [
        {
            "game_id": stored.id,
            "number": number,
            "seat": played.seat,
            "thought": thoughts.get(number),
            **_write_move(played.move),
        }
        for number, played in enumerate(stored.game.moves[start:], start)
    ]


def _write_move(move: Move) -> dict[str, str]:
    match move:
        case Ask(point):
            return {"kind": "ask", "value": str(point)}
        case Propose(word):
            return {"kind": "propose", "value": word}
        case AskLetter(letter):
            return {"kind": "letter", "value": letter}
        case Pass():
            return {"kind": "pass", "value": ""}
        case Resign():
            return {"kind": "resign", "value": ""}


def _read_move(kind: str, value: str) -> Move:
    match kind:
        case "ask":
            return Ask(int(value))
        case "propose":
            return Propose(value)
        case "letter":
            return AskLetter(value)
        case "pass":
            return Pass()
        case "resign":
            return Resign()
    raise ValueError(f"Unknown kind of move: {kind}")
