"""Whether an opening rewards choosing, and how long a practice position takes to make."""

from collections.abc import Iterator
from datetime import timedelta
from math import inf
from random import Random
from statistics import mean

from benchmarks.figure import Figure
from decrypto_grid import POINTS
from decrypto_grid.puzzles.openings import AGENT, BY_ROTE, Hunts
from decrypto_grid.puzzles.schedule import FIRST_DAY, daily, opening
from decrypto_grid.rules.word import LANGS, Lang

YEAR = [FIRST_DAY + timedelta(n) for n in range(365)]
# Not one of the seeds that the openings were chosen with.
SEED = 1000


def _openings(lang: Lang) -> Iterator[Figure]:
    def turns(given: list[tuple[int, ...]]) -> tuple[float, float]:
        hunts = [Hunts(lang, daily(lang, d).word, g) for d, g in zip(YEAR, given, strict=True)]
        agent, rote = (mean(each.turns(mind, SEED) for each in hunts) for mind in (AGENT, BY_ROTE))
        return agent, 100 * (rote / agent - 1)

    chance, scheduled = Random(0), [opening(lang, day).points for day in YEAR]
    agent, more = turns(scheduled)
    _, more_at_random = turns([tuple(chance.sample(POINTS, len(each))) for each in scheduled])
    name = f"the agent, over a year of openings ({lang})"
    plain = mean(daily(lang, day).par for day in YEAR)
    yield Figure(name, "turns", agent, (5, 9), plain, "par with no opening")
    name = f"a fixed order, beyond the agent ({lang})"
    yield Figure(name, "%", more, (20, inf), more_at_random, "with as many answers at random")


def figures() -> Iterator[Figure]:
    for lang in LANGS:
        yield from _openings(lang)
