"""Logic puzzles. Nothing is stored, and the word goes only to whoever names it or gives up."""

from collections.abc import Collection
from dataclasses import replace
from typing import TypedDict

from decrypto_grid.app.context import App, Priority
from decrypto_grid.app.hints import StepView, view_step
from decrypto_grid.messages import Refusal
from decrypto_grid.puzzles.making import draw_puzzle
from decrypto_grid.puzzles.puzzle import Grade, Puzzle, open_puzzle
from decrypto_grid.rules.word import Lang
from decrypto_grid.words.lexicon import check_word, lexicon


class PuzzleView(TypedDict):
    id: str
    lang: Lang
    grade: Grade
    length: int
    answers: dict[int, int]


class SolutionView(TypedDict):
    word: str
    spelling: str
    steps: list[StepView]


async def new_puzzle(app: App, lang: Lang, grade: Grade) -> PuzzleView:
    chance = app.portable_chance()
    return _view(await app.executor.think(Priority.LONG, draw_puzzle, lang, grade, chance))


async def read_puzzle(app: App, typed_id: str) -> PuzzleView:
    return _view(await app.executor.think(Priority.SHORT, open_puzzle, typed_id))


async def propose(
    app: App, typed_id: str, typed: str, wrong_words: Collection[str] = ()
) -> SolutionView | None:
    """The solution if the word is right, and None if it is wrong."""
    return await app.executor.think(Priority.SHORT, _judge, typed_id, typed, wrong_words)


async def give_up(app: App, typed_id: str) -> SolutionView:
    return await app.executor.think(Priority.SHORT, _solve, typed_id)


def _view(puzzle: Puzzle) -> PuzzleView:
    return {
        "id": puzzle.id,
        "lang": puzzle.lang,
        "grade": puzzle.grade,
        "length": puzzle.hunt.length,
        "answers": dict(puzzle.hunt.points),
    }


def _judge(typed_id: str, typed: str, wrong_words: Collection[str]) -> SolutionView | None:
    puzzle = open_puzzle(typed_id)
    word = check_word(typed, puzzle.lang)
    if word in wrong_words:
        raise Refusal("word_already_proposed", word=word)
    if len(word) != puzzle.hunt.length:
        raise Refusal("wrong_length", length=puzzle.hunt.length, proposed=len(word))
    # Should the word list gain an anagram, it is as right as the word that was meant.
    return _view_solution(replace(puzzle, word=word)) if puzzle.hunt.fits(word) else None


def _solve(typed_id: str) -> SolutionView:
    return _view_solution(open_puzzle(typed_id))


def _view_solution(puzzle: Puzzle) -> SolutionView:
    spelling = lexicon(puzzle.lang).spell(puzzle.word)
    return {"word": puzzle.word, "spelling": spelling, "steps": list(map(view_step, puzzle.steps))}
