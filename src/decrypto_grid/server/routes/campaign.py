"""The page's routes for the campaign."""

from fastapi import Depends

from decrypto_grid.app import campaign
from decrypto_grid.app.campaign import ChapterView, DossierView
from decrypto_grid.app.views import SeatView
from decrypto_grid.rules.word import Lang
from decrypto_grid.server.access import TheApp
from decrypto_grid.server.bodies import Body, Key, NewSecret
from decrypto_grid.server.guards import count_game
from decrypto_grid.server.routers import private_router

router = private_router()


class NamedDossier(Body):
    dossier: str
    lang: Lang = "fr"


class NewDuel(NewSecret):
    chapter: str
    lang: Lang = "fr"
    key: Key = None


@router.get("/api/campaign")
async def list_chapters() -> list[ChapterView]:
    return campaign.list_chapters()


@router.post("/api/campaign/open")
async def read_dossier(body: NamedDossier, app: TheApp) -> DossierView:
    return await campaign.read_dossier(app, body.lang, body.dossier)


@router.post("/api/campaign/duels", status_code=201, dependencies=[Depends(count_game)])
async def start_duel(body: NewDuel, app: TheApp) -> SeatView:
    """A game against that chapter's level, in which the player is given some answers."""
    return await campaign.start_duel(app, body.chapter, body.lang, body.secret, body.key)
