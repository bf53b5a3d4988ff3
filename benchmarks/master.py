"""The master: how near the optimum it comes, how often it wins, and how long it thinks."""

import json
import subprocess
import time
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from math import inf
from multiprocessing import get_context
from pathlib import Path
from random import Random
from statistics import mean, quantiles
from tempfile import TemporaryDirectory
from typing import TypeVar

from benchmarks.figure import Figure
from decrypto_grid import POINTS, Game, Word
from decrypto_grid.analysis.miscounts import suspects
from decrypto_grid.analysis.rating import rate
from decrypto_grid.bots.hiding import hardness
from decrypto_grid.bots.levels import Contender
from decrypto_grid.bots.matches import arena, hunt_each, letters_for, rival_of
from decrypto_grid.bots.player import Player
from decrypto_grid.bots.pool import POINT_QUESTIONS, Pool
from decrypto_grid.bots.search import EXACT, Search
from decrypto_grid.bots.vocabulary import Language
from decrypto_grid.logic.exhaustion import find_conflict
from decrypto_grid.rules.word import LANGS, Lang
from decrypto_grid.words.lexicon import USUAL_LENGTHS, WordList, lexicon
from tests.support.hunts import hunt_of, off_by_one
from tests.support.obvious import least_cost
from tests.support.server import DECRYPTO

Result = TypeVar("Result")
Duel = tuple[Lang, str, str]

ACCEPTED_WORDS = 3000
GAMES: dict[Contender, tuple[int, int]] = {"greedy": (4000, 55), "analyst": (400, 70)}
TIMED_DUELS = 300
MISCOUNTS = 1000


def _of_length(words: WordList, length: int) -> list[str]:
    return [entry.word for entry in words.of_length(length)]


def _drawn(words: WordList, length: int, count: int) -> list[str]:
    return Random(count).sample(_of_length(words, length), count)


def _neighbours(words: WordList, length: int, count: int) -> list[str]:
    """A run of the dictionary: its words share letters, so they are hard to tell apart."""
    listed = _of_length(words, length)
    start = Random(count).randrange(len(listed) - count)
    return listed[start : start + count]


def _crack(words: Sequence[str], level: Contender) -> tuple[int, float]:
    """The turns for the whole list, and the command's seconds."""
    with TemporaryDirectory() as folder:
        path = Path(folder, "words.txt")
        path.write_text("\n".join(words))
        command = [*DECRYPTO, "crack", "--words", str(path), "--level", level, "--json"]
        began = time.perf_counter()
        printed = subprocess.run(command, capture_output=True, check=True).stdout
        seconds = time.perf_counter() - began
    return sum(len(json.loads(line)["moves"]) for line in printed.splitlines()), seconds


def _obvious_optimum(words: list[str]) -> int:
    return least_cost(dict.fromkeys(words, 1))


def _searched_optimum(words: list[str]) -> int:
    return round(len(words) * Search(Pool({1: words}), POINT_QUESTIONS, EXACT).turns())


def _own_lists() -> Iterator[Figure]:
    everyday, accepted = lexicon("fr").everyday, lexicon("fr").accepted

    def lists(*counts: int) -> list[list[str]]:
        kinds = (_drawn, everyday), (_neighbours, accepted)
        return [take(words, n, count) for take, words in kinds for n in (6, 9) for count in counts]

    large = [*lists(500), _of_length(everyday, 9), _drawn(accepted, 12, 2000)]
    # One turn too many on a list of 100 words would be over 0.1%.
    bands = (
        ("up to 100", lists(10, 40, 100), _obvious_optimum, 0.001),
        ("101 to 499", lists(101, 250), _searched_optimum, 1),
        ("500 to 2,000", large, _searched_optimum, 0.3),
    )
    slowest = {"master": 0.0, "greedy": 0.0}
    for name, band, optimum, target in bands:
        worst = dict.fromkeys(slowest, -inf)
        for words in band:
            least = optimum(words)
            for level in ("master", "greedy"):
                turns, seconds = _crack(words, level)
                worst[level] = max(worst[level], 100 * (turns / least - 1))
                slowest[level] = max(slowest[level], seconds)
        name = f"above the optimum, lists of {name} words"
        yield Figure(name, "%", worst["master"], (0, target), worst["greedy"], "greedy")
    yield Figure("slowest list", "s", slowest["master"], (0, 30), slowest["greedy"], "greedy")


def _mean_turns(level: Contender, words: list[str]) -> float:
    return mean(len(game.moves) for game in hunt_each(Player(level, Language("fr"), 0), words))


def _shipped_lists() -> Iterator[Figure]:
    accepted = Random(1).sample([entry.word for entry in lexicon("fr").accepted], ACCEPTED_WORDS)
    samples = ("everyday", lexicon("fr").usual_words, 6.25), ("accepted", accepted, 8.25)
    for kind, words, target in samples:
        ours, greedy = _mean_turns("master", words), _mean_turns("greedy", words)
        yield Figure(f"master's mean, {kind} words", "turns", ours, (0, target), greedy, "greedy")


def _share_won(level: Contender, other: Contender, games: int) -> float:
    return 100 * mean(game.winner == 0 for game in arena((level, other), games, 1, "fr"))


def _duels() -> Iterator[Figure]:
    for other, (games, target) in GAMES.items():
        ours, greedy = _share_won("master", other, games), _share_won("greedy", other, games)
        name = f"master beats {other}"
        yield Figure(name, "%", ours, (target, inf), greedy, "greedy in its place")


def _miscounts() -> Iterator[Figure]:
    chance, ranked, clashing = Random(1), [], []
    for lang in LANGS:
        words = [each.word for n in USUAL_LENGTHS for each in lexicon(lang).accepted.of_length(n)]
        half = MISCOUNTS // 4
        for word in chance.sample(lexicon(lang).usual_words, half) + chance.sample(words, half):
            point, heard = off_by_one(chance, hunt_of(word, chance.sample(POINTS, 13)))
            # While some word still fits, nothing shows that an answer is wrong.
            if found := suspects(heard, Language(lang)):
                ranked.append(found[0].name == str(point))
                conflict = find_conflict(heard)
                clashing.append(1 / len(conflict.points) if conflict else 1 / len(heard.points))
    name = f"the miscount named first, of {len(ranked)} that show"
    ours, bare = 100 * mean(ranked), 100 * mean(clashing)
    yield Figure(name, "%", ours, (85, inf), bare, "any of the answers that clash")


def _afresh(call: Callable[..., Result], *arguments: object) -> Result:
    """In a new process, where no list is loaded and no position remembered."""
    with ProcessPoolExecutor(1, get_context("spawn")) as process:
        return process.submit(call, *arguments).result()


def _move_times(level: Contender, duels: list[Duel]) -> list[float]:
    times = []
    for lang, mine, theirs in duels:
        game, player = Game((mine, theirs), lang=lang), Player(level, Language(lang), 0)
        while (seat := game.turn) is not None:
            position = game.hunt(seat), letters_for(game, seat), rival_of(game, seat)
            began = time.perf_counter()
            [(move, _)] = player.think(*position)
            times.append(1000 * (time.perf_counter() - began))
            game = game.play(seat, move)
    return times


def _rating_times(words: list[str], whole: bool) -> list[float]:
    times = []
    for word in map(Word, words):
        began = time.perf_counter()
        _ = rate(word, "fr") if whole else hardness(word)
        times.append(1000 * (time.perf_counter() - began))
    return times


def _p99(times: list[float]) -> float:
    return quantiles(times, n=100)[-1]


def _times() -> Iterator[Figure]:
    chance, duels = Random(1), []
    for lang in LANGS:
        lists = lexicon(lang).everyday, lexicon(lang).accepted
        words = (chance.sample([each.word for each in one], TIMED_DUELS // 2) for one in lists)
        duels += [(lang, mine, theirs) for mine, theirs in zip(*words, strict=True)]
    ours, greedy = (_afresh(_move_times, level, duels) for level in ("master", "greedy"))
    name = "master's move, 99th percentile"
    yield Figure(name, "ms", _p99(ours), (0, 100), _p99(greedy), "greedy")

    # French words of ten letters are the most numerous.
    duels = [("fr", "LABYRINTHE", "PARAPLUIES")]
    ours, greedy = (_afresh(_move_times, level, duels) for level in ("master", "greedy"))
    yield Figure("first move after a cold start", "ms", ours[0], (0, 250), greedy[0], "greedy")

    rated = [entry.word for entry in chance.sample(list(lexicon("fr").accepted), TIMED_DUELS)]
    ours, bare = (_afresh(_rating_times, rated, whole) for whole in (True, False))
    name = "a word's rating, 99th percentile"
    yield Figure(name, "ms", _p99(ours), (0, 250), _p99(bare), "its hardness alone")


def figures() -> Iterator[Figure]:
    for measure in (_times, _own_lists, _shipped_lists, _duels, _miscounts):
        yield from measure()
