"""The page's routes for logic puzzles. An ID goes in the body, as it was typed."""

from pydantic import Field

from decrypto_grid.app import puzzles
from decrypto_grid.app.puzzles import PuzzleView, SolutionView
from decrypto_grid.puzzles.puzzle import Grade
from decrypto_grid.rules.word import Lang
from decrypto_grid.server.access import TheApp
from decrypto_grid.server.bodies import Body
from decrypto_grid.server.routers import private_router

router = private_router()


class NewPuzzle(Body):
    lang: Lang = "fr"
    grade: Grade = "easy"


class NamedPuzzle(Body):
    id: str


class PuzzleProposal(NamedPuzzle):
    word: str
    wrong_words: list[str] = Field(default=[])


@router.post("/api/puzzles/new")
async def set_puzzle(body: NewPuzzle, app: TheApp) -> PuzzleView:
    return await puzzles.new_puzzle(app, body.lang, body.grade)


@router.post("/api/puzzles/open")
async def read_puzzle(body: NamedPuzzle, app: TheApp) -> PuzzleView:
    return await puzzles.read_puzzle(app, body.id)


@router.post("/api/puzzles/proposal")
async def judge_proposal(body: PuzzleProposal, app: TheApp) -> SolutionView | None:
    """The solution if the word is right, and null if it is wrong."""
    return await puzzles.propose(app, body.id, body.word, body.wrong_words)


@router.post("/api/puzzles/solution")
async def give_up(body: NamedPuzzle, app: TheApp) -> SolutionView:
    return await puzzles.give_up(app, body.id)
