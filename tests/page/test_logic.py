"""Runs the tests of the page's logic, which are in JavaScript. `npm test` runs them too."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest


@pytest.mark.parametrize(
    "name", sorted(path.name for path in Path(__file__).parent.glob("*.test.js"))
)
def test_in_node(name):
    if not (node := shutil.which("node")):
        pytest.skip("NO NODE.JS, so the page's logic was not tested (Debian: apt install nodejs).")
    done = subprocess.run(
        [node, "--test", Path(__file__).with_name(name)],
        env=os.environ | {"PYTHON": sys.executable},
        capture_output=True,
        encoding="utf-8",
        timeout=120,
    )
    assert done.returncode == 0, done.stdout + done.stderr
