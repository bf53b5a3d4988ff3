"""The page's own routes: hints, and the computer's board after a game. They are not public."""

from typing import Annotated

from pydantic import BaseModel, Field

from decrypto_grid.bots.player import explain
from decrypto_grid.logic.hints import Kind, marks_of
from decrypto_grid.logic.notes import Mark
from decrypto_grid.logic.sentences import tell_step
from decrypto_grid.logic.steps import Step
from decrypto_grid.messages import Refusal, Text
from decrypto_grid.play.help import Help, Request, Wish
from decrypto_grid.play.marks import Letter, Marks
from decrypto_grid.rules.grid import POINTS
from decrypto_grid.rules.hunt import Hunt
from decrypto_grid.rules.word import LONGEST, SHORTEST, Lang
from decrypto_grid.server.access import Player, TheReferee, Visitor
from decrypto_grid.server.bodies import Body
from decrypto_grid.server.private import private_router

router = private_router()

# JSON's keys are text, so a point has to be read from one.
Point = Annotated[int, Field(strict=False, ge=POINTS[0], le=POINTS[-1])]


class HelpWanted(Body):
    wish: Wish
    marks: Marks = Marks()
    letter: Letter | None = Field(None, description="The letter that `why` is asked of.")
    keep_guesses: bool = Field(False, description="Pass over marks that are only unproven.")

    def request(self) -> Request:
        if self.wish == "why" and not self.letter:
            raise Refusal("missing_field", field="letter")
        return Request(self.wish, self.marks.notes(), self.letter or "", self.keep_guesses)


class HelpWantedOnAnswers(HelpWanted):
    lang: Lang = "fr"
    length: int = Field(ge=SHORTEST, le=LONGEST)
    points: dict[Point, Annotated[int, Field(ge=0, le=LONGEST)]] = Field(default={})
    letters: dict[Letter, bool] = Field(default={})
    wrong_words: list[str] = Field(default=[])
    expert: bool = False


class StepView(BaseModel):
    text: Text
    reads: list[str] = Field(description="The points, lines and letters to light.")
    finds: list[str]
    marks: dict[str, Mark | None]
    chain: list["StepView"]


class HintView(BaseModel):
    kind: Kind
    says: Text
    look: list[str]
    steps: list[StepView]
    marks: dict[str, Mark | None]
    more: list[Wish]


class ThoughtView(BaseModel):
    number: int
    reason: Text
    marks: dict[str, Mark]


@router.post("/api/games/{id}/hints")
async def help_in_game(body: HelpWanted, player: Player, referee: TheReferee) -> HintView:
    """A hint from the player's own answers and marks. It is counted."""
    return _view_help(await referee.help_player(player.started, player.seat, body.request()))


@router.post("/api/hints")
async def help_on_answers(body: HelpWantedOnAnswers, referee: TheReferee) -> HintView:
    """A hint outside any game: for the tutorial, and for hunting on after a loss."""
    hunt = Hunt(body.length, body.points, body.letters, frozenset(body.wrong_words))
    may_ask_letter = not (body.expert or hunt.points_left)
    return _view_help(await referee.help(hunt, body.lang, may_ask_letter, body.request()))


@router.get("/api/games/{id}/thoughts")
async def read_thoughts(visit: Visitor, referee: TheReferee) -> list[ThoughtView]:
    """The computer's reason and marks at each of its moves; 409 until the game is over."""
    thoughts = await referee.get_thoughts(visit.finished.id)
    return [
        ThoughtView(number=n, reason=explain(each), marks=each["marks"])
        for n, each in thoughts.items()
    ]


def _view_help(given: Help) -> HintView:
    hint = given.hint
    return HintView(
        kind=hint.kind,
        says=hint.says,
        look=list(hint.look),
        steps=list(map(view_step, hint.steps)),
        marks=hint.marks,
        more=given.more,
    )


def view_step(step: Step) -> StepView:
    match step.about:
        case None:
            reads = list(step.answers)
        case about if about.kind in ("point", "line"):
            reads = [about.name]
        case _:
            reads = [*step.others, *step.lines]
    chain = list(map(view_step, step.chain))
    return StepView(
        text=tell_step(step),
        reads=reads,
        finds=list(step.letters),
        marks=marks_of([step]),
        chain=chain,
    )
