"""Outputs that are full, inputs that are closed, and folders with odd names."""

import shlex
import subprocess

import pytest

from tests.support.client import client
from tests.support.server import DECRYPTO, Server, environment


def shell(tmp_path, rest):
    command, variables = f"{shlex.join(DECRYPTO)} {rest}", environment(DECRYPTO_DATA=str(tmp_path))
    done = subprocess.run(command, shell=True, env=variables, capture_output=True, text=True)
    return done.returncode, done.stderr


# The first fails as it prints, and the second only when its output is flushed.
@pytest.mark.parametrize("command", ["words --secrets", "answers decoder"])
def test_a_full_disk_gets_one_line(tmp_path, command):
    said = "Cannot write the result: the disk is full.\n"
    assert shell(tmp_path, f"{command} >/dev/full") == (2, said)


def test_a_closed_input_gets_one_line(tmp_path):
    said = "This game reads your moves from standard input, which is closed.\n"
    assert shell(tmp_path, "play <&-") == (2, said)


@pytest.mark.parametrize("rest", ["arena recruit recruit --games 1 >&- 2>&-", "words | true"])
def test_an_output_that_nobody_reads_is_no_fault(tmp_path, rest):
    assert shell(tmp_path, rest) == (0, "")


def test_the_data_folder_is_used_whatever_its_name(tmp_path):
    with Server(tmp_path / "a%41b ?c#é", "serve") as server, client(server) as http:
        assert http.get("healthz").status_code == 200
    assert list(tmp_path.rglob("*.sqlite3")) == [server.database]
    assert list(tmp_path.iterdir()) == [server.folder]
