from contextlib import ExitStack

import pytest

from tests.support.client import client
from tests.support.server import Server


@pytest.fixture
def http(server):
    with client(server) as opened:
        yield opened


@pytest.fixture(params=["sqlite", "postgres"])
def two_ways(request, tmp_path, http):
    """Two clients of one database: with PostgreSQL, each through a process of its own."""
    if request.param == "sqlite":
        yield http, http
        return
    options = ("serve", "--database", request.getfixturevalue("postgres").new_database())
    with ExitStack() as stack:
        servers = [stack.enter_context(Server(tmp_path / name, *options)) for name in "ab"]
        yield [stack.enter_context(client(each)) for each in servers]
