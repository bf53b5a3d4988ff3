"""Each piece of work waits for a file, so the order does not depend on the machine's speed."""

import asyncio
import subprocess
from contextlib import closing

import pytest

from decrypto_grid import Refusal
from decrypto_grid.adapters.workers import MOST_WAITING, Workers
from decrypto_grid.app.context import Priority
from tests.support.loop import run


@pytest.fixture(scope="module")
def workers():
    with closing(Workers()) as started:
        yield started


class Work:
    def __init__(self, workers, folder):
        self._workers, self._folder = workers, folder

    async def start(self, priority, name, held=False):
        wait = f"until [ -e {name} ]; do sleep 0.01; done" if held else ""
        command = ["timeout", "30", "sh", "-c", f"cd '{self._folder}'; echo {name} >>log; {wait}"]
        task = asyncio.create_task(self._workers.think(priority, subprocess.check_call, command))
        await asyncio.sleep(0)
        return task

    def release(self, name):
        (self._folder / name).touch()

    @property
    def begun(self):
        return (self._folder / "log").read_text().split()


def test_long_work_leaves_a_process_to_moves_and_is_dropped_when_abandoned(workers, tmp_path):
    work = Work(workers, tmp_path)

    async def play():
        reviews = [await work.start(Priority.LONG, f"review{n}", held=True) for n in range(10)]
        await (await work.start(Priority.MOVE, "move"))
        for review in reviews:
            review.cancel()
        last = await work.start(Priority.LONG, "last")
        work.release("review0")
        await last

    run(play())
    assert sorted(work.begun) == ["last", "move", "review0"]
    assert work.begun[-1] == "last"


def test_a_move_goes_before_the_work_that_waits(workers, tmp_path):
    work = Work(workers, tmp_path)

    async def play():
        held = [await work.start(Priority.SHORT, name, held=True) for name in "ab"]
        waiting = [await work.start(each, each.name) for each in reversed(Priority)]
        work.release("a")
        await asyncio.gather(*waiting)
        work.release("b")
        await asyncio.gather(*held)

    run(play())
    assert [name for name in work.begun if name.isupper()] == ["MOVE", "SHORT", "LONG"]


def test_past_the_queue_the_refusal_is_at_once(workers, tmp_path):
    work = Work(workers, tmp_path)

    async def play():
        first = await work.start(Priority.LONG, "first", held=True)
        queue = [await work.start(Priority.LONG, "x") for _ in range(MOST_WAITING[Priority.LONG])]
        with pytest.raises(Refusal) as caught:
            await workers.think(Priority.LONG, int)
        assert await workers.think(Priority.SHORT, int, "7") == 7
        work.release("first")
        await asyncio.gather(first, *queue)
        return caught.value.code

    assert run(play()) == "server_busy"
