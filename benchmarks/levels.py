"""How well each level plays, and how hard its own words are."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from math import inf
from random import Random
from statistics import mean

from benchmarks.figure import Figure
from decrypto_grid import POINTS, Ask, Game
from decrypto_grid.bots.hiding import DRAFTS, hide
from decrypto_grid.bots.levels import MINDS, Level
from decrypto_grid.bots.matches import arena, play_out
from decrypto_grid.bots.player import Player
from decrypto_grid.bots.vocabulary import Language
from decrypto_grid.words.lexicon import lexicon

WORDS = 500
GAMES = 400
TURNS: dict[Level, tuple[int, int]] = {"recruit": (18, 24), "agent": (13, 16), "analyst": (9, 11)}


def _mean_turns(level: Level, words: Sequence[str], opening: Sequence[int] = ()) -> float:
    """The winning proposal included."""
    turns = []
    for seed, word in enumerate(words):
        game = Game((None, word))
        for point in opening:
            game = game.play(0, Ask(point))
        turns.append(play_out(game, [Player(level, Language("fr"), seed)]).turns_taken(0))
    return mean(turns)


def _share_won(level: Level, other: Level) -> float:
    return 100 * mean(game.winner == 0 for game in arena((level, other), GAMES, 1, "fr"))


def figures() -> Iterator[Figure]:
    words = Random(1).sample(lexicon("fr").usual_words, WORDS)
    plodder = _mean_turns("agent", words, POINTS)
    for level, target in TURNS.items():
        turns = _mean_turns(level, words)
        yield Figure(f"{level}'s mean", "turns", turns, target, plodder, "asking all 22 points")

    for lower, level in pairwise(MINDS):
        won, even = _share_won(level, lower), _share_won(lower, lower)
        name = f"{level} beats {lower}"
        yield Figure(name, "%", won, (70, inf), even, f"{lower} against itself")

    chance = Random(1)
    hunted = {
        level: _mean_turns("recruit", [hide(level, "fr", None, chance) for _ in range(WORDS)])
        for level in DRAFTS
    }
    for lower, level in pairwise(DRAFTS):
        name, easier = f"the recruit on the {level}'s words", hunted[lower]
        yield Figure(name, "turns", hunted[level], (easier, inf), easier, f"on the {lower}'s")
