"""A game as a JSON document. This is a stored format: see docs/site.md.

The small parts are kept under the names of their fields, which therefore never change.
"""

import json
from dataclasses import asdict, dataclass, field, replace
from datetime import date
from typing import Any

from decrypto_grid.app.stored import (
    Computer,
    InRound,
    Invitation,
    Origin,
    Pairing,
    Rematch,
    Seat,
    Stored,
    StoredGame,
    StoredMarks,
    Thoughts,
    WordSource,
    count_help,
)
from decrypto_grid.messages import Refusal
from decrypto_grid.rules.record import read_record, write_record

FORMAT = 1


@dataclass
class GameDocument:
    stored: Stored
    thoughts: Thoughts = field(default_factory=dict)
    # Each is a seat, a move's number, a kind and a subject.
    hints: list[tuple[int, int, str, str]] = field(default_factory=list)
    # For each seat, by move number.
    marks: tuple[dict[int, StoredMarks], ...] = field(default_factory=lambda: ({}, {}))


def write_document(document: GameDocument) -> str:
    stored = document.stored
    fields = {
        "format": FORMAT,
        "id": stored.id,
        "mode": stored.mode,
        "seats": list(map(asdict, stored.seats)),
        "pairing": asdict(stored.pairing),
        "thoughts": document.thoughts,
        "hints": document.hints,
        "marks": document.marks,
    }
    if isinstance(stored, Invitation):
        fields |= {"terms": stored.terms, "secret": stored.secret, "cancelled": stored.cancelled}
    else:
        fields |= {
            "record": write_record(stored.game),
            "computer": stored.computer and asdict(stored.computer),
            "source": asdict(stored.source),
            "spellings": stored.spellings,
            "rematch": stored.rematch,
        }
        if stored.round:
            fields["round"] = stored.round
    return json.dumps(fields, default=date.isoformat)


def read_document(text: str) -> GameDocument:
    try:
        fields = json.loads(text)
        if fields["format"] <= FORMAT:
            return _read(fields)
    except (ValueError, LookupError, TypeError):
        # The error may quote a secret word.
        raise Refusal("damaged_game") from None
    # A tab that stayed open while another went on with an update.
    raise Refusal("game_too_new")


def _read(fields: dict[str, Any]) -> GameDocument:
    return GameDocument(
        _read_game(fields) if "record" in fields else _read_invitation(fields),
        {int(number): thought for number, thought in fields["thoughts"].items()},
        list(map(tuple, fields["hints"])),
        tuple({int(n): StoredMarks(*each) for n, each in seat.items()} for seat in fields["marks"]),
    )


def _read_invitation(fields: dict[str, Any]) -> Invitation:
    named = {name: fields[name] for name in ("id", "mode", "terms", "secret", "cancelled")}
    [host] = fields["seats"]
    return Invitation(**named, seats=(Seat(**host),), pairing=_read_pairing(fields["pairing"]))


def _read_game(fields: dict[str, Any]) -> StoredGame:
    computer, rematch, day = fields["computer"], fields["rematch"], fields["source"]["day"]
    return StoredGame(
        fields["id"],
        fields["mode"],
        read_record(fields["record"]),
        tuple(Seat(**seat) for seat in fields["seats"]),
        computer=computer and Computer(**computer),
        help=count_help((seat, kind) for seat, _, kind, _ in fields["hints"]),
        pairing=_read_pairing(fields["pairing"]),
        rematch=rematch and Rematch(rematch[0], Origin(*rematch[1]), rematch[2]),
        source=replace(WordSource(**fields["source"]), day=day and date.fromisoformat(day)),
        spellings=fields["spellings"],
        round=InRound(*fields["round"]) if "round" in fields else None,
    )


def _read_pairing(fields: dict[str, Any]) -> Pairing:
    tuples: dict[str, Any] = {
        name: tuple(each) for name, each in fields.items() if isinstance(each, list)
    }
    return replace(
        Pairing(**fields | tuples), origin=fields["origin"] and Origin(*fields["origin"])
    )
