import secrets
import sqlite3
from contextlib import closing

from tests.support.client import Player, refusal


def dump(server):
    with closing(sqlite3.connect(server.database)) as db:
        return "\n".join(db.iterdump())


def test_no_reply_holds_the_other_secret_or_the_seed(server, http):
    heard = []
    http.event_hooks["response"] = [lambda reply: heard.append(f"{reply.headers} {reply.read()}")]
    me = Player(http, length=12)
    me.ask_every_point()
    me.play(letter="E")
    me.send(propose="chat")
    for route in ("", "/marks", "/record"):
        me.get(route)
    with closing(sqlite3.connect(server.database)) as db:
        query = "SELECT secret, spelling, seed FROM seats JOIN games ON id = game_id WHERE id = ?"
        _, hidden = db.execute(f"{query} ORDER BY seat", [me.id])
    everything = " ".join(heard)
    assert "BREVETS" in everything
    for value in hidden:
        assert repr(str(value).encode())[2:-1] not in everything


def test_a_spectator_sees_no_secret_until_the_end(server, http):
    me = Player(http)
    seen = http.get(me.path).json()
    assert (seen["seat"], seen["secrets"], seen["spellings"]) == (None, [None] * 2, [None] * 2)
    me.play(resign=True)
    assert http.get(me.path).json()["secrets"] == ["BREVETS", server.hidden_word(me.id)]


def test_a_spectator_can_neither_move_nor_read_marks(http):
    me = Player(http)
    resign = http.post(f"{me.path}/moves", json={"resign": True})
    assert refusal(resign) == refusal(http.get(f"{me.path}/marks")) == (401, "token_needed")


def test_a_lone_hunt_has_no_spectators(http):
    me = Player(http, "solo")
    me.play(resign=True)
    for route in ("", "/events", "/record"):
        assert refusal(http.get(me.path + route)) == (401, "token_needed")


def test_a_wrong_token_gets_401(http):
    me, other = Player(http), Player(http)
    for header in (other.headers["Authorization"], "Bearer", f"Basic {me.token}"):
        assert refusal(http.get(me.path, headers={"Authorization": header})) == (401, "wrong_token")


def test_tokens_and_keys_are_stored_hashed_and_nothing_is_logged(server, http):
    key = secrets.token_urlsafe()
    me = Player(http, key=key)
    me.play(ask=1)
    me.send(propose="brevets!")
    stored = dump(server)
    assert me.id in stored
    for private in (key, me.token):
        assert private not in stored
    for private in (key, me.token, "brevets", server.hidden_word(me.id)):
        assert private.lower() not in server.log.lower()
