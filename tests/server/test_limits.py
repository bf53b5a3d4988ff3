"""What keeps one client from slowing everybody else."""

import json
import socket
from contextlib import ExitStack
from select import select

import httpx

from decrypto_grid.adapters.watchers import MOST_WATCHERS
from decrypto_grid.adapters.workers import MOST_WAITING
from decrypto_grid.app.context import Priority
from decrypto_grid.server.guards import HeartbeatLimit
from decrypto_grid.server.protocol import LARGEST_HEAD
from tests.support.client import Friends, client, refusal
from tests.support.waiting import eventually


def send(server, stack, line, body=""):
    """A request whose reply nobody waits for."""
    raw = stack.enter_context(socket.create_connection(("127.0.0.1", server.port), timeout=30))
    head = f"{line} HTTP/1.1\r\nHost: a\r\nContent-Type: application/json\r\n"
    raw.sendall(f"{head}Content-Length: {len(body)}\r\n\r\n{body}".encode())
    return raw


def test_headers_that_never_end_are_refused(server):
    with socket.create_connection(("127.0.0.1", server.port), timeout=30) as raw:
        raw.sendall(b"GET / HTTP/1.1\r\nCookie: ".ljust(LARGEST_HEAD + 1, b"a"))
        assert b" 400 " in raw.recv(20)


def test_a_game_has_a_limit_of_streams_and_other_games_keep_theirs(server, http):
    crowded, other = Friends(http).host, Friends(http).host

    def status(player):
        with http.stream("GET", f"{player.path}/events") as stream:
            return stream.status_code

    with ExitStack() as stack:
        for _ in range(MOST_WATCHERS):
            assert b" 200 " in send(server, stack, f"GET /{crowded.path}/events").recv(20)
        assert refusal(http.get(f"{crowded.path}/events")) == (429, "too_many_streams")
        assert status(other) == 200
        crowded.play(ask=1)
    eventually(lambda: status(crowded) == 200)


def test_heartbeats_in_a_loop_are_refused_and_the_opponent_s_are_not(http):
    host, guest = Friends(http)
    # The count may start again once on the way.
    replies = [host.post("/presence") for _ in range(2 * HeartbeatLimit.MOST + 1)]
    assert {reply.status_code for reply in replies[: HeartbeatLimit.MOST]} == {204}
    assert refusal(next(reply for reply in replies if reply.is_error)) == (
        429,
        "too_many_heartbeats",
    )
    assert guest.post("/presence").status_code == 204


def test_reviews_past_the_queue_are_refused_and_those_of_a_client_that_left_are_dropped(own_server):
    body = {"record": "Decrypto 1\nB hides DECODER"}

    def review():
        try:
            return http.post("api/review", json=body, timeout=0.5).status_code
        except httpx.ReadTimeout:
            return "queued"

    with client(own_server) as http:
        http.post("api/review", json=body).raise_for_status()
        [worker] = own_server.spawned()
        worker.suspend()
        try:
            with ExitStack() as stack:
                # One has begun, the queue is full, and one is too many.
                asked = range(MOST_WAITING[Priority.LONG] + 2)
                sent = [
                    send(own_server, stack, "POST /api/review", json.dumps(body)) for _ in asked
                ]
                [refused], _, _ = select(sent, [], [], 30)
                assert b" 429 " in refused.recv(20)
                assert refusal(http.post("api/review", json=body)) == (429, "server_busy")
            # No review has ended, and yet there is room again.
            eventually(lambda: review() == "queued")
        finally:
            worker.resume()
        assert http.post("api/review", json=body).status_code == 200
    assert "Traceback" not in own_server.log
