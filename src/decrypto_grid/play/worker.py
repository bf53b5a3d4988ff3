"""The process in which the computer thinks. In a thread it would hold up every other game."""

import asyncio
import multiprocessing
import os
import signal
import threading
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool

from decrypto_grid.messages import Lang
from decrypto_grid.rules.hunt import Hunt
from decrypto_grid.rules.moves import Move
from decrypto_grid.strategy.levels import think


class Worker:
    """The process starts with the first thought, and again if it has been killed."""

    def __init__(self) -> None:
        self._pool = _new_pool()

    async def think(self, hunt: Hunt, lang: Lang, seed: int, exchange: bool) -> Move:
        pool = self._pool
        try:
            return await asyncio.wrap_future(pool.submit(think, hunt, lang, seed, exchange))
        except BrokenProcessPool:
            if self._pool is pool:
                self._pool = _new_pool()
            return await asyncio.wrap_future(self._pool.submit(think, hunt, lang, seed, exchange))

    def close(self) -> None:
        self._pool.shutdown(cancel_futures=True)


def _new_pool() -> ProcessPoolExecutor:
    # Spawned, not forked: it inherits neither the server's memory nor any secret in it.
    return ProcessPoolExecutor(1, multiprocessing.get_context("spawn"), _live_with_parent)


def _live_with_parent() -> None:
    """Leave Ctrl-C to the parent, and never outlive it, even when it is killed."""

    def wait_and_exit() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(0)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=wait_and_exit, daemon=True).start()
