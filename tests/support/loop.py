"""Runs coroutines from plain tests. Playwright may be keeping a loop of its own in their thread."""

import asyncio
import threading
from functools import cache


@cache
def _loop():
    loop = asyncio.new_event_loop()
    threading.Thread(target=loop.run_forever, daemon=True).start()
    return loop


def run(coroutine):
    return asyncio.run_coroutine_threadsafe(coroutine, _loop()).result(60)


class Blocking:
    """An object whose methods are coroutines, as one whose methods are not."""

    def __init__(self, target):
        self._target = target

    def __getattr__(self, name):
        return lambda *arguments: run(getattr(self._target, name)(*arguments))
