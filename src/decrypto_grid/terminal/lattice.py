"""The grid as text. It uses no colour, so it reads the same everywhere."""

from collections.abc import Iterator, Mapping
from itertools import pairwise

from decrypto_grid.rules.grid import LETTER_PLACES, LINES, POINT_PLACES, Place

_HALF_STEP = 4
_LEFTMOST = min(x for x, _ in POINT_PLACES.values())
STROKES = {"across": "─", "down-right": "\\", "down-left": "/"}


def draw_lattice(letters: Mapping[str, str], points: Mapping[int, str], ruled: bool = False) -> str:
    """Draw each letter's and each point's label at its place, and if `ruled` the 19 lines."""
    labels = {place: letters[letter] for letter, place in LETTER_PLACES.items()}
    labels |= {place: points[point] for point, place in POINT_PLACES.items()}
    cells = dict(_strokes()) if ruled else {}
    for place, label in labels.items():
        row, column = _cell(place)
        for offset, char in enumerate(f" {label} ", -1 - len(label) // 2):
            cells[row, column + offset] = char
    height, width = (max(axis) + 1 for axis in zip(*cells, strict=True))
    return "\n".join(
        "".join(cells.get((row, column), " ") for column in range(width)).rstrip()
        for row in range(height)
    )


def _cell(place: Place) -> tuple[int, int]:
    x, y = place
    return 2 * y, (x - _LEFTMOST) * _HALF_STEP + 2


def _strokes() -> Iterator[tuple[tuple[int, int], str]]:
    for line in LINES:
        start, end = (POINT_PLACES[point] for point in line.ends)
        stops = map(_cell, [start, *(LETTER_PLACES[letter] for letter in line.letters), end])
        for (top, left), (bottom, right) in pairwise(stops):
            columns = range(left, right) if top == bottom else [(left + right) // 2]
            for column in columns:
                yield ((top + bottom) // 2, column), STROKES[line.direction]
