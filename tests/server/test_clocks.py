"""Timed games on both databases. On PostgreSQL each player has a server of their own."""

import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing

import pytest

from decrypto_grid import read_record
from decrypto_grid.adapters.sql import uptime
from decrypto_grid.adapters.sql.store import SqlStore
from decrypto_grid.adapters.sql.tables import games
from tests.support.client import Friends, client, events, refusal
from tests.support.server import Server
from tests.support.stored import execute
from tests.support.waiting import eventually


class Site:
    def __init__(self, stack, folder, database):
        options = ("serve", "--database", database, "--rate-limit", "0")
        count = 2 if database.startswith("postgres") else 1
        self.servers = [
            stack.enter_context(Server(folder / str(n), *options)) for n in range(count)
        ]
        self.http = [stack.enter_context(client(server)) for server in self.servers]
        self.store = stack.enter_context(closing(SqlStore(database)))

    def running_game(self, seconds=600, increment=0):
        """The host is to move."""
        clock = {"seconds": seconds, "increment": increment}
        friends = Friends(self.http[0], self.http[-1], clock=clock)
        for player in friends:
            friends.play(player, ask=1)
        return friends

    def let_pass(self, seconds):
        execute(self.store, f"UPDATE uptime SET seconds = seconds + {seconds}")


@pytest.fixture
def site(tmp_path, database):
    with ExitStack() as stack:
        yield (running := Site(stack, tmp_path, database))
    assert not any("Traceback" in server.log for server in running.servers)


def test_time_is_charged_and_running_out_ends_the_game_unasked(site):
    host, guest = friends = site.running_game(increment=10)
    assert guest.game["clock"] == {"seconds": 600, "increment": 10, "left": [600, 600]}
    site.let_pass(100)
    assert guest.refresh()["clock"]["left"] == [pytest.approx(497, abs=3), 600]
    kept, _ = friends.play(host, ask=2)["clock"]["left"]
    assert kept == pytest.approx(507, abs=3)

    with events(host.http, host.path) as next_event:
        next_event()
        site.let_pass(600)
        _, game = next_event()
    assert (game["ending"], game["winner"], game["clock"]["left"]) == ("time", 0, [kept, 0])
    assert execute(site.store, "SELECT ending, winner, deadline FROM games") == [("time", 0, None)]
    assert refusal(guest.send(ask=2)) == (409, "game_over")
    assert host.send(number=2, ask=2).status_code == 200
    assert read_record(host.get("/record").text).time_left(0) == kept


@pytest.mark.ci
def test_a_move_that_races_the_flag_has_one_outcome(site):
    races = [site.running_game() for _ in range(16)]
    running = games.update().where(games.c.deadline.is_not(None))
    execute(site.store, running.values(deadline=uptime.NOW + 0.5))

    def race(number):
        host, guest = races[number]
        time.sleep(0.35 + number * 0.015)
        with ThreadPoolExecutor(2) as both:
            move, _ = both.submit(host.send, propose="décoder"), both.submit(guest.get)
        return move.result().status_code

    with ThreadPoolExecutor(len(races)) as pool:
        statuses = list(pool.map(race, range(len(races))))
    for status, (host, guest) in zip(statuses, races, strict=True):
        for game in (host.refresh(), guest.refresh()):
            outcome = status, game["ending"], game["winner"], len(game["moves"])
            assert outcome in [(200, "word", 0, 3), (409, "time", 1, 2)]


@pytest.mark.ci
def test_a_killed_server_loses_no_move_and_charges_nobody_for_its_absence(site):
    host, _ = friends = site.running_game(seconds=10)
    played = friends.play(host, ask=2)
    for server in site.servers:
        server.kill()
    time.sleep(10)
    # One is enough to bring the clocks back.
    site.servers[0].__enter__()
    game = host.refresh()
    assert (game["status"], game["moves"]) == ("playing", played["moves"])
    assert game["clock"]["left"][0] == played["clock"]["left"][0]
    assert 5 <= game["clock"]["left"][1] <= 10

    site.let_pass(10)
    eventually(lambda: execute(site.store, "SELECT ending FROM games") == [("time",)])


@pytest.mark.ci
def test_nobody_is_charged_while_the_database_is_down(tmp_path, own_postgres):
    with (
        Server(tmp_path, "serve", "--database", own_postgres.new_database()) as server,
        client(server) as http,
    ):
        host, _ = friends = Friends(http, clock={"seconds": 10})
        for player in friends:
            friends.play(player, ask=1)
        own_postgres.stop()
        time.sleep(10)
        own_postgres.start()
        assert 5 <= host.play(ask=2)["clock"]["left"][0] <= 10
    assert "Traceback" not in server.log


@pytest.mark.parametrize(
    ("fields", "code"),
    [
        ({"clock": {"seconds": 9}}, "out_of_range"),
        ({"clock": {"seconds": 60, "increment": 61}}, "out_of_range"),
        ({"clock": {"increment": 5}}, "missing_field"),
        ({"clock": {"seconds": 60}, "mode": "device"}, "only_by_link"),
        ({"clock": {"seconds": 60}, "mode": "computer"}, "unknown_field"),
        ({"head_start": [0, 11]}, "out_of_range"),
        ({"head_start": [-1, 0]}, "out_of_range"),
        ({"head_start": [5]}, "invalid_field"),
    ],
)
def test_impossible_terms_are_refused(http, fields, code):
    body = {"mode": "friend", "secret": "banane", **fields}
    assert refusal(http.post("api/games", json=body)) == (422, code)
