"""Run by `test_standalone.py`, in an interpreter that has nothing but the standard library."""

import asyncio
import json
import pkgutil
from importlib import import_module

import decrypto_grid.app
from decrypto_grid import Ask, Propose
from decrypto_grid.adapters.memory import app_in_memory
from decrypto_grid.app import games, hints, puzzles, reviews, seating
from decrypto_grid.app.access import find_game, seated
from decrypto_grid.app.marks import no_marks
from decrypto_grid.app.setup import SetUp
from decrypto_grid.puzzles.schedule import FIRST_DAY, daily

app = app_in_memory(seed=1)


async def player(seat):
    return seated(await find_game(app, seat["game"]["id"]), seat["token"])


async def play():
    seat = await seating.create(app, SetUp("computer", "fr", "banane", "master", first="me"))
    duel = await games.play(app, await player(seat), 0, Ask(1))
    request = hints.HintRequest("reasoning", no_marks())
    hint = await hints.hint_in_game(app, await player(seat), request)
    while not duel["ending"]:
        point = duel["hunts"][0]["turns"] + 1
        duel = await games.play(app, await player(seat), len(duel["moves"]), Ask(point))
    review = await reviews.review_game(app, await player(seat))
    comparison = await reviews.compare_with_master(app, review["record"])

    seat = await seating.create(app, SetUp("daily", "en", date=str(FIRST_DAY)))
    day = await games.play(app, await player(seat), 0, Propose(daily("en", FIRST_DAY).word))

    puzzle = await puzzles.new_puzzle(app, "fr", "easy")
    word = (await puzzles.give_up(app, puzzle["id"]))["word"]
    return (
        duel,
        hint,
        review,
        comparison,
        day,
        puzzle,
        await puzzles.propose(app, puzzle["id"], word),
    )


if __name__ == "__main__":
    for module in pkgutil.walk_packages(decrypto_grid.app.__path__, "decrypto_grid.app."):
        import_module(module.name)
    print(json.dumps(asyncio.run(play())))
