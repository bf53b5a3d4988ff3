"""The server's routes, less those that need another person's device.

Only the page calls these, and `tsc` holds its bodies to the server's. So their shape is trusted.
"""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from typing import Any

from decrypto_grid.app import (
    campaign,
    companion,
    computer,
    daily,
    exercises,
    exposure,
    games,
    hints,
    marks,
    puzzles,
    reviews,
    seating,
    words,
)
from decrypto_grid.app.access import Seated, Visit, find_game, seated, visit
from decrypto_grid.app.context import App
from decrypto_grid.app.modes import MODES
from decrypto_grid.app.names import tidy_name
from decrypto_grid.app.practice import practise
from decrypto_grid.app.setup import SetUp
from decrypto_grid.logic.backtracking import Backtracking
from decrypto_grid.rules.game import Game
from decrypto_grid.rules.hunt import Hunt
from decrypto_grid.rules.moves import Move, read_move
from decrypto_grid.rules.word import Lang, fold

Fields = dict[str, Any]


@dataclass(frozen=True, repr=False)
class Call:
    app: App
    id: str = ""
    token: str | None = None
    query: Fields = field(default_factory=dict)
    body: Fields = field(default_factory=dict)

    @property
    def lang(self) -> Lang:
        lang: Lang = (self.query | self.body).get("lang", "fr")
        return lang

    async def visit(self) -> Visit:
        return visit(await find_game(self.app, self.id), self.token)

    async def player(self) -> Seated:
        return seated(await find_game(self.app, self.id), self.token)

    def hunt(self) -> Hunt:
        body = self.body
        points = {int(point): answer for point, answer in body.get("points", {}).items()}
        wrong_words = frozenset(map(fold, body.get("wrong_words", [])))
        return Hunt(body["length"], points, body.get("letters", {}), wrong_words)

    def attempt(self) -> tuple[exercises.ExerciseView, list[Move]]:
        return self.body["exercise"], list(map(read_move, self.body.get("moves", [])))

    def hint_request(self) -> hints.HintRequest:
        body = self.body
        mine: marks.MarksView = marks.no_marks() | body.get("marks", {})
        letter = body.get("letter") or ""
        return hints.HintRequest(body["wish"], mine, letter, body.get("keep_guesses", False))


Route = Callable[[Call], Awaitable[object]]
ROUTES: dict[str, Route] = {
    "GET /api/calendar": lambda call: daily.read_calendar(call.app, call.query.get("zone")),
    "GET /api/suggestion": lambda call: words.suggest(call.app, call.lang),
    "POST /api/rating": lambda call: words.rate_word(
        call.app, call.body["word"], call.lang, call.body.get("words", "accepted")
    ),
    "POST /api/exposure": lambda call: exposure.read_exposure(call.app, call.hunt()),
    "POST /api/review": lambda call: reviews.review_record(call.app, call.body["record"]),
    "POST /api/review/comparison": lambda call: reviews.compare_with_master(
        call.app, call.body["record"]
    ),
    "POST /api/companion/deductions": lambda call: companion.deduce_from(
        call.app, call.hunt(), call.lang, Backtracking
    ),
    "POST /api/companion/words": lambda call: companion.advise_on(call.app, call.hunt(), call.lang),
    "POST /api/puzzles/new": lambda call: puzzles.new_puzzle(
        call.app, call.lang, call.body.get("grade", "easy")
    ),
    "GET /api/puzzles/daily": lambda call: daily.read_puzzle(
        call.app, call.lang, call.query.get("date"), call.query.get("zone")
    ),
    "POST /api/puzzles/open": lambda call: puzzles.read_puzzle(call.app, call.body["id"]),
    "POST /api/puzzles/proposal": lambda call: puzzles.propose(
        call.app, call.body["id"], call.body["word"], call.body.get("wrong_words", [])
    ),
    "POST /api/puzzles/solution": lambda call: puzzles.give_up(call.app, call.body["id"]),
    "POST /api/campaign/open": lambda call: campaign.read_dossier(
        call.app, call.lang, call.body["dossier"]
    ),
    "POST /api/campaign/duels": lambda call: campaign.start_duel(
        call.app, call.body["chapter"], call.lang, call.body["secret"], call.body.get("key")
    ),
    "POST /api/exercises/new": lambda call: exercises.new_exercise(
        call.app, call.lang, call.body["skill"]
    ),
    "POST /api/exercises/hints": lambda call: exercises.hint(
        call.app, *call.attempt(), call.hint_request()
    ),
    "POST /api/exercises/questions": lambda call: exercises.judge_question(
        call.app, *call.attempt(), read_move(call.body["move"])
    ),
}


def _route(endpoint: str) -> Callable[[Route], Route]:
    return lambda route: ROUTES.setdefault(endpoint, route)


@_route("POST /api/games")
async def _create_game(call: Call) -> object:
    choices = {**call.body, "lang": call.lang}
    key = choices.pop("key", None)
    if MODES[choices["mode"]].invites:
        allowed = choices.get("hints", True)
        choices["hints"] = tuple(allowed) if isinstance(allowed, list) else (allowed, allowed)
        choices["head_start"] = tuple(choices.get("head_start", (0, 0)))
        choices["name"] = tidy_name(choices.get("name"))
    return await seating.create(call.app, SetUp(**choices), key)


@_route("GET /api/games/{id}")
async def _read_game(call: Call) -> object:
    return games.read(await call.visit())


@_route("POST /api/games/{id}/moves")
async def _move(call: Call) -> object:
    number, typed = call.body.get("number") or 0, call.body.get("propose") or ""
    return await games.play(call.app, await call.player(), number, read_move(call.body), typed)


@_route("POST /api/games/{id}/join")
async def _join(call: Call) -> object:
    guest: Fields = {"name": None, **call.body}
    stored = await find_game(call.app, call.id)
    return await seating.join(call.app, stored, **guest)


@_route("POST /api/games/{id}/cancel")
async def _cancel(call: Call) -> object:
    return await games.cancel(call.app, await call.player())


@_route("POST /api/games/{id}/rematch")
async def _rematch(call: Call) -> object:
    return await seating.rematch(call.app, await call.player(), call.body["secret"])


@_route("GET /api/games/{id}/rematch")
async def _follow_rematch(call: Call) -> object:
    return await seating.follow_rematch(call.app, await call.player())


@_route("GET /api/games/{id}/marks")
async def _read_marks(call: Call) -> object:
    return await marks.read_marks(call.app, await call.player())


@_route("PUT /api/games/{id}/marks")
async def _write_marks(call: Call) -> object:
    mine = marks.no_marks() | call.body["marks"]
    return await marks.write_marks(call.app, await call.player(), call.body["version"], mine)


@_route("POST /api/games/{id}/hints")
async def _hint_in_game(call: Call) -> object:
    return await hints.hint_in_game(call.app, await call.player(), call.hint_request())


@_route("POST /api/hints")
async def _hint_on_answers(call: Call) -> object:
    expert, secrets = call.body.get("expert", False), call.body.get("secrets", "accepted")
    request = call.hint_request()
    return await hints.hint_on_answers(call.app, call.hunt(), call.lang, expert, request, secrets)


@_route("POST /api/hunts")
async def _play_on_held_word(call: Call) -> object:
    body = call.body
    terms = {name: body[name] for name in ("expert", "lang", "words") if name in body}
    earlier, moves = (list(map(read_move, body.get(name, []))) for name in ("earlier", "moves"))
    move = read_move(body["move"]) if body.get("move") else None
    start = Game((None, body["word"]), given=(tuple(body.get("given", ())), ()), **terms)
    return await practise(call.app, start, earlier, moves, move)


@_route("GET /api/games/{id}/thoughts")
async def _read_thoughts(call: Call) -> object:
    return await computer.read_thoughts(call.app, await call.visit())


@_route("GET /api/games/{id}/review")
async def _review_game(call: Call) -> object:
    return await reviews.review_game(call.app, await call.visit())


@_route("GET /api/campaign")
async def _list_chapters(_: Call) -> object:
    return campaign.list_chapters()
