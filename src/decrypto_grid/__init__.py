"""Decrypto, the word-deduction duel. What `__all__` lists is public; submodules are not."""

from importlib import import_module
from typing import TYPE_CHECKING

from decrypto_grid.messages import Refusal
from decrypto_grid.rules.clock import Clock
from decrypto_grid.rules.game import Game
from decrypto_grid.rules.grid import LINES, POINTS, Line, lines_of
from decrypto_grid.rules.hunt import Hunt
from decrypto_grid.rules.moves import Ask, AskLetter, Move, Pass, Played, Propose, Resign
from decrypto_grid.rules.record import read_record, write_record
from decrypto_grid.rules.word import Word
from decrypto_grid.words.lexicon import check_word

__all__ = [
    "LINES",
    "POINTS",
    "Ask",
    "AskLetter",
    "Clock",
    "Game",
    "Hunt",
    "Line",
    "Move",
    "Pass",
    "Played",
    "Propose",
    "Refusal",
    "Resign",
    "Strategy",
    "Word",
    "arena",
    "check_word",
    "fitting_words",
    "lines_of",
    "read_record",
    "write_record",
]

if TYPE_CHECKING:
    from decrypto_grid.bots.custom_players import Strategy, fitting_words
    from decrypto_grid.bots.matches import arena
else:
    # These bring the computer players with them, which a program that wants the rules can spare.
    _ON_DEMAND = {
        "Strategy": "custom_players",
        "fitting_words": "custom_players",
        "arena": "matches",
    }

    def __getattr__(name: str) -> object:
        if name not in _ON_DEMAND:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module(f"{__name__}.bots.{_ON_DEMAND[name]}"), name)

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})
