"""Exactly which counts are possible, and which answers conflict. No hint relies on this.

The answers make a small integer program, and HiGHS solves one in under a millisecond where
backtracking can take seconds.
"""

from collections.abc import Mapping, Sequence

import highspy

from decrypto_grid.rules.grid import LETTERS, letters_of
from decrypto_grid.rules.hunt import Hunt
from decrypto_grid.rules.word import MOST_REPEATS

ALWAYS_EXACT_UP_TO = 12
# For a longer word each search is bounded: by work, so that no result depends on the clock.
_MOST_NODES = 200


class _Search:
    """Finds sets of letters that fit a hunt."""

    def __init__(self, hunt: Hunt) -> None:
        self.gave_up = False
        self._solver = solver = highspy.Highs()  # type: ignore[no-untyped-call]
        solver.setOptionValue("output_flag", False)
        solver.setOptionValue("threads", 1)
        # It costs more than it saves on a problem this small.
        solver.setOptionValue("mip_heuristic_run_feasibility_jump", False)
        if hunt.length > ALWAYS_EXACT_UP_TO:
            solver.setOptionValue("mip_max_nodes", _MOST_NODES)
        for _ in LETTERS:
            solver.addIntegral(0, MOST_REPEATS)
        self._require(LETTERS, hunt.length, hunt.length)
        for point, answer in hunt.points.items():
            self._require(letters_of(point), answer, answer)
        for letter, present in hunt.letters.items():
            self._require(letter, present, present * MOST_REPEATS)

    def _require(self, letters: str, least: int, most: int) -> None:
        columns = [LETTERS.index(letter) for letter in letters]
        self._solver.addRow(least, most, len(columns), columns, [1.0] * len(columns))

    def run(self) -> dict[str, int] | None:
        """A set that fits; an empty one if the search gave up; None if there is none."""
        self._solver.run()
        status = self._solver.getModelStatus()
        if status == highspy.HighsModelStatus.kOptimal:
            return dict(zip(LETTERS, map(round, self._solver.getSolution().col_value), strict=True))
        if status == highspy.HighsModelStatus.kInfeasible:
            return None
        self.gave_up = True
        return {}

    def run_with(self, letter: str, count: int) -> dict[str, int] | None:
        self._solver.changeColBounds(LETTERS.index(letter), count, count)
        found = self.run()
        self._solver.changeColBounds(LETTERS.index(letter), 0, MOST_REPEATS)
        return found


def exhaust(hunt: Hunt, counts: Mapping[str, Sequence[int]]) -> tuple[dict[str, list[int]], bool]:
    """Those of the counts that some fitting set of letters has, and whether that is exact."""
    search = _Search(hunt)
    possible: set[tuple[str, int]] = set()
    for letter in LETTERS:
        for count in counts[letter]:
            # Each set found vouches for 26 counts at once.
            if (letter, count) not in possible:
                found = search.run_with(letter, count)
                if found is not None:
                    possible |= {(letter, count), *found.items()}
    left = {each: [n for n in counts[each] if (each, n) in possible] for each in LETTERS}
    return left, not search.gave_up


def find_conflict(hunt: Hunt) -> Hunt | None:
    """Answers that cannot all be true, with none to spare; None if the hunt has no such answers."""
    if _Search(hunt).run() is not None:
        return None
    for spare in (*hunt.letters, *hunt.points):
        fewer = Hunt(
            hunt.length,
            {point: answer for point, answer in hunt.points.items() if point != spare},
            {letter: answer for letter, answer in hunt.letters.items() if letter != spare},
        )
        if _Search(fewer).run() is None:
            hunt = fewer
    return hunt
