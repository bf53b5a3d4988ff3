"""One player's requests, through every route that the device has, to compare with the server."""

import json
import re
from types import SimpleNamespace

import httpx

from decrypto_grid.adapters.memory import app_in_memory
from decrypto_grid.server.application import create_server
from tests.support.loop import run

SEED = 7
HEARD = {"length": 7, "points": {"14": 0, "1": 0, "15": 3, "6": 2, "11": 1, "19": 2, "18": 3}}


def ask_server(seed=SEED):
    """A function as `play` takes, over the server's own routes."""
    services = SimpleNamespace(app=app_in_memory(seed))
    transport = httpx.ASGITransport(create_server(services, 0, "127.0.0.1", None))
    http = httpx.AsyncClient(transport=transport, base_url="http://127.0.0.1")

    def ask(endpoint, id="", token=None, query=None, body=None):
        method, path = endpoint.replace("{id}", id).split()
        headers = {"Accept-Language": "fr, mul"}
        headers |= {"Authorization": f"Bearer {token}"} if token else {}
        reply = run(http.request(method, path, params=query, json=body, headers=headers))
        if reply.is_success:
            return {"reply": reply.json()}
        return {"refusal": {name: reply.json()[name] for name in ("code", "messages")}}

    return ask


def play(ask):
    """Each endpoint with its answer. IDs and tokens, which no seed decides, are left out."""
    log = []

    def call(endpoint, seat=None, **parts):
        if seat:
            parts |= {"id": seat["game"]["id"], "token": seat["token"]}
        answer = ask(endpoint, **parts)
        text = re.sub(r'"(device-)?[\w-]{22}"|"[\w-]{43}"', '"ID"', json.dumps(answer))
        log.append((endpoint, json.loads(re.sub(r'(?<="seconds_left": )[\d.]+', "0", text))))
        return answer.get("reply")

    for level, lang, secret in (
        ("recruit", "fr", "brevets"),
        ("agent", "en", "garden"),
        ("analyst", "fr", "Élèves"),
        ("master", "fr", "jardin"),
    ):
        _against_the_computer(call, {"level": level, "lang": lang, "secret": secret})
    _on_one_device(call)
    _alone(call)
    _learning(call)
    return log


def _against_the_computer(call, choices):
    seat = call("POST /api/games", body={"mode": "computer", **choices})
    game, marks = seat["game"], {"letters": {"Z": 0}, "totals": {}, "hypothesis": None}
    call("PUT /api/games/{id}/marks", seat, body={"version": 0, "marks": marks})
    call("PUT /api/games/{id}/marks", seat, body={"version": 0, "marks": marks})
    for point in (18, 3, 13, 8, 22, 1, 15, 6):
        if not game["ending"]:
            move = {"number": len(game["moves"]), "ask": point}
            game = call("POST /api/games/{id}/moves", seat, body=move)
            wish = "word" if point == 6 else "reasoning"
            call("POST /api/games/{id}/hints", seat, body={"wish": wish, "marks": marks})
    call("POST /api/games/{id}/moves", seat, body={"resign": True})
    for part in ("", "/marks", "/thoughts"):
        call(f"GET /api/games/{{id}}{part}", seat)
    record = call("GET /api/games/{id}/review", seat)["record"]
    if choices["level"] == "master":
        call("POST /api/review", body={"record": record})
        call("POST /api/review/comparison", body={"record": record})


def _on_one_device(call):
    choices = {"mode": "device", "secret": "banane", "name": " Zoé ", "hints": [True, False]}
    choices["head_start"] = [0, 3]
    zoe = call("POST /api/games", body={**choices, "first": "me", "key": "k" * 22})
    guest = {"invite": zoe["invite"], "secret": "décoder"}
    leo = call("POST /api/games/{id}/join", id=zoe["game"]["id"], body=guest)
    call("POST /api/games/{id}/hints", leo, body={"wish": "look"})
    for seat, word in ((leo, "banane"), (zoe, "zzzzzzz"), (zoe, "Décoder")):
        call("POST /api/games/{id}/moves", seat, body={"number": 0, "propose": word})
    word = {"secret": "maison"}
    call("POST /api/games/{id}/cancel", call("POST /api/games/{id}/rematch", leo, body=word))
    for seat in (leo, zoe):
        call("POST /api/games/{id}/rematch", seat, body=word)
    call("GET /api/games/{id}/rematch", leo)
    call("GET /api/games/{id}", zoe)


def _alone(call):
    call("GET /api/calendar", query={"zone": "Europe/Paris"})
    call("GET /api/calendar", query={"zone": "Nowhere/Land"})
    day = {"mode": "daily", "date": "2026-12-01", "zone": "America/Montreal", "opening": True}
    for choices in (day, {"mode": "solo", "difficulty": "hard", "length": 9}):
        seat = call("POST /api/games", body=choices)
        call("POST /api/games/{id}/moves", seat, body={"resign": True})
    call("GET /api/suggestion", query={"lang": "en"})
    call("POST /api/rating", body={"word": "décoder"})
    call("POST /api/review", body={"record": "Decrypto 1\nnonsense"})
    call("POST /api/hints", body={**HEARD, "wish": "tokens"})
    call("POST /api/exposure", body=HEARD)
    held = {"word": "decoder", "given": [14], "moves": [{"ask": 1}]}
    for point in (14, 15):
        call("POST /api/hunts", body={**held, "move": {"ask": point}})
    call("GET /api/puzzles/daily", query={"date": "2026-12-02", "lang": "en"})
    call("POST /api/companion/words", body=HEARD)
    call("POST /api/companion/deductions", body=HEARD)
    puzzle = {"id": call("POST /api/puzzles/new", body={"grade": "medium"})["id"]}
    call("POST /api/puzzles/open", body=puzzle)
    word = call("POST /api/puzzles/solution", body=puzzle)["word"]
    call("POST /api/puzzles/proposal", body={**puzzle, "word": word})


def _learning(call):
    call("GET /api/campaign")
    for name in ("nowhere", "no-zero"):
        call("POST /api/campaign/open", body={"dossier": name, "lang": "en"})
    call("POST /api/campaign/duels", body={"chapter": "chains", "secret": "banane"})
    call("POST /api/exercises/new", body={"skill": "carry"})
    exercise = call("POST /api/campaign/open", body={"dossier": "twins"})["exercise"]
    call("POST /api/exercises/questions", body={"exercise": exercise, "move": {"letter": "Z"}})
    asked = {"exercise": exercise, "moves": [{"letter": "J"}]}
    call("POST /api/exercises/hints", body={**asked, "wish": "tokens"})
