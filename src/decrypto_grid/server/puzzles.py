"""The page's routes for logic puzzles. They are not public, and store nothing.

An ID goes in the body, as it was typed. The word leaves only for whoever names it or gives up.
"""

from dataclasses import replace

from pydantic import BaseModel

from decrypto_grid.messages import Refusal
from decrypto_grid.puzzles.making import make_puzzle
from decrypto_grid.puzzles.puzzle import Grade, Puzzle, open_puzzle
from decrypto_grid.rules.word import Lang
from decrypto_grid.server.access import TheReferee
from decrypto_grid.server.bodies import Body
from decrypto_grid.server.hints import StepView, view_step
from decrypto_grid.server.private import private_router
from decrypto_grid.words.lexicon import check_word, lexicon

router = private_router()


class NewPuzzle(Body):
    lang: Lang = "fr"
    grade: Grade = "easy"


class NamedPuzzle(Body):
    id: str


class PuzzleProposal(NamedPuzzle):
    word: str


class PuzzleView(BaseModel):
    id: str
    lang: Lang
    grade: Grade
    length: int
    answers: dict[int, int]


class SolutionView(BaseModel):
    word: str
    spelling: str
    steps: list[StepView]


@router.post("/api/puzzles/new")
async def set_puzzle(body: NewPuzzle, referee: TheReferee) -> PuzzleView:
    return _view(await referee.worker.run(make_puzzle, body.lang, body.grade))


@router.post("/api/puzzles/open")
async def read_puzzle(body: NamedPuzzle, referee: TheReferee) -> PuzzleView:
    return _view(await referee.worker.run(open_puzzle, body.id))


@router.post("/api/puzzles/proposal")
async def judge_proposal(body: PuzzleProposal, referee: TheReferee) -> SolutionView | None:
    """The solution if the word is right, and null if it is wrong."""
    return await referee.worker.run(_judge, body.id, body.word)


@router.post("/api/puzzles/solution")
async def give_up(body: NamedPuzzle, referee: TheReferee) -> SolutionView:
    return await referee.worker.run(_solve, body.id)


def _view(puzzle: Puzzle) -> PuzzleView:
    return PuzzleView(
        id=puzzle.id,
        lang=puzzle.lang,
        grade=puzzle.grade,
        length=puzzle.hunt.length,
        answers=dict(puzzle.hunt.points),
    )


# These run in the worker process.


def _judge(id: str, typed: str) -> SolutionView | None:
    puzzle = open_puzzle(id)
    word = check_word(typed, puzzle.lang)
    if len(word) != puzzle.hunt.length:
        raise Refusal("wrong_length", length=puzzle.hunt.length, proposed=len(word))
    # Should the word list gain an anagram, it is as right as the word that was meant.
    return _view_solution(replace(puzzle, word=word)) if puzzle.hunt.fits(word) else None


def _solve(id: str) -> SolutionView:
    return _view_solution(open_puzzle(id))


def _view_solution(puzzle: Puzzle) -> SolutionView:
    spelling = lexicon(puzzle.lang).spell(puzzle.word)
    steps = list(map(view_step, puzzle.steps))
    return SolutionView(word=puzzle.word, spelling=spelling, steps=steps)
