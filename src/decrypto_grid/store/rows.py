"""Games as rows, and rows as games."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from typing import Any

import sqlalchemy as sa

from decrypto_grid.rules.game import Game, replay
from decrypto_grid.rules.moves import Ask, AskLetter, Move, Pass, Propose, Resign
from decrypto_grid.store.stored import (
    Computer,
    Invitation,
    Mission,
    Origin,
    Pairing,
    Rematch,
    Seat,
    Stored,
    StoredGame,
    Terms,
    Thoughts,
)
from decrypto_grid.store.tables import games, hints, moves, seats

Values = dict[str, Any]

_ID = sa.bindparam("id", type_=sa.String)


def _listed(table: sa.Table, *columns: str) -> sa.ScalarSelect[str]:
    """A game's rows of a table as one text: commas between rows, and spaces between columns."""
    row: sa.ColumnElement[str] = sa.literal_column(" || ' ' || ".join(columns))
    # Given as text, the comma would be written into the statement anew at each run.
    comma: Any = sa.literal_column("','")
    listed = sa.func.aggregate_strings(row, comma)
    return sa.select(listed).where(table.c.game_id == _ID).scalar_subquery()


# Every request reads its game, and a statement costs more than all that it brings back.
WHOLE_GAME = (
    sa.select(
        games,
        seats,
        _listed(moves, "number", "seat", "kind", "value").label("played"),
        _listed(hints, "seat", "wish").label("helped"),
    )
    .join(seats)
    .where(games.c.id == _ID)
    .order_by(seats.c.seat)
)


def game_row(stored: Stored) -> Values:
    pairing = stored.pairing
    computer = stored.computer if isinstance(stored, StoredGame) else None
    rematch_of, rematch_number, rematch_seat = pairing.origin or (None, None, None)
    return {
        "id": stored.id,
        "mode": stored.mode,
        **stored.terms,
        "level": computer and computer.level,
        "seed": computer and computer.seed,
        "hints_0": pairing.hints[0],
        "hints_1": pairing.hints[1],
        "wins_0": pairing.score[0],
        "wins_1": pairing.score[1],
        "invite_hash": pairing.invite_hash,
        "rematch_of": rematch_of,
        "rematch_number": rematch_number,
        "rematch_seat": rematch_seat,
        **(vars(stored.mission) if isinstance(stored, StoredGame) else {}),
    }


def seat_rows(stored: Stored) -> list[Values]:
    if isinstance(stored, StoredGame):
        seated = list(zip(stored.game.secrets, stored.seats, strict=True))
    else:
        # Cancelling fills the second seat with nobody, so that its key settles a race with a guest.
        seated = [(stored.secret, stored.seats[0]), *[(None, Seat())] * stored.cancelled]
    return [
        {"game_id": stored.id, "seat": number, "secret": secret, **vars(seat)}
        for number, (secret, seat) in enumerate(seated)
    ]


def move_rows(stored: StoredGame, start: int, thoughts: Thoughts) -> list[Values]:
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


def read_game(seated: Sequence[sa.Row[Any]]) -> Stored:
    """From the rows of `WHOLE_GAME`: one for each seat."""
    row = seated[0]
    terms = Terms(
        first=row.first,
        expert=row.expert,
        equal_turns=row.equal_turns,
        lang=row.lang,
        words=row.words,
    )
    origin = _read_origin(row) if row.rematch_of else None
    pairing = Pairing((row.hints_0, row.hints_1), (row.wins_0, row.wins_1), row.invite_hash, origin)
    seats = tuple(Seat(s.spelling, s.token_hash, s.request_hash, s.name) for s in seated)
    if len(seated) == 1 or seated[1].secret is None:
        cancelled = len(seated) > 1
        return Invitation(row.id, row.mode, terms, row.secret, (seats[0],), pairing, cancelled)
    played = sorted(map(_read_played, _split(row.played)))
    game = replay(Game((row.secret, seated[1].secret), **terms), [each[1:] for each in played])
    computer = Computer(row.level, row.seed) if row.level else None
    stored = StoredGame(row.id, row.mode, game, seats, computer, _read_help(row), pairing)
    return replace(stored, mission=_read_mission(row)) if game.alone else stored


def read_rematch(row: sa.Row[Any]) -> Rematch:
    """From its game's row, joined to its second seat's if there is one."""
    if row.seat is None:
        return Rematch(row.id, _read_origin(row), "offered")
    return Rematch(row.id, _read_origin(row), "accepted" if row.secret else "withdrawn")


def _read_mission(row: sa.Row[Any]) -> Mission:
    return Mission(row.difficulty, row.day, row.par, row.archive, row.challenge_id)


def _read_origin(row: sa.Row[Any]) -> Origin:
    return Origin(row.rematch_of, row.rematch_number, row.rematch_seat)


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


def _split(listed: str | None) -> list[str]:
    return listed.split(",") if listed else []


def _read_help(row: sa.Row[Any]) -> dict[int, dict[str, int]]:
    helped: dict[int, dict[str, int]] = {}
    for seat, wish in map(str.split, _split(row.helped)):
        wishes = helped.setdefault(int(seat), {})
        wishes[wish] = wishes.get(wish, 0) + 1
    return helped


@lru_cache(4096)
def _read_played(listed: str) -> tuple[int, int, Move]:
    number, seat, kind, value = listed.split(" ")
    return int(number), int(seat), _read_move(kind, value)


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
