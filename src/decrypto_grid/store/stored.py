"""What is kept of a game: the game itself, and what cannot be worked out from it."""

from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple

from decrypto_grid.rules.game import Game
from decrypto_grid.strategy.levels import Level

Mode = Literal["computer", "solo"]


@dataclass(frozen=True, repr=False)
class Seat:
    spelling: str | None = None
    token_hash: str | None = None
    request_hash: str | None = None


@dataclass(frozen=True)
class Computer:
    level: Level
    seed: int = field(repr=False)


@dataclass(frozen=True)
class StoredGame:
    id: str
    mode: Mode
    game: Game
    seats: tuple[Seat, ...]
    computer: Computer | None = None

    @property
    def version(self) -> int:
        return 1 + len(self.game.moves)


class StoredMarks(NamedTuple):
    version: int
    content: dict[str, Any]
