"""A word's rivals: the sets of letters that differ from its own by three letters or fewer.

An answer that alone tells the word from a rival is needed, however one reasons. Finding such a
rival is much quicker than a deduction.
"""

from collections.abc import Iterable
from functools import cache
from itertools import combinations, combinations_with_replacement

from decrypto_grid.rules.grid import LETTERS, POINTS, letters_of
from decrypto_grid.rules.word import MOST_REPEATS, Word

# So few letters answer 3 at most, so their 22 answers pack into one number, two bits to a point.
_SWAPPED = 3


class Rivals:
    def __init__(self, word: Word) -> None:
        self._taken_out = set(map(_packed, combinations(word, _SWAPPED)))
        room = {letter: MOST_REPEATS - count for letter, count in word.cache.items()}
        too_many = {letter * (left + 1) for letter, left in room.items()}
        self._put_in = [
            packed
            for letters, packed in _swaps().items()
            if packed not in self._taken_out and not any(map(letters.__contains__, too_many))
        ]

    def parted_by(self, points: Iterable[int]) -> bool:
        """Whether every rival answers otherwise than the word at one of these points."""
        heard = sum(0b11 << 2 * point for point in points)
        taken_out = {packed & heard for packed in self._taken_out}
        return taken_out.isdisjoint(map(heard.__and__, self._put_in))


@cache
def _swaps() -> dict[str, int]:
    swaps = combinations_with_replacement(LETTERS, _SWAPPED)
    return {"".join(letters): _packed(letters) for letters in swaps}


def _packed(letters: Iterable[str]) -> int:
    return sum(map(_answers_of, letters))


@cache
def _answers_of(letter: str) -> int:
    return sum(1 << 2 * point for point in POINTS if letter in letters_of(point))
