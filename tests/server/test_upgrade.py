"""What released versions stored, and what they said of it."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from decrypto_grid import Ask, Resign, read_record
from tests.support.client import Friends, Player, client
from tests.support.server import Server

FIXTURES = Path(__file__).parents[1] / "fixtures"


def as_far_as(then, now):
    """Today's reply, less the fields that have been added since."""
    if isinstance(then, dict):
        return {name: as_far_as(then[name], now[name]) for name in then}
    if isinstance(then, list):
        return [as_far_as(*pair) for pair in zip(then, now, strict=True)]
    return now


@pytest.mark.parametrize(("revision", "level"), [("0001", "agent"), ("0003", "master")])
def test_a_released_database_opens_whole(tmp_path, revision, level):
    server = Server(tmp_path, "serve")
    with closing(sqlite3.connect(server.database)) as db:
        db.executescript((FIXTURES / f"database-{revision}.sql").read_text("utf-8"))
    lines = (FIXTURES / f"database-{revision}.jsonl").read_text("utf-8").splitlines()
    readings = [json.loads(line) for line in lines]
    with server, client(server) as http:
        for path, token, then in (reading.values() for reading in readings):
            now = http.get(path, headers={"Authorization": f"Bearer {token}"}).json()
            assert as_far_as(then, now) == then, path

        repeated = Player(http, key="a" * 22, level=level)
        assert repeated.token == readings[0]["token"]
        assert len(repeated.play(ask=2)["moves"]) == len(readings[0]["reply"]["moves"]) + 2
        assert Friends(http).guest.game["status"] == "playing"


def test_released_records_open_whole():
    duel, alone = (
        read_record((FIXTURES / f"record-1-{kind}.txt").read_text("utf-8"))
        for kind in ("duel", "alone")
    )
    assert (duel.secrets, duel.first, duel.words) == (("BANANE", "DECODER"), 1, "headwords")
    assert (len(duel.moves), duel.equal_turns, duel.over, duel.winner) == (50, True, True, None)
    assert (alone.secrets, alone.lang, alone.expert) == ((None, "GIRAFFE"), "en", True)
    assert [played.move for played in alone.moves] == [Ask(14), Resign()]
