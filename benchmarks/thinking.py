"""How long reasoning takes: hints, computer moves, and `decrypto solve` at its worst."""

import subprocess
import time
from collections.abc import Callable, Iterator
from functools import partial
from random import Random
from statistics import quantiles

from benchmarks.figure import Figure
from decrypto_grid import POINTS, Game, Hunt
from decrypto_grid.app.hints import HintRequest, give_hint
from decrypto_grid.bots.levels import MINDS
from decrypto_grid.bots.matches import letters_for
from decrypto_grid.bots.player import Player
from decrypto_grid.bots.vocabulary import Language
from decrypto_grid.logic.deduction import RULEBOOK, deduce
from decrypto_grid.logic.exhaustion import find_conflict
from decrypto_grid.logic.notes import tokens_of, totals_of
from decrypto_grid.logic.solution import solve
from decrypto_grid.terminal.marks import layer_of, supposing
from decrypto_grid.words.lexicon import lexicon
from tests.support.hunts import hunt_of, miscounted, random_hunt
from tests.support.server import DECRYPTO

POSITIONS = 1000
HUNTS = 100
BASELINE = "the rulebook's techniques alone"


def _milliseconds(work: Callable[[], object]) -> float:
    began = time.perf_counter()
    work()
    return 1000 * (time.perf_counter() - began)


def _p99(times: list[float]) -> float:
    return quantiles(times, n=100)[-1]


def _words(count: int) -> list[str]:
    """Of up to 12 letters: half everyday, half drawn from all that is accepted."""
    lists = lexicon("fr").everyday, lexicon("fr").accepted
    pools = ([entry.word for entry in each if len(entry.word) <= 12] for each in lists)
    return [word for pool in pools for word in Random(1).sample(pool, count // 2)]


def _hints() -> Figure:
    chance, times, baseline = Random(1), [], []
    for word in _words(POSITIONS):
        hunt = hunt_of(word, chance.sample(POINTS, chance.randint(0, len(POINTS))))
        # A full board is the slow case: the hint goes on to look for a fork.
        known = deduce(hunt)
        request = HintRequest(
            "tokens", supposing(layer_of(tokens_of(known) | totals_of(known)), None)
        )
        times.append(_milliseconds(partial(give_hint, hunt, "fr", True, request)))
        baseline.append(_milliseconds(partial(deduce, hunt, RULEBOOK)))
    return Figure("a hint, 99th percentile", "ms", _p99(times), (0, 100), _p99(baseline), BASELINE)


def _moves() -> Iterator[Figure]:
    for level in MINDS:
        times, baseline = [], []
        for seed, word in enumerate(_words(HUNTS)):
            game, player = Game((None, word)), Player(level, Language("fr"), seed)
            while not game.over:
                think = partial(player.think, game.hunt(0), letters_for(game, 0))
                times.append(_milliseconds(think))
                baseline.append(_milliseconds(partial(deduce, game.hunt(0), RULEBOOK)))
                game = game.play(0, think()[0][0])
        name = f"{level}'s move, 99th percentile"
        yield Figure(name, "ms", _p99(times), (0, 100), _p99(baseline), BASELINE)


def _slowest_on_long_words() -> Figure:
    chance, times, baseline = Random(1), [], []
    analyst = Player("analyst", Language("fr"), 1)
    for number in range(POSITIONS // 2):
        _, hunt = random_hunt(chance, 13 + number % 18)
        known = deduce(hunt)
        request = HintRequest(
            "tokens", supposing(layer_of(tokens_of(known) | totals_of(known)), None)
        )
        times.append(_milliseconds(partial(give_hint, hunt, "fr", True, request)))
        times.append(_milliseconds(partial(analyst.think, hunt, "barred")))
        baseline.append(_milliseconds(partial(deduce, hunt, RULEBOOK)))
    name = "slowest hint or move, 13 to 30 letters"
    return Figure(name, "ms", max(times), (0, 2000), max(baseline), BASELINE)


def _command_seconds(hunt: Hunt) -> float:
    heard = [f"{point}={answer}" for point, answer in hunt.points.items()]
    heard += [f"{letter}={'yes' if there else 'no'}" for letter, there in hunt.letters.items()]
    command = [*DECRYPTO, "solve", str(hunt.length), *heard, "--json"]
    began = time.perf_counter()
    printed = subprocess.run(command, capture_output=True, check=False).stdout
    if not printed.startswith(b"{"):
        raise RuntimeError(f"No result from {command}")
    return time.perf_counter() - began


def _slowest_solve() -> Figure:
    chance = Random(1)
    hunts = [random_hunt(chance, 6 + number % 25)[1] for number in range(POSITIONS)]
    hunts += [miscounted(chance, hunt) for hunt in hunts]
    hunts += [hunt_of(random_hunt(chance, 25)[0], chance.sample(POINTS, 3)) for _ in range(HUNTS)]
    hunts.sort(key=lambda hunt: _milliseconds(lambda: find_conflict(hunt) or solve(hunt)))
    slowest, idle = max(map(_command_seconds, hunts[-10:])), _command_seconds(Hunt(6))
    return Figure("slowest `decrypto solve`", "s", slowest, (0, 2), idle, "with no answers")


def figures() -> Iterator[Figure]:
    yield _hints()
    yield from _moves()
    yield _slowest_on_long_words()
    yield _slowest_solve()
