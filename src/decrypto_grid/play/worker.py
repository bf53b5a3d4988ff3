"""The processes that think, for the computer and for hints. A thread would hold up every game."""

import asyncio
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from typing import TypeVar, TypeVarTuple

Result = TypeVar("Result")
Arguments = TypeVarTuple("Arguments")

# With two, one long thought holds up no other. Each more would hold its own word lists.
_MOST_PROCESSES = 2


class Worker:
    """A process starts when a call finds none free, and again if it has been killed."""

    def __init__(self) -> None:
        self._pool = _new_pool()

    async def run(self, call: Callable[[*Arguments], Result], *arguments: *Arguments) -> Result:
        pool = self._pool
        try:
            return await asyncio.wrap_future(pool.submit(call, *arguments))
        except BrokenProcessPool:
            if self._pool is pool:
                self._pool = _new_pool()
            return await asyncio.wrap_future(self._pool.submit(call, *arguments))

    def close(self) -> None:
        self._pool.shutdown(cancel_futures=True)


def _new_pool() -> ProcessPoolExecutor:
    # Spawned, not forked: it inherits neither the server's memory nor any secret in it.
    return ProcessPoolExecutor(
        _MOST_PROCESSES, multiprocessing.get_context("spawn"), live_with_parent
    )


def live_with_parent() -> None:
    """Leave Ctrl-C to the parent, and never outlive it, even when it is killed."""

    def wait_and_exit() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(0)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=wait_and_exit, daemon=True).start()
