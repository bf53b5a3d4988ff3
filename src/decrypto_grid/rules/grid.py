"""The grid: 26 letters where 19 lines cross, and 22 points where the lines end.

Places are on a triangular lattice, with x in half-steps and y in rows.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from string import ascii_uppercase

from decrypto_grid.messages import Refusal

Place = tuple[int, int]

LETTERS = ascii_uppercase
POINTS = range(1, 23)

_ROWS = (("ABCDEF", 2), ("GHIJKLM", 1), ("NOPQRST", 0), ("UVWXYZ", 1))
_RIM = (
    *((x, 0) for x in range(1, 14, 2)),
    *((14, 1), (15, 2), (14, 3), (13, 4)),
    *((x, 5) for x in range(12, -1, -2)),
    *((-1, 4), (-2, 3), (-1, 2), (0, 1)),
)
_STEPS = {"across": (2, 0), "down-right": (1, 1), "down-left": (-1, 1)}

LETTER_PLACES: dict[str, Place] = {
    letter: (start + 2 * column, y)
    for y, (row, start) in enumerate(_ROWS, 1)
    for column, letter in enumerate(row)
}
POINT_PLACES: dict[int, Place] = dict(zip(POINTS, _RIM, strict=True))


@dataclass(frozen=True)
class Line:
    """A straight run of letters between two points."""

    letters: str
    ends: tuple[int, int]
    direction: str


def _trace_lines() -> Iterator[Line]:
    letter_at = {place: letter for letter, place in LETTER_PLACES.items()}
    point_at = {place: point for point, place in POINT_PLACES.items()}
    for direction, (dx, dy) in _STEPS.items():
        for start, (x, y) in POINT_PLACES.items():
            letters = ""
            while (x + dx, y + dy) in letter_at:
                x, y = x + dx, y + dy
                letters += letter_at[x, y]
            if letters:
                yield Line(letters, (start, point_at[x + dx, y + dy]), direction)


LINES = tuple(_trace_lines())
_COMMANDED = {point: tuple(line for line in LINES if point in line.ends) for point in POINTS}


def lines_of(point: int) -> tuple[Line, ...]:
    """The one or two lines that a point commands."""
    if point not in _COMMANDED:
        raise Refusal("no_such_point", point=repr(point))
    return _COMMANDED[point]


@cache
def letters_of(point: int) -> str:
    """The letters on the lines that a point commands."""
    return "".join(line.letters for line in lines_of(point))
