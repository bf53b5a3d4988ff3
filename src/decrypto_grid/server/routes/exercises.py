"""The page's routes for exercises. Their moves go to `/api/hunts`."""

from typing import Annotated, cast

from pydantic import Field

from decrypto_grid.app import exercises
from decrypto_grid.app.exercises import ExerciseView
from decrypto_grid.app.hints import HintView
from decrypto_grid.logic.exercises import Aim
from decrypto_grid.logic.skills import Skill
from decrypto_grid.messages import Text
from decrypto_grid.puzzles.practice import Practised
from decrypto_grid.rules.moves import Move
from decrypto_grid.rules.word import Lang
from decrypto_grid.server.access import TheApp
from decrypto_grid.server.bodies import Body, Letter, LineName, OneMove, Token, Total
from decrypto_grid.server.routers import private_router
from decrypto_grid.server.routes.hints import HelpWanted

router = private_router()

_Board = dict[Letter | LineName, Token | Total]


class NewExercise(Body):
    lang: Lang = "fr"
    skill: Practised


class HeldExercise(Body):
    """As it was given."""

    lang: Lang
    word: str
    spelling: str
    given: dict[Annotated[str, Field(pattern="^[0-9]{1,2}$")], Total]
    skill: Skill
    knows: Skill
    aim: Aim
    marks: _Board
    goal: _Board
    may_ask: bool


class Attempt(Body):
    exercise: HeldExercise
    moves: list[OneMove] = Field(default=[])

    def so_far(self) -> tuple[ExerciseView, list[Move]]:
        return cast(ExerciseView, self.exercise.model_dump()), [each.move() for each in self.moves]


class HelpWantedInExercise(HelpWanted, Attempt):
    pass


class QuestionInExercise(Attempt):
    move: OneMove


@router.post("/api/exercises/new")
async def draw_exercise(body: NewExercise, app: TheApp) -> ExerciseView:
    return await exercises.new_exercise(app, body.lang, body.skill)


@router.post("/api/exercises/hints")
async def help_in_exercise(body: HelpWantedInExercise, app: TheApp) -> HintView:
    return await exercises.hint(app, *body.so_far(), body.request())


@router.post("/api/exercises/questions")
async def judge_question(body: QuestionInExercise, app: TheApp) -> Text | None:
    """Why that question is not worth asking; null if it is."""
    return await exercises.judge_question(app, *body.so_far(), body.move.move())
