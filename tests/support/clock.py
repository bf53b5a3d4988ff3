"""A real server whose clock the test sets. Run as a module, it is `decrypto` with such a clock."""

import os
import sys
import threading
from datetime import datetime
from multiprocessing.connection import Client, Listener
from pathlib import Path

import time_machine

from tests.support.server import Server


class ClockedServer(Server):
    command = (sys.executable, "-m", __name__)

    def __init__(self, folder, *arguments):
        self._listener = Listener()
        root = str(Path(__file__).parents[2])
        super().__init__(folder, *arguments, PYTHONPATH=root, CLOCK=self._listener.address)

    def __enter__(self):
        super().__enter__()
        with self._listener:
            self._clock = self._listener.accept()
        return self

    def set_clock(self, moment):
        """To an ISO time with its offset. The clock stands still there."""
        self._clock.send(datetime.fromisoformat(moment).timestamp())
        self._clock.recv()


def obey(traveller):
    with Client(os.environ["CLOCK"]) as test:
        while True:
            traveller.move_to(test.recv())
            test.send("set")


if __name__ == "__main__":
    from decrypto_grid.cli import main

    with time_machine.travel(datetime.now().timestamp(), tick=False) as traveller:
        threading.Thread(target=obey, args=[traveller], daemon=True).start()
        main()
