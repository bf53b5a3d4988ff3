"""The opening book: expected turns where too many words fit to look ahead during a game.

An entry is filed under the fingerprint of its words and their weights. So once a word list has
changed, an entry that it affects is no longer found, and can never mislead.
"""

import gzip
from collections.abc import Mapping
from functools import cache
from pathlib import Path

from decrypto_grid.rules.moves import Move, Propose
from decrypto_grid.strategy.pool import POINT_QUESTIONS, Pool

PATH = Path(__file__).with_name("book.tsv.gz")


def look_up(pool: Pool) -> dict[Move, float] | None:
    if entry := entries().get(pool.fingerprint):
        cells = zip(_columns(pool), entry.split("\t"), strict=True)
        return {move: int(cell) / 1000 for move, cell in cells if cell}
    return None


def entry_for(pool: Pool, turns: Mapping[Move, float]) -> str:
    """In thousandths of a turn. A point that tells nothing is left blank."""
    return "\t".join(f"{1000 * turns[m]:.0f}" if m in turns else "" for m in _columns(pool))


@cache
def entries() -> dict[str, str]:
    lines = gzip.decompress(PATH.read_bytes()).decode().splitlines() if PATH.exists() else []
    return dict(line.split("\t", 1) for line in lines)


def write(book: Mapping[str, str], path: Path = PATH) -> None:
    lines = "".join(f"{fingerprint}\t{entry}\n" for fingerprint, entry in sorted(book.items()))
    path.write_bytes(gzip.compress(lines.encode(), mtime=0))


def _columns(pool: Pool) -> list[Move]:
    return [Propose(pool.likeliest), *POINT_QUESTIONS]
