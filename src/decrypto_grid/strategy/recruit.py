"""The recruit plays as a beginner who has just read the rulebook."""

from random import Random

from decrypto_grid.logic.rulebook import place_tokens
from decrypto_grid.rules.grid import LETTERS, letters_of, lines_of
from decrypto_grid.rules.hunt import Hunt
from decrypto_grid.rules.moves import Ask, AskLetter, Move, Pass, Propose
from decrypto_grid.strategy.vocabulary import likeliest_words
from decrypto_grid.words.lexicon import Lexicon


def choose_move(hunt: Hunt, lexicon: Lexicon, chance: Random) -> Move:
    """Go round the points until every letter is found, and only then think of words."""
    tokens = place_tokens(hunt)
    if hunt.points_left and sum(tokens.values()) < hunt.length:
        return Ask(chance.choice(_most_promising(hunt.points_left, tokens)))
    if words := likeliest_words(hunt, lexicon):
        return Propose(chance.choice(words))
    # Nothing fits only when the secret has left the word list since the game began.
    return Ask(hunt.points_left[0]) if hunt.points_left else Pass()


def choose_letter(hunt: Hunt, chance: Random) -> AskLetter:
    """Its side of an exchange: a letter that it has no token on, if there is one."""
    tokens = place_tokens(hunt)
    unasked = [letter for letter in LETTERS if letter not in hunt.letters]
    open_letters = [letter for letter in unasked if letter not in tokens]
    return AskLetter(chance.choice(open_letters or unasked))


def _most_promising(points: list[int], tokens: dict[str, int]) -> list[int]:
    """Points that command an open letter, and of those the single-line ones, as advised."""
    useful = [point for point in points if set(letters_of(point)) - set(tokens)]
    return [point for point in useful if len(lines_of(point)) == 1] or useful or points
