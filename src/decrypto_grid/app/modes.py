"""The ways to play, and what tells them apart."""

from dataclasses import dataclass
from typing import Literal

Mode = Literal["computer", "solo", "friend", "device", "daily", "challenge"]


@dataclass(frozen=True)
class Traits:
    # One player hunts, and nobody may watch.
    alone: bool = False
    # A second person joins by an invite, and the two may have a rematch.
    invites: bool = False


MODES: dict[Mode, Traits] = {
    "computer": Traits(),
    "friend": Traits(invites=True),
    "device": Traits(invites=True),
    "solo": Traits(alone=True),
    "daily": Traits(alone=True),
    "challenge": Traits(alone=True),
}
