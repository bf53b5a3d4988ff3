"""What leaves the server. Each view lists its fields, so nothing goes out by accident."""

from datetime import date
from typing import Any, Literal, NotRequired, cast

from pydantic import BaseModel, Field
from typing_extensions import TypedDict

from decrypto_grid.bots.hiding import Difficulty
from decrypto_grid.bots.levels import Level
from decrypto_grid.play.seating import Place
from decrypto_grid.rules.game import Words
from decrypto_grid.rules.moves import move_fields
from decrypto_grid.rules.word import Lang
from decrypto_grid.store.stored import Invitation, Mission, Mode, Stored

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


class RematchView(BaseModel):
    id: str
    seat: int = Field(description="Who offered it. They have seat 0 there.")
    accepted: bool


class DailyView(BaseModel):
    date: date
    par: int = Field(description="The turns that the agent level takes on this word.")
    archive: bool = Field(description="Whether the hunt began after its day.")


class GameView(BaseModel):
    id: str
    version: int
    mode: Mode
    lang: Lang
    level: Level | None
    expert: bool
    words: Words
    equal_turns: bool
    hints: list[bool] = Field(description="Whether each seat may have them.")
    first: int
    status: Literal["waiting", "playing", "finished"]
    seat: int | None = Field(description="The reader's seat; null for a spectator.")
    turn: int | None
    winner: int | None
    names: list[str | None]
    lengths: list[int | None] = Field(description="Of the word that each seat hides.")
    secrets: list[str | None] = Field(description="Null to all but its owner until the end.")
    spellings: list[str | None] = Field(description="The secrets, with their accents.")
    moves: list[MoveView]
    help: dict[str, int] = Field(description="The help that the reader has used, by kind.")
    score: list[int] = Field(description="Each seat's wins, over this game and those before it.")
    rematch_of: str | None
    rematch: RematchView | None
    difficulty: Difficulty | None = Field(default=None, description="Chosen for a lone hunt.")
    daily: DailyView | None = None
    challenge: str | None = Field(default=None, description="The ID of the challenge hunted.")


class SeatView(TypedDict):
    token: str
    invite: NotRequired[str]
    game: GameView


class WordView(BaseModel):
    word: str
    spelling: str


class RefusalView(BaseModel):
    code: str
    message: str


_REFUSAL = {"model": RefusalView, "description": "A refusal. Nothing has changed."}
REFUSALS: dict[int | str, dict[str, Any]] = {"4XX": _REFUSAL, 503: _REFUSAL}


def view_game(stored: Stored, seat: int | None) -> GameView:
    """The game as a seat may see it, or a spectator."""
    common: dict[str, Any] = {
        "id": stored.id,
        "version": stored.version,
        "mode": stored.mode,
        "seat": seat,
        "hints": stored.pairing.hints,
        "rematch_of": stored.pairing.origin and stored.pairing.origin.game_id,
        **stored.terms,
    }
    if isinstance(stored, Invitation):
        return _view_invitation(stored, seat == 0, common)
    game, rematch = stored.game, stored.rematch
    over = game.over
    shown = [over or owner == seat for owner in range(len(stored.seats))]
    offer = rematch if rematch and rematch.state != "withdrawn" else None
    return GameView(
        **common,
        **(_view_mission(stored.mission) if game.alone else {}),
        level=stored.computer.level if stored.computer else None,
        status="finished" if over else "playing",
        turn=game.turn,
        winner=game.winner,
        names=[each.name for each in stored.seats],
        lengths=[len(secret) if secret else None for secret in game.secrets],
        secrets=[secret if shown[owner] else None for owner, secret in enumerate(game.secrets)],
        spellings=[each.spelling if shown[n] else None for n, each in enumerate(stored.seats)],
        moves=[cast(MoveView, {"seat": each.seat, **move_fields(each)}) for each in game.moves],
        help=stored.help.get(seat, {}) if seat is not None else {},
        score=list(stored.score),
        rematch=offer
        and RematchView(id=offer.id, seat=offer.origin.seat, accepted=offer.state == "accepted"),
    )


def view_place(place: Place) -> SeatView:
    return SeatView(token=place.token, game=view_game(place.stored, place.seat))


def _view_mission(mission: Mission) -> dict[str, Any]:
    daily = mission.day and {"date": mission.day, "par": mission.par, "archive": mission.archive}
    return {"difficulty": mission.difficulty, "daily": daily, "challenge": mission.challenge_id}


def _view_invitation(stored: Invitation, is_host: bool, common: dict[str, Any]) -> GameView:
    """A cancelled game keeps its word hidden: its owner may want it for the next."""
    [host] = stored.seats
    return GameView(
        **common,
        level=None,
        status="finished" if stored.cancelled else "waiting",
        turn=None,
        winner=None,
        names=[host.name, None],
        lengths=[len(stored.secret), None],
        secrets=[stored.secret if is_host else None, None],
        spellings=[host.spelling if is_host else None, None],
        moves=[{"seat": 0, "resign": True}] if stored.cancelled else [],
        help={},
        score=list(stored.pairing.score),
        rematch=None,
    )
