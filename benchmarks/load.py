"""Many games at once, on loopback: how soon a move is seen, and how many can be taken."""

import asyncio
import json
import sys
import time
from collections.abc import Awaitable, Callable, Iterator
from contextlib import ExitStack, closing, contextmanager
from dataclasses import dataclass, replace
from itertools import count, cycle
from math import inf
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory

from benchmarks.figure import Figure
from benchmarks.serving import megabytes
from benchmarks.wire import Wire
from decrypto_grid import Ask, Game
from decrypto_grid.adapters.sql.store import SqlStore
from decrypto_grid.app.setup import new_id
from decrypto_grid.app.stored import Seat, StoredGame
from decrypto_grid.app.tokens import hash_token
from decrypto_grid.rules.game import replay
from decrypto_grid.server.running import allow_many_streams
from tests.support import postgres
from tests.support.server import Server

GAMES = 1000
# Each game is this far on when the load begins.
OPENING = 10
MOVES_A_SECOND = 200
SECONDS = 20
# As the page sends them.
HEARTBEAT_SECONDS = 20
CONNECTIONS = 32
ROUNDS = 5
MOVES_A_ROUND = 3


class BareCommit(Server):
    command = (sys.executable, str(Path(__file__).with_name("bare_commit.py")))


@dataclass
class Duel:
    id: str
    number: int = OPENING

    def token(self, seat: int) -> str:
        return f"{self.id}-{seat}"

    async def move(self, wire: Wire) -> None:
        number, self.number = self.number, self.number + 1
        body = {"number": number, "ask": number // 2 + 1}
        await wire.post(f"/api/games/{self.id}/moves", body, self.token(number % 2))


@contextmanager
def serving(
    games: int, url: str | None = None, workers: int = 1, played: int = GAMES
) -> Iterator[tuple[Server, list[Duel]]]:
    """A server with that many stored games, and those of them to play on."""
    duels = [Duel(new_id()) for _ in range(games)]
    opening = [(number % 2, Ask(number // 2 + 1)) for number in range(OPENING)]
    game = StoredGame("", "friend", replay(Game(("banane", "décoder")), opening), ())
    with TemporaryDirectory() as folder:
        url = url or f"sqlite:///{folder}/games.sqlite3"
        with closing(SqlStore(url)) as store:
            for duel in duels:
                seats = tuple(Seat(token_hash=hash_token(duel.token(seat))) for seat in (0, 1))
                store.add(replace(game, id=duel.id, seats=seats), {})
        options = ("--database", url, "--workers", str(workers), "--rate-limit", "0")
        with Server(Path(folder), "serve", *options) as server:
            yield server, duels[:: games // played]


async def _at_a_steady_rate(
    url: str, a_second: float, request: Callable[[Wire, float], Awaitable[object]]
) -> None:
    """Each request is told when it was due, so a server that falls behind is charged for it."""
    wires: asyncio.Queue[Wire] = asyncio.Queue()
    for _ in range(CONNECTIONS):
        wires.put_nowait(await Wire.open(url))

    async def send(due: float) -> None:
        wire = await wires.get()
        await request(wire, due)
        wires.put_nowait(wire)

    began = time.perf_counter()
    async with asyncio.TaskGroup() as group:
        for number in range(int(a_second * SECONDS)):
            due = began + number / a_second
            await asyncio.sleep(due - time.perf_counter())
            group.create_task(send(due))
    while not wires.empty():
        wires.get_nowait().close()


async def _play_the_computer(url: str) -> None:
    """Keeps a worker thinking without a pause, until cancelled."""
    with closing(await Wire.open(url)) as wire:
        while True:
            new = {"mode": "computer", "level": "analyst", "secret": "chanterions"}
            seat = json.loads(await wire.post("/api/games", new))
            game, points = seat["game"], iter(range(1, 23))
            while game["status"] == "playing" and (point := next(points, None)):
                body = {"number": len(game["moves"]), "ask": point}
                reply = await wire.post(f"/api/games/{game['id']}/moves", body, seat["token"])
                game = json.loads(reply)


async def live(
    server: Server, duels: list[Duel], thinking: bool, rate: int = MOVES_A_SECOND
) -> tuple[float, float]:
    """The 99th percentile from a move to the opponent's event in ms, and the megabytes in use."""
    due_at: dict[tuple[str, int], float] = {}
    delays: list[float] = []
    players = [(duel, seat) for seat in (0, 1) for duel in duels]
    next_duel, next_player = cycle(duels), cycle(players)

    async def follow(duel: Duel, seat: int, opened: asyncio.Event) -> None:
        with closing(await Wire.open(server.url)) as wire:
            async for game in wire.events(f"/api/games/{duel.id}/events"):
                if opened.is_set() and game["turn"] == seat:
                    delays.append(time.perf_counter() - due_at[duel.id, len(game["moves"]) - 1])
                opened.set()

    async def move(wire: Wire, due: float) -> None:
        duel = next(next_duel)
        due_at[duel.id, duel.number] = due
        await duel.move(wire)

    async def beat(wire: Wire, _due: float) -> None:
        duel, seat = next(next_player)
        await wire.post(f"/api/games/{duel.id}/presence", {}, duel.token(seat))

    async with asyncio.timeout(10 * SECONDS), asyncio.TaskGroup() as group:
        background = [group.create_task(_play_the_computer(server.url))] if thinking else []
        for duel, seat in players:
            opened = asyncio.Event()
            background.append(group.create_task(follow(duel, seat, opened)))
            await opened.wait()
        await asyncio.gather(
            _at_a_steady_rate(server.url, rate, move),
            _at_a_steady_rate(server.url, len(players) / HEARTBEAT_SECONDS, beat),
        )
        # An event that never comes ends the run with a timeout.
        for _ in count():
            if len(delays) == len(due_at):
                break
            await asyncio.sleep(0.1)
        memory = megabytes(server)
        for task in background:
            task.cancel()
    return _99th(delays), memory


async def bare_live(server: Server, rate: int = MOVES_A_SECOND) -> float:
    """The 99th percentile from a move to its reply, at the same rate."""
    delays: list[float] = []

    async def move(wire: Wire, due: float) -> None:
        await Duel(new_id()).move(wire)
        delays.append(time.perf_counter() - due)

    await _at_a_steady_rate(server.url, rate, move)
    return _99th(delays)


def _99th(seconds: list[float]) -> float:
    return 1000 * quantiles(seconds, n=100)[-1]


async def _flat_out(server: Server, duels: list[Duel]) -> float:
    """Moves a second, when each connection sends its next as soon as it has a reply."""

    async def play(mine: list[Duel]) -> None:
        with closing(await Wire.open(server.url)) as wire:
            for duel in mine * MOVES_A_ROUND:
                await duel.move(wire)

    began = time.perf_counter()
    await asyncio.gather(*(play(duels[n::CONNECTIONS]) for n in range(CONNECTIONS)))
    return len(duels) * MOVES_A_ROUND / (time.perf_counter() - began)


def latency() -> Iterator[Figure]:
    with TemporaryDirectory() as folder, BareCommit(Path(folder)) as bare:
        baseline, bare_memory = asyncio.run(bare_live(bare)), megabytes(bare)

    def measure(name: str, thinking: bool, url: str | None = None) -> Iterator[Figure]:
        with serving(GAMES, url, 2 if url else 1) as (server, duels):
            delay, memory = asyncio.run(live(server, duels, thinking))
        yield Figure(f"move to event, {name}", "ms", delay, (0, 100), baseline, "bare reply")
        yield Figure(f"memory, {name}", "MB", memory, (0, 500), bare_memory, "bare route")

    yield from measure("SQLite", False)
    yield from measure("SQLite, the computer thinking", True)
    with postgres.Postgres(postgres.find() or sys.exit(postgres.MISSING)) as running:
        yield from measure("PostgreSQL, 2 processes", False, running.new_database())


def throughput() -> Iterator[Figure]:
    with ExitStack() as stack:
        bare = stack.enter_context(BareCommit(Path(stack.enter_context(TemporaryDirectory()))))
        runs = [
            (bare, [Duel(new_id()) for _ in range(GAMES)]),
            stack.enter_context(serving(GAMES)),
            stack.enter_context(serving(10 * GAMES)),
        ]
        # In turn, so that a busy moment on the machine slows all three.
        rounds = [[asyncio.run(_flat_out(*run)) for run in runs] for _ in range(ROUNDS)]
    least, ours, fuller = map(median, zip(*rounds, strict=True))
    yield Figure("moves taken", "a second", ours, (0.4 * least, inf), least, "bare route")
    yield Figure("with 10,000 games", "a second", fuller, (0.8 * ours, inf), ours, "with 1,000")


def figures() -> Iterator[Figure]:
    allow_many_streams()
    yield from throughput()
    yield from latency()
