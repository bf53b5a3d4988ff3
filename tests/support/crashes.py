"""Plays duels and rounds at once while something is made to crash, and counts the damage."""

import threading
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from dataclasses import dataclass
from itertools import count, product
from random import Random
from secrets import token_urlsafe
from typing import Any

import httpx

from decrypto_grid import POINTS

_DUELS_AT_ONCE = 4
_ROOMS_AT_ONCE = 2
Json = dict[str, Any]


@dataclass
class Damage:
    acknowledged: int = 0
    rounds: int = 0
    # Requests that a crash cut off or turned away, and that were sent again.
    interrupted: int = 0
    # Games whose moves are not exactly those acknowledged, once each and in order; and rooms
    # whose players, rounds or points are not.
    spoilt: int = 0


def play_through(url: str, crash: Callable[[], object], times: int) -> Damage:
    """`crash` breaks something, and returns once it has been started again."""
    done, damage, chance = threading.Event(), Damage(), Random(0)
    tables = [kind(url) for kind in [_Table] * _DUELS_AT_ONCE + [_Room] * _ROOMS_AT_ONCE]
    with ThreadPoolExecutor(len(tables)) as pool:
        playing = [pool.submit(table.play_until, done) for table in tables]
        try:
            for _ in range(times):
                _wait_for_moves(tables, chance.randrange(20, 60))
                crash()
            _wait_for_moves(tables, 20)
        finally:
            done.set()
        for table, played in zip(tables, playing, strict=True):
            played.result()
            damage.acknowledged += table.acknowledged
            damage.rounds += table.rounds
            damage.interrupted += table.interrupted
            damage.spoilt += table.spoilt()
    return damage


def _wait_for_moves(tables: list["_Table"], more: int) -> None:
    wanted, deadline = sum(table.acknowledged for table in tables) + more, time.monotonic() + 60
    while sum(table.acknowledged for table in tables) < wanted:
        if time.monotonic() > deadline:
            raise TimeoutError("The games have stopped")
        time.sleep(0.002)


class _Table:
    """Two players who, like the page, send each request again until it is answered."""

    def __init__(self, url: str) -> None:
        self._http = httpx.Client(base_url=f"{url}api/", timeout=30, trust_env=False)
        self._sent: dict[str, list[tuple[int, int]]] = {}
        self.acknowledged = self.interrupted = self.rounds = 0

    def play_until(self, done: threading.Event) -> None:
        while not done.is_set():
            word = {"secret": "banane"}
            new = {"mode": "friend", "first": "me", "key": token_urlsafe()}
            host = self._post("games", word | new)
            path = f"games/{host['game']['id']}"
            guest = self._post(
                f"{path}/join", word | {"invite": host["invite"], "key": token_urlsafe()}
            )
            sent = self._sent[path] = []
            for number, (point, player) in zip(count(), product(POINTS, (host, guest))):
                if done.is_set():
                    return
                self._post(f"{path}/moves", {"number": number, "ask": point}, player["token"])
                sent.append((player["game"]["seat"], point))
                self.acknowledged += 1

    def spoilt(self) -> int:
        with closing(self._http) as http:
            stored = {path: http.get(path).json().get("moves") for path in self._sent}
        return sum(
            moves is None or [(move["seat"], move["ask"]) for move in moves] != self._sent[path]
            for path, moves in stored.items()
        )

    def _post(self, path: str, body: Json, token: str | None = None) -> Json:
        headers = {"Authorization": f"Bearer {token}"} if token else {}
        deadline = time.monotonic() + 60
        for attempt in count():
            try:
                reply = self._http.post(path, json=body, headers=headers)
                if reply.status_code != 503:
                    break
            except httpx.TransportError:
                pass
            if time.monotonic() > deadline:
                raise TimeoutError("The server did not come back")
            self.interrupted += attempt == 0
            time.sleep(0.05)
        answer: Json = reply.raise_for_status().json()
        return answer


class _Room(_Table):
    """A host whose room gains a player at each round. All but the last of them find the word."""

    def __init__(self, url: str) -> None:
        super().__init__(url)
        # By path and token: the fields that its reply must have in the end.
        self._expected: dict[tuple[str, str], Json] = {}

    def play_until(self, done: threading.Event) -> None:
        while not done.is_set():
            host = self._post("rooms", {"key": token_urlsafe()})
            path, token = f"rooms/{host['room']['code']}", host["token"]
            players: dict[str, str] = {}
            points: dict[str, int] = {}
            for number, name in enumerate(("Ana", "Bob", "Cléo", "Dan"), 1):
                joined = self._post(f"{path}/players", {"name": name, "key": token_urlsafe()})
                players[name], points[name] = joined["token"], 0
                new = {"seconds": 3600, "secret": "banane", "key": token_urlsafe()}
                self._post(f"{path}/rounds", new, token)
                for each, theirs in players.items():
                    points[each] += self._hunt(path, theirs, finds=each != name)
                self._post(f"{path}/close", {"number": number}, token)
                self.rounds += 1
                self._expected[path, token] = {"round": number, "standings": list(points.items())}
                if done.is_set():
                    return

    def _hunt(self, path: str, token: str, finds: bool) -> int:
        """Gives its points."""
        seat = self._post(f"{path}/hunts", {}, token)
        game = f"games/{seat['game']['id']}"
        moves: list[Json] = [{"ask": 1}, {"ask": 2}, {"propose": "BANANE"} if finds else {"ask": 3}]
        for number, move in enumerate(moves):
            self._post(f"{game}/moves", {"number": number, **move}, seat["token"])
            self.acknowledged += 1
        self._expected[game, seat["token"]] = {"moves": moves, "status": "finished"}
        return 27 * finds

    def spoilt(self) -> int:
        with closing(self._http):
            return sum(self._read(*key) != fields for key, fields in self._expected.items())

    def _read(self, path: str, token: str) -> Json:
        reply = self._http.get(path, headers={"Authorization": f"Bearer {token}"}).json()
        if "standings" in reply:
            standings = [(each["name"], each["points"]) for each in reply["standings"]]
            return {"round": reply["round"]["number"], "standings": standings}
        kinds = ("ask", "propose")
        moves = [{k: move[k] for k in kinds if k in move} for move in reply.get("moves", [])]
        return {"moves": moves, "status": reply.get("status")}
