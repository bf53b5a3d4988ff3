import pytest

from decrypto_grid.adapters.memory import app_in_memory


@pytest.fixture
def app():
    return app_in_memory(seed=1)
