"""How many turns the recruit takes, its winning proposal included."""

from collections.abc import Callable
from random import Random
from statistics import mean

from benchmarks.figure import Figure
from decrypto_grid import Ask, Game, Hunt, Move
from decrypto_grid.strategy.levels import think
from decrypto_grid.words.lexicon import USUAL_LENGTHS, lexicon

WORDS = 1000


def _recruit(hunt: Hunt, seed: int) -> Move:
    return think(hunt, "fr", seed)


def _every_point_first(hunt: Hunt, seed: int) -> Move:
    return Ask(hunt.points_left[0]) if hunt.points_left else _recruit(hunt, seed)


def _turns(player: Callable[[Hunt, int], Move], word: str, seed: int) -> int:
    game = Game((None, word))
    while not game.over:
        game = game.play(0, player(game.hunt(0), seed))
    return game.turns_taken(0)


def turns() -> Figure:
    everyday = [each.word for each in lexicon("fr").everyday if len(each.word) in USUAL_LENGTHS]
    words = Random(1).sample(everyday, WORDS)
    ours, baseline = (
        mean(_turns(player, word, seed) for seed, word in enumerate(words))
        for player in (_recruit, _every_point_first)
    )
    return Figure("the recruit's mean", "turns", ours, (18, 24), baseline, "asking all 22 points")
