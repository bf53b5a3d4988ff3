"""One player's search. It holds no secret, so it is all that a computer player is given."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

from decrypto_grid.rules.grid import POINTS
from decrypto_grid.rules.word import Word, answer


@dataclass(frozen=True)
class Hunt:
    """The length announced and the answers heard."""

    length: int
    points: Mapping[int, int] = field(default_factory=dict)
    letters: Mapping[str, bool] = field(default_factory=dict)
    wrong_words: frozenset[str] = frozenset()
    # How many of the first `points` were given, and so say nothing of how this player chooses.
    given: int = field(default=0, compare=False, repr=False)

    @property
    def points_left(self) -> list[int]:
        return [point for point in POINTS if point not in self.points]

    def fits(self, word: str) -> bool:
        """Whether a word, in capitals, agrees with all that was heard."""
        return (
            len(word) == self.length
            and word not in self.wrong_words
            and all(answer(word, point) == heard for point, heard in self.points.items())
            and all((letter in word) == heard for letter, heard in self.letters.items())
        )


def hunt_after(word: Word, points: Iterable[int]) -> Hunt:
    """What is heard of a word by asking those points."""
    return Hunt(len(word), {point: word.answer(point) for point in points})
