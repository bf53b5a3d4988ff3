import subprocess

import pytest

from tests.support.server import DECRYPTO, environment


@pytest.fixture
def decrypto(tmp_path):
    def run(*arguments, **variables):
        env = environment(DECRYPTO_DATA=str(tmp_path), **variables)
        command = [*DECRYPTO, *map(str, arguments)]
        return subprocess.run(command, env=env, capture_output=True, text=True, timeout=60)

    return run
