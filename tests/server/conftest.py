import pytest

from tests.support.client import client


@pytest.fixture
def http(server):
    with client(server) as opened:
        yield opened
