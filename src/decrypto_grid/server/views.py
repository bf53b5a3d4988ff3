"""What leaves the server. Each view lists its fields, so nothing goes out by accident."""

from typing import Any, Literal, NotRequired, cast

from pydantic import BaseModel, Field
from typing_extensions import TypedDict

from decrypto_grid.messages import Lang
from decrypto_grid.rules.moves import move_fields
from decrypto_grid.store.stored import Mode, StoredGame
from decrypto_grid.strategy.levels import Level

MoveView = TypedDict(
    "MoveView",
    {
        "seat": int,
        "ask": NotRequired[int],
        "propose": NotRequired[str],
        "letter": NotRequired[str],
        "pass": NotRequired[bool],
        "resign": NotRequired[bool],
        "answer": NotRequired[bool | int | None],
    },
)


class GameView(BaseModel):
    id: str
    version: int
    mode: Mode
    lang: Lang
    level: Level | None
    expert: bool
    first: int
    status: Literal["playing", "finished"]
    seat: int | None = Field(description="The reader's seat; null for a spectator.")
    turn: int | None
    winner: int | None
    lengths: list[int | None] = Field(description="Of the word that each seat hides.")
    secrets: list[str | None] = Field(description="Null to all but its owner until the end.")
    spellings: list[str | None] = Field(description="The secrets, with their accents.")
    moves: list[MoveView]
    help: dict[str, int] = Field(description="The help that the reader has used, by kind.")


class SeatView(BaseModel):
    token: str
    game: GameView


class WordView(BaseModel):
    word: str
    spelling: str


class RefusalView(BaseModel):
    code: str
    message: str


_REFUSAL = {"model": RefusalView, "description": "A refusal. Nothing has changed."}
REFUSALS: dict[int | str, dict[str, Any]] = {"4XX": _REFUSAL, 503: _REFUSAL}


def view_game(stored: StoredGame, seat: int | None) -> GameView:
    """The game as a seat may see it, or a spectator."""
    game = stored.game
    shown = [game.over or owner == seat for owner in range(len(stored.seats))]
    return GameView(
        id=stored.id,
        version=stored.version,
        mode=stored.mode,
        lang=game.lang,
        level=stored.computer.level if stored.computer else None,
        expert=game.expert,
        first=game.first,
        status="finished" if game.over else "playing",
        seat=seat,
        turn=game.turn,
        winner=game.winner,
        lengths=[len(secret) if secret else None for secret in game.secrets],
        secrets=[secret if shown[owner] else None for owner, secret in enumerate(game.secrets)],
        spellings=[each.spelling if shown[n] else None for n, each in enumerate(stored.seats)],
        moves=[cast(MoveView, {"seat": each.seat, **move_fields(each)}) for each in game.moves],
        help=stored.help.get(seat, {}) if seat is not None else {},
    )
