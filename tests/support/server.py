"""A real server, in a process of its own."""

import os
import re
import sqlite3
import subprocess
import sys
import time
from collections.abc import Sequence
from contextlib import closing
from pathlib import Path
from typing import Self

import psutil

from decrypto_grid import Word

DECRYPTO = (sys.executable, "-m", "decrypto_grid")


def environment(**variables: str) -> dict[str, str]:
    """Ours, less whatever would steer the command."""
    steering = ("DECRYPTO_", "LC_", "LANG")
    kept = {name: value for name, value in os.environ.items() if not name.startswith(steering)}
    return {**kept, "LANG": "en_GB.UTF-8", "PYTHONUTF8": "1", **variables}


class Server:
    command: Sequence[str] = DECRYPTO

    def __init__(self, folder: Path, *arguments: str, **variables: str) -> None:
        self.folder = folder
        self.database = folder / "decrypto.sqlite3"
        self._arguments = arguments
        self._variables = {"DECRYPTO_PORT": "0", "DECRYPTO_DATA": str(folder), **variables}
        self._log = folder / "server.log"

    def __enter__(self) -> Self:
        """Start; or start again, on the same port and database."""
        self.folder.mkdir(exist_ok=True)
        with self._log.open("w") as log:
            self.process = subprocess.Popen(
                [*self.command, *self._arguments],
                env=environment(**self._variables),
                cwd=self.folder,
                stdout=log,
                stderr=log,
            )
        deadline = time.monotonic() + 60
        while not (address := re.search(r"(http://\S+:(\d+)/) ", self.log)):
            if self.process.poll() is not None or time.monotonic() > deadline:
                self.process.kill()
                raise RuntimeError(f"The server did not start: {self.log}")
            time.sleep(0.005)
        self.url, self._variables["DECRYPTO_PORT"] = address.groups()
        return self

    def __exit__(self, *_: object) -> None:
        self.process.terminate()
        self.process.wait(30)

    def kill(self) -> None:
        self.process.kill()
        self.process.wait(30)

    def crash(self) -> None:
        """Kill it, and start it again."""
        self.kill()
        self.__enter__()

    def spawned(self) -> list[psutil.Process]:
        """The processes that it has started to think, or to serve."""
        children = psutil.Process(self.process.pid).children()
        return [each for each in children if "spawn_main" in str(each.cmdline())]

    @property
    def port(self) -> int:
        return int(self._variables["DECRYPTO_PORT"])

    @property
    def log(self) -> str:
        return self._log.read_text(encoding="utf-8")

    def hidden_word(self, game_id: str) -> Word:
        """Read from the database, since no route gives it away."""
        with closing(sqlite3.connect(self.database)) as db:
            query = "SELECT secret FROM seats WHERE game_id = ? AND seat = 1"
            return Word(db.execute(query, [game_id]).fetchone()[0])

    def rig(self, game_id: str, word: str) -> None:
        """Change the word that is hidden, before any question."""
        with closing(sqlite3.connect(self.database)) as db, db:
            change = "UPDATE seats SET secret = ?, spelling = ? WHERE game_id = ? AND seat = 1"
            db.execute(change, [word, word.lower(), game_id])
