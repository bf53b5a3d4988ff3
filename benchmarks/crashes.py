"""Twenty crashes of each kind in the midst of moves. The tests do a few."""

import sys
from collections.abc import Callable, Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.figure import Figure
from tests.support import postgres
from tests.support.crashes import play_through
from tests.support.server import Server

CRASHES = 20


def _measure(name: str, url: str | None, crash: Callable[[Server], object]) -> Figure:
    options = ("--rate-limit", "0", *(("--database", url) if url else ()))
    with TemporaryDirectory() as folder, Server(Path(folder), "serve", *options) as server:
        damage = play_through(server.url, lambda: crash(server), CRASHES)
    baseline = f"requests cut off among {damage.acknowledged} moves"
    return Figure(name, "games spoilt", damage.spoilt, (0, 1), damage.interrupted, baseline)


def figures() -> Iterator[Figure]:
    yield _measure("server killed, SQLite", None, Server.crash)
    with postgres.Postgres(postgres.find() or sys.exit(postgres.MISSING)) as running:
        yield _measure("server killed, PostgreSQL", running.new_database(), Server.crash)
        yield _measure("PostgreSQL crashed", running.new_database(), lambda _: running.crash())
