"""What is kept of a game: the game itself, and what cannot be worked out from it."""

from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple

from decrypto_grid.rules.game import Game
from decrypto_grid.strategy.levels import Level
from decrypto_grid.strategy.player import Thought

Mode = Literal["computer", "solo"]
# The computer's, by move number.
Thoughts = dict[int, Thought]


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
    # For each seat, how often it has had each kind of help.
    help: dict[int, dict[str, int]] = field(default_factory=dict)

    @property
    def version(self) -> int:
        return 1 + len(self.game.moves)


class StoredMarks(NamedTuple):
    version: int
    content: dict[str, Any]
