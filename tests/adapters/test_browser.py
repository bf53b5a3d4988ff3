"""The engine as the device's worker calls it, but on this Python and with its games in memory."""

import json
from pathlib import Path

import pytest

from decrypto_grid.adapters.browser.engine import Engine
from decrypto_grid.adapters.browser.routes import ROUTES
from decrypto_grid.adapters.memory import MemoryDocuments
from decrypto_grid.server.application import create_api
from tests.support.every_route import SEED, ask_server, play
from tests.support.loop import run

KEPT = Path(__file__).parents[1] / "fixtures" / "device-games-1.json"
SOLO = {"mode": "solo"}


class Database(MemoryDocuments):
    error = None

    async def swap(self, changes):
        if self.error:
            raise self.error
        return await super().swap(json.loads(changes))


def ask_engine(database):
    engine = Engine(database, SEED)
    return lambda endpoint, **parts: json.loads(
        run(engine.answer(json.dumps({"endpoint": endpoint, **parts})))
    )


def test_it_answers_every_route_as_the_server_does():
    answers = play(ask_engine(Database()))
    assert {endpoint for endpoint, _ in answers} == set(ROUTES)
    assert answers == play(ask_server())


def test_it_lacks_only_what_needs_another_device():
    paths = create_api().openapi()["paths"]
    served = {f"{method.upper()} {path}" for path, item in paths.items() for method in item}
    theirs = (
        "/challenges",
        "/profile",
        "/rooms",
        "/events",
        "/presence",
        "/reactions",
        "/links",
        "/invite",
        "/record",
        "/healthz",
    )
    assert {each for each in served if not any(part in each for part in theirs)} == set(ROUTES)
    refusal = ask_engine(Database())("POST /api/challenges", body={})["refusal"]
    assert refusal["code"] == "needs_a_server"


@pytest.mark.parametrize(
    ("name", "code"),
    [("QuotaExceededError", "device_full"), ("SecurityError", "device_storage_blocked")],
)
def test_a_move_that_cannot_be_stored_is_not_played(name, code):
    ask = ask_engine(database := Database())
    seat = ask("POST /api/games", body=SOLO)["reply"]
    mine = {"id": seat["game"]["id"], "token": seat["token"]}
    database.error = type("JsException", (Exception,), {"name": name})()
    answer = ask("POST /api/games/{id}/moves", **mine, body={"number": 0, "ask": 1})
    assert answer["refusal"]["code"] == code
    assert ask("GET /api/games/{id}", **mine)["reply"] == seat["game"]


@pytest.mark.parametrize(
    ("harm", "code"),
    [(lambda text: text[:50], "damaged_game"), (lambda _: '{"format": 99}', "game_too_new")],
)
def test_a_game_that_cannot_be_read_spares_the_others(harm, code):
    ask = ask_engine(database := Database())
    seats = [ask("POST /api/games", body=SOLO)["reply"] for _ in range(2)]
    key = f"game {seats[0]['game']['id']}"
    database.texts[key] = harm(database.texts[key])
    lost, spared = (ask("GET /api/games/{id}", id=s["game"]["id"], token=s["token"]) for s in seats)
    assert (lost["refusal"]["code"], spared["reply"]) == (code, seats[1]["game"])


def test_games_stored_in_format_1_open_whole():
    kept = json.loads(KEPT.read_text(encoding="utf-8"))
    database = Database()
    database.texts = kept["documents"]
    ask = ask_engine(database)
    assert len(kept["replies"]) > 10
    for request, then in kept["replies"]:
        now = ask(**request)["reply"]
        # Later versions may add fields.
        assert ({name: now[name] for name in then} if isinstance(then, dict) else now) == then
