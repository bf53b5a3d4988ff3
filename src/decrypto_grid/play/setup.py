"""From what a player asks for to a game that is ready to store."""

import json
import secrets
from dataclasses import dataclass, field
from typing import Literal

from decrypto_grid.messages import Lang
from decrypto_grid.rules.game import Game
from decrypto_grid.rules.word import Word
from decrypto_grid.store.stored import Computer, Mode, Seat, StoredGame
from decrypto_grid.strategy.levels import Level
from decrypto_grid.words.lexicon import check_word, lexicon

First = Literal["me", "opponent", "lot"]


@dataclass(frozen=True)
class SetUp:
    """A player's choices. `length` is that of the word to hunt."""

    mode: Mode
    lang: Lang
    secret: str = field(default="", repr=False)
    level: Level = "recruit"
    length: int | None = None
    first: First = "lot"
    expert: bool = False

    def fingerprint(self) -> str:
        """The choices as text. Defaults are left out, so that a new option changes no old one."""
        defaults = vars(SetUp(self.mode, self.lang))
        chosen = {name: value for name, value in vars(self).items() if value != defaults[name]}
        return json.dumps([self.mode, self.lang, chosen], sort_keys=True)


def set_up_game(set_up: SetUp, theirs: Word, token_hash: str, request_hash: str) -> StoredGame:
    """The player takes seat 0, and seat 1 hides `theirs`."""
    words = lexicon(set_up.lang)
    mine, spelling, first, computer = None, None, 0, None
    if set_up.mode == "computer":
        mine = check_word(set_up.secret, set_up.lang)
        spelling = words.spell(mine, set_up.secret)
        first = {"me": 0, "opponent": 1, "lot": secrets.randbelow(2)}[set_up.first]
        # The seed steers the computer's questions only: it says nothing of the word it hides.
        computer = Computer(set_up.level, secrets.randbits(63))
    return StoredGame(
        id=secrets.token_urlsafe(16),
        mode=set_up.mode,
        game=Game((mine, theirs), first=first, expert=set_up.expert, lang=set_up.lang),
        seats=(Seat(spelling, token_hash, request_hash), Seat(words.spell(theirs))),
        computer=computer,
    )
