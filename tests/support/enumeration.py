"""The slow, obvious solver that the engine is checked against. It shares no code with it."""

from functools import cache

from decrypto_grid import Hunt
from decrypto_grid.rules.grid import LETTERS, letters_of


def possible_counts(hunt: Hunt) -> dict[str, list[int]] | None:
    """Each letter's counts over all the sets that fit, or None if none does.

    It tries 0 to 3 of each letter in turn, taking them off the length and the answers.
    """
    groups = [LETTERS, *map(letters_of, hunt.points)]
    # Letters in the order of their points, so that each answer is checked as early as can be.
    order = list(dict.fromkeys("".join(groups[1:]) + LETTERS))
    ends = [max(map(order.index, group)) for group in groups]
    found: dict[str, set[int]] = {letter: set() for letter in LETTERS}

    @cache
    def fits(place: int, left: tuple[int, ...]) -> bool:
        if any(n < 0 or (n > 0 and end < place) for n, end in zip(left, ends, strict=True)):
            return False
        if place == len(order):
            return True
        letter = order[place]
        counts = [
            count
            for count in range(4)
            if hunt.letters.get(letter, count > 0) == (count > 0)
            and fits(
                place + 1,
                tuple(n - count * (letter in g) for n, g in zip(left, groups, strict=True)),
            )
        ]
        found[letter].update(counts)
        return bool(counts)

    if not fits(0, (hunt.length, *hunt.points.values())):
        return None
    return {letter: sorted(counts) for letter, counts in found.items()}


def only_letters(hunt: Hunt) -> str | None:
    """The one set of letters that fits, in alphabetical order; None if none or several do."""
    counts = possible_counts(hunt)
    if counts is None or any(len(each) > 1 for each in counts.values()):
        return None
    return "".join(letter * count for letter, [count] in counts.items())
