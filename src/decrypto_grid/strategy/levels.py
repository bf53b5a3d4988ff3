"""The one door to the computer players. It takes plain values, so a worker process can call it."""

from random import Random
from typing import Literal

from decrypto_grid.messages import Lang
from decrypto_grid.rules.hunt import Hunt
from decrypto_grid.rules.moves import Move
from decrypto_grid.strategy import recruit
from decrypto_grid.words.lexicon import lexicon

Level = Literal["recruit"]


def think(hunt: Hunt, lang: Lang, seed: int, exchange: bool = False) -> Move:
    """The computer's turn, or its letter in an exchange. The same input gives the same move."""
    heard = len(hunt.points) + len(hunt.letters) + len(hunt.wrong_words)
    chance = Random(f"{seed}/{heard}")
    if exchange:
        return recruit.choose_letter(hunt, chance)
    return recruit.choose_move(hunt, lexicon(lang), chance)
