"""The page's routes for hints, and for what some answers give away."""

from pydantic import Field

from decrypto_grid.analysis.advice import Secrets
from decrypto_grid.app import exposure, hints
from decrypto_grid.app.exposure import ExposureView
from decrypto_grid.app.hints import HintKind, HintRequest, HintView
from decrypto_grid.server.access import Player, TheApp
from decrypto_grid.server.bodies import Body, Heard, Letter, Marks
from decrypto_grid.server.routers import private_router

router = private_router()


class HelpWanted(Body):
    wish: HintKind
    marks: Marks = Marks()
    letter: Letter | None = Field(None, description="The letter that `why` is asked of.")
    keep_guesses: bool = Field(False, description="Pass over marks that are only unproven.")

    def request(self) -> HintRequest:
        return HintRequest(self.wish, self.marks.view(), self.letter or "", self.keep_guesses)


class HelpWantedOnAnswers(HelpWanted, Heard):
    expert: bool = False
    secrets: Secrets = Field("accepted", description="What the hidden word may be.")


@router.post("/api/games/{id}/hints")
async def help_in_game(body: HelpWanted, player: Player, app: TheApp) -> HintView:
    """A hint from the player's own answers and marks. It is counted."""
    return await hints.hint_in_game(app, player, body.request())


@router.post("/api/hints")
async def help_on_answers(body: HelpWantedOnAnswers, app: TheApp) -> HintView:
    """A hint outside any game."""
    hunt, request = body.hunt(), body.request()
    return await hints.hint_on_answers(app, hunt, body.lang, body.expert, request, body.secrets)


@router.post("/api/exposure")
async def read_exposure(body: Heard, app: TheApp) -> ExposureView:
    """The letters that follow from the answers which a player has given. It is not counted."""
    return await exposure.read_exposure(app, body.hunt())
