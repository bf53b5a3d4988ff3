from contextlib import closing

import pytest

from decrypto_grid.adapters.sql.store import SqlStore


@pytest.fixture
def store(database):
    with closing(SqlStore(database)) as opened:
        yield opened
