"""A database written by an earlier version, and what that version said of its games."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

from tests.support.client import Friends, Player, client
from tests.support.server import Server

FIXTURES = Path(__file__).parents[1] / "fixtures"


def test_a_database_of_revision_0001_opens_whole(tmp_path):
    server = Server(tmp_path, "serve")
    with closing(sqlite3.connect(server.database)) as db:
        db.executescript((FIXTURES / "database-0001.sql").read_text("utf-8"))
    with server, client(server) as http:
        seats = json.loads((FIXTURES / "database-0001.json").read_text("utf-8"))
        for seat in seats:
            path = f"api/games/{seat['game']['id']}"
            headers = {"Authorization": f"Bearer {seat['token']}"}
            assert seat["game"].items() <= http.get(path, headers=headers).json().items()
            assert http.get(f"{path}/marks", headers=headers).json() == seat["marks"]

        repeated = Player(http, key="a" * 22, level="agent")
        assert repeated.token == seats[0]["token"]
        assert len(repeated.play(ask=2)["moves"]) == 6
        assert Friends(http).guest.game["status"] == "playing"
