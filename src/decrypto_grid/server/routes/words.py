"""The routes about one word. It goes in a body, since no word may appear in an address."""

from fastapi import Depends

from decrypto_grid.app import words
from decrypto_grid.app.words import RatingView, WordView
from decrypto_grid.rules.word import Lang
from decrypto_grid.server.access import TheApp
from decrypto_grid.server.bodies import WordAmong
from decrypto_grid.server.guards import count_thought
from decrypto_grid.server.routers import private_router, public_router

router, private = public_router(), private_router()


@router.get("/api/suggestion", dependencies=[Depends(count_thought)])
async def suggest_word(app: TheApp, lang: Lang = "fr") -> WordView:
    """A word to hide, drawn as the computer draws its own."""
    return await words.suggest(app, lang)


@private.post("/api/rating")
async def rate_word(body: WordAmong, app: TheApp) -> RatingView:
    """A word that could not be hidden among the agreed `words` is refused. Nothing is stored."""
    return await words.rate_word(app, body.word, body.lang, body.words)
