"""All that a player knows is sums. Lines add up to a point's answer, letters to a line's total,
and a direction's lines, like all the letters, to the word's length.

Each quantity has a name: "E" for a letter, "EKRX" for a line, "14" for a point.
"""

from dataclasses import dataclass
from typing import Literal

from decrypto_grid.rules.grid import LETTERS, LINES, POINTS, lines_of


@dataclass(frozen=True, eq=False)
class Sum:
    kind: Literal["point", "line", "direction", "word"]
    name: str
    parts: tuple[str, ...]


def _direction(name: str) -> Sum:
    return Sum("direction", name, tuple(line.letters for line in LINES if line.direction == name))


POINT_SUMS = {
    point: Sum("point", str(point), tuple(line.letters for line in lines_of(point)))
    for point in POINTS
}
LINE_SUMS = {line.letters: Sum("line", line.letters, tuple(line.letters)) for line in LINES}
LENGTH_SUMS = (
    Sum("word", "word", tuple(LETTERS)),
    *map(_direction, dict.fromkeys(line.direction for line in LINES)),
)


def is_letter(name: str) -> bool:
    return len(name) == 1 and name.isalpha()
