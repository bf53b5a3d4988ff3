from contextlib import closing

import pytest

from decrypto_grid.store.games import Store


@pytest.fixture
def store(database):
    with closing(Store(database)) as opened:
        yield opened
