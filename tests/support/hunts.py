"""Hunts for tests and benchmarks."""

from collections.abc import Iterable
from random import Random

from decrypto_grid import POINTS, Hunt, Word
from decrypto_grid.rules.grid import LETTERS

NINE_QUESTIONS = (14, 1, 15, 6, 11, 19, 18, 3, 13)


def hunt_of(text: str, points: Iterable[int], letters: Iterable[str] = "") -> Hunt:
    word = Word(text)
    answers = {point: word.answer(point) for point in points}
    return Hunt(len(word), answers, {letter: letter in word for letter in letters})


def random_hunt(chance: Random, length: int) -> tuple[Word, Hunt]:
    """Any letters, asked about at any number of points."""
    word = Word("".join(chance.sample(LETTERS * 3, length)))
    points = chance.sample(POINTS, chance.randint(0, len(POINTS)))
    return word, hunt_of(word, points, chance.sample(LETTERS, chance.choice([0, 0, 1, 3])))


def miscounted(chance: Random, hunt: Hunt) -> Hunt:
    """One answer is off by one, which may or may not show."""
    point = chance.choice(list(hunt.points) or POINTS)
    return Hunt(hunt.length, {**hunt.points, point: hunt.points.get(point, 0) + 1}, hunt.letters)


def off_by_one(chance: Random, hunt: Hunt) -> tuple[int, Hunt]:
    """A point that was asked, and the hunt with one more or one fewer there."""
    point, answer = chance.choice(list(hunt.points.items()))
    wrong = answer + chance.choice([-1, 1]) if answer else 1
    return point, Hunt(hunt.length, {**hunt.points, point: wrong}, hunt.letters)
