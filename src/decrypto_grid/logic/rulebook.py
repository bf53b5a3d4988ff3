"""The reasoning that the rulebook teaches: carry totals from line to line, then place tokens."""

from collections.abc import Mapping, MutableMapping, Sequence
from typing import TypeVar

from decrypto_grid.rules.grid import LINES, Line, lines_of
from decrypto_grid.rules.hunt import Hunt

Part = TypeVar("Part", str, Line)


def place_tokens(hunt: Hunt) -> dict[str, int]:
    """The count of each letter that the rulebook's techniques make certain; 0 is a red token."""
    counts = {letter: 0 for letter, present in hunt.letters.items() if not present}
    totals: dict[Line, int] = {}
    known = -1
    while known < (known := len(counts) + len(totals)):
        for point, answer in hunt.points.items():
            _share_out(answer, lines_of(point), totals)
        for line in LINES:
            if line in totals:
                _share_out(totals[line], line.letters, counts)
            elif not _open(line.letters, counts):
                totals[line] = sum(counts[letter] for letter in line.letters)
    return counts


def _share_out(total: int, parts: Sequence[Part], known: MutableMapping[Part, int]) -> None:
    """An answer splits between lines as a line's total does between letters.

    When the known parts use the total up, the others are empty; the last one takes what is left.
    """
    unknown = _open(parts, known)
    left = total - sum(known.get(part, 0) for part in parts)
    if left == 0 or len(unknown) == 1:
        known.update(dict.fromkeys(unknown, left))


def _open(parts: Sequence[Part], known: Mapping[Part, int]) -> list[Part]:
    return [part for part in parts if part not in known]
