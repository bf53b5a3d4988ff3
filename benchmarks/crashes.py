"""Crashes in the midst of duels and rounds. The tests do a few."""

import sys
from collections.abc import Callable, Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.figure import Figure
from tests.support import postgres
from tests.support.crashes import play_through
from tests.support.server import Server

KILLS = 200
DATABASE_CRASHES = 20


def _measure(name: str, url: str | None, crash: Callable[[Server], object], times: int) -> Figure:
    options = ("--rate-limit", "0", *(("--database", url) if url else ()))
    with TemporaryDirectory() as folder, Server(Path(folder), "serve", *options) as server:
        damage = play_through(server.url, lambda: crash(server), times)
    baseline = f"requests cut off among {damage.acknowledged} moves and {damage.rounds} rounds"
    return Figure(
        name, "games or rooms spoilt", damage.spoilt, (0, 1), damage.interrupted, baseline
    )


def figures() -> Iterator[Figure]:
    yield _measure(f"server killed {KILLS} times, SQLite", None, Server.crash, KILLS)
    with postgres.Postgres(postgres.find() or sys.exit(postgres.MISSING)) as running:
        name = f"server killed {KILLS} times, PostgreSQL"
        yield _measure(name, running.new_database(), Server.crash, KILLS)
        name = f"PostgreSQL crashed {DATABASE_CRASHES} times"
        yield _measure(name, running.new_database(), lambda _: running.crash(), DATABASE_CRASHES)
