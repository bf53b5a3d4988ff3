"""The page's routes for a game on the real board."""

from decrypto_grid.app import companion
from decrypto_grid.app.companion import AdviceView, FindingsView
from decrypto_grid.server.access import TheApp
from decrypto_grid.server.bodies import Heard
from decrypto_grid.server.routers import private_router

router = private_router()


@router.post("/api/companion/deductions")
async def deduce_from_answers(body: Heard, app: TheApp) -> FindingsView:
    """All that follows from the answers, and which may be miscounted."""
    return await companion.deduce_from(app, body.hunt(), body.lang)


@router.post("/api/companion/words")
async def advise_on_answers(body: Heard, app: TheApp) -> AdviceView:
    """The likeliest words that fit, with their accents, and the master's move."""
    return await companion.advise_on(app, body.hunt(), body.lang)
