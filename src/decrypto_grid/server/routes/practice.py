"""The page's route for a hunt whose word it holds."""

from pydantic import Field

from decrypto_grid.app.practice import PracticeView, practise
from decrypto_grid.rules.game import Game
from decrypto_grid.rules.grid import POINTS
from decrypto_grid.server.access import TheApp
from decrypto_grid.server.bodies import OneMove, WordAmong
from decrypto_grid.server.routers import private_router

router = private_router()


class PracticeMove(WordAmong):
    expert: bool = False
    given: list[int] = Field(default=[], max_length=len(POINTS))
    earlier: list[OneMove] = Field(default=[])
    moves: list[OneMove] = Field(default=[])
    move: OneMove | None = None


@router.post("/api/hunts")
async def play_on_held_word(body: PracticeMove, app: TheApp) -> PracticeView:
    """Judge `move`, after the moves made `earlier` in a duel and the `moves` made since."""
    given = tuple(body.given), ()
    start = Game(
        (None, body.word), expert=body.expert, lang=body.lang, words=body.words, given=given
    )
    earlier, moves = ([each.move() for each in made] for made in (body.earlier, body.moves))
    return await practise(app, start, earlier, moves, body.move.move() if body.move else None)
