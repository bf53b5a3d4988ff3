import shutil
import subprocess

import pytest


def poppler(tool, *arguments):
    if not shutil.which(tool):
        pytest.skip("NO POPPLER, so printing was not tested (Debian: apt install poppler-utils).")
    return subprocess.run([tool, *arguments], capture_output=True, check=True).stdout
