"""Decrypto, the word-deduction duel. What `__all__` lists is public; submodules are not."""

from decrypto_grid.messages import Refusal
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
    "Game",
    "Hunt",
    "Line",
    "Move",
    "Pass",
    "Played",
    "Propose",
    "Refusal",
    "Resign",
    "Word",
    "check_word",
    "lines_of",
    "read_record",
    "write_record",
]
