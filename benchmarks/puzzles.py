"""How long a puzzle takes to make, and whether plain enumeration finds it one solution."""

import time
from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import product
from math import inf
from random import Random
from statistics import quantiles

from benchmarks.figure import Figure
from decrypto_grid import POINTS, Hunt, Word
from decrypto_grid.logic.deduction import deduce
from decrypto_grid.puzzles.making import make_puzzle
from decrypto_grid.puzzles.puzzle import HARDEST, Puzzle
from decrypto_grid.rules.grid import LETTERS
from decrypto_grid.rules.hunt import hunt_after
from decrypto_grid.rules.word import LANGS, Lang
from decrypto_grid.words.lexicon import lexicon
from tests.support.enumeration import only_letters

PUZZLES = 300


def _plainly(puzzle: Puzzle, chance: Random) -> None:
    """The baseline: one pass that drops each answer that the grade can do without.

    It is given a word that works, and need not end at the grade, so it does less than a maker.
    """
    answers = dict(zip(POINTS, puzzle.word.answers, strict=True))
    for spare in chance.sample(POINTS, len(POINTS)):
        fewer = {point: answer for point, answer in answers.items() if point != spare}
        if not deduce(Hunt(len(puzzle.word), fewer), HARDEST[puzzle.grade]).open_among(LETTERS):
            answers = fewer


def _at_random(word: Word, count: int, chance: Random) -> Hunt:
    points = sorted(chance.sample(POINTS, count))
    return hunt_after(word, points)


def _words_by_letters() -> dict[tuple[Lang, str], list[str]]:
    words = defaultdict(list)
    for lang in LANGS:
        for entry in lexicon(lang).accepted:
            words[lang, "".join(sorted(entry.word))].append(entry.word)
    return words


def _p99(seconds: Iterable[float]) -> float:
    return quantiles(seconds, n=100, method="inclusive")[-1]


def figures() -> Iterator[Figure]:
    kinds = list(product(LANGS, HARDEST))
    puzzles, making, plain = [], [], []
    for number in range(PUZZLES):
        began = time.perf_counter()
        puzzles.append(make_puzzle(*kinds[number % len(kinds)]))
        made = time.perf_counter()
        _plainly(puzzles[-1], Random(number))
        making.append(made - began)
        plain.append(time.perf_counter() - made)
    name = f"making a puzzle, 99th percentile of {PUZZLES}"
    yield Figure(name, "s", _p99(making), (0, 1), _p99(plain), "one plain pass over a known word")

    words, chance = _words_by_letters(), Random(0)

    def has_one_solution(puzzle: Puzzle, hunt: Hunt) -> bool:
        return words.get((puzzle.lang, only_letters(hunt) or "")) == [puzzle.word]

    sound = sum(has_one_solution(each, each.hunt) for each in puzzles)
    lucky = sum(
        has_one_solution(each, _at_random(each.word, len(each.hunt.points), chance))
        for each in puzzles
    )
    name = "with exactly one solution, by enumeration"
    yield Figure(name, "puzzles", sound, (PUZZLES, inf), lucky, "with as many answers at random")
