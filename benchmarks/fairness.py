"""Whether one client's reviews hold up the computer's replies to everybody else."""

import asyncio
import json
import time
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path
from statistics import quantiles
from tempfile import TemporaryDirectory

from benchmarks.figure import Figure
from benchmarks.review import guessing_games
from benchmarks.wire import Wire
from decrypto_grid import POINTS, write_record
from tests.support.server import Server

MOVES = 600
PAUSE_SECONDS = 0.02
REVIEWS_AT_ONCE = 10
# The recruit neither finds BREVETS nor offers the exchange that soon.
_QUESTIONS = 20


async def _ask_for_reviews(url: str, records: list[str], done: list[str]) -> None:
    """The next as soon as one is answered, until cancelled."""
    with closing(await Wire.open(url)) as wire:
        while True:
            for record in records:
                await wire.post("/api/review/comparison", {"record": record})
                done.append(record)


async def _replies(url: str, moves: int) -> list[float]:
    """The seconds from each move to the recruit's reply."""
    seconds: list[float] = []
    with closing(await Wire.open(url)) as wire:
        while len(seconds) < moves:
            new = {"mode": "computer", "secret": "brevets", "first": "me"}
            seat = json.loads(await wire.post("/api/games", new))
            for point in POINTS[:_QUESTIONS]:
                body, began = {"number": 2 * (point - 1), "ask": point}, time.perf_counter()
                await wire.post(f"/api/games/{seat['game']['id']}/moves", body, seat["token"])
                seconds.append(time.perf_counter() - began)
                await asyncio.sleep(PAUSE_SECONDS)
    return seconds


async def _99th(url: str, records: list[str]) -> float:
    done: list[str] = []
    async with asyncio.timeout(300), asyncio.TaskGroup() as group:
        turns = [records[n:] + records[:n] for n in range(REVIEWS_AT_ONCE)] if records else []
        reviews = [group.create_task(_ask_for_reviews(url, each, done)) for each in turns]
        seconds = await _replies(url, MOVES)
        for task in reviews:
            task.cancel()
    assert done or not records, "No review was answered."
    return 1000 * quantiles(seconds, n=100)[-1]


def figures() -> Iterator[Figure]:
    records = list(map(write_record, guessing_games()))
    with TemporaryDirectory() as folder, Server(Path(folder), "serve") as server:
        quiet, busy = (asyncio.run(_99th(server.url, asked)) for asked in ([], records))
    yield Figure("recruit's reply amid reviews", "ms", busy, (0, 250), quiet, "with no review")
