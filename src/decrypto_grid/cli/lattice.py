"""The grid as text. It uses no colour, so it reads the same everywhere."""

from collections.abc import Mapping

from decrypto_grid.rules.grid import LETTER_PLACES, POINT_PLACES

_HALF_STEP = 4


def draw_lattice(letters: Mapping[str, str], points: Mapping[int, str]) -> str:
    """Draw each letter's and each point's label at its place."""
    labels = {place: letters[letter] for letter, place in LETTER_PLACES.items()}
    labels |= {place: points[point] for point, place in POINT_PLACES.items()}
    leftmost = min(x for x, _ in labels)
    rows: dict[int, str] = {}
    for (x, y), label in sorted(labels.items()):
        start = (x - leftmost) * _HALF_STEP + 2 - len(label) // 2
        rows[y] = rows.get(y, "").ljust(start) + label
    return "\n\n".join(row for _, row in sorted(rows.items()))
