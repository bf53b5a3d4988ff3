"""The page's routes for challenges. Whoever has a challenge's ID may hunt its word."""

from collections.abc import AsyncIterator
from typing import Annotated, Literal

from fastapi import Depends, Request

from decrypto_grid.adapters.watchers import Watch
from decrypto_grid.app import challenges
from decrypto_grid.app.challenges import ChallengeView, HiddenView, ScoreView
from decrypto_grid.app.stored import Attempt, Challenge, challenge_topic
from decrypto_grid.app.views import SeatView
from decrypto_grid.rules.word import Lang
from decrypto_grid.server.access import TheApp, Token, services_of
from decrypto_grid.server.bodies import Body, Key, Name
from decrypto_grid.server.guards import count_game
from decrypto_grid.server.routers import private_router
from decrypto_grid.server.routes.links import LinkView, PageAddress, link_to
from decrypto_grid.server.streams import STREAM, EventStream, event

router = private_router()
live = private_router(thinks=False)


class NewHunt(Body):
    name: Name = None
    key: Key = None


class NewChallenge(NewHunt):
    secret: str
    lang: Lang = "fr"


class ChallengeLinkWanted(Body):
    kind: Literal["challenge"]
    page: PageAddress


async def _challenge(id: str, request: Request, app: TheApp) -> Challenge:
    challenge = await challenges.find_challenge(app, id)
    request.state.lang = challenge.lang
    return challenge


TheChallenge = Annotated[Challenge, Depends(_challenge)]


@router.post("/api/challenges", status_code=201)
async def hide_word(body: NewChallenge, request: Request, app: TheApp) -> HiddenView:
    request.state.lang = body.lang
    count_game(request)
    return await challenges.hide_word(app, body.secret, body.lang, body.name, body.key)


@router.get("/api/challenges/{id}")
async def read_challenge(challenge: TheChallenge, token: Token) -> ChallengeView:
    return challenges.view_challenge(challenge, token)


@router.post("/api/challenges/{id}/hunts", status_code=201)
async def take_up(
    body: NewHunt, challenge: TheChallenge, request: Request, app: TheApp
) -> SeatView:
    """Start a game of one's own. The same key gives the same game, whatever the name."""
    count_game(request)
    return await challenges.take_up(app, challenge, body.name, body.key)


@router.get("/api/challenges/{id}/scores")
async def read_scores(challenge: TheChallenge, token: Token, app: TheApp) -> list[ScoreView]:
    """The best first. It takes the token of whoever hid the word, or of one of its hunts."""
    return await challenges.read_scores(app, challenge, token)


@router.post("/api/challenges/{id}/links")
async def make_challenge_link(
    body: ChallengeLinkWanted, challenge: TheChallenge, request: Request
) -> LinkView:
    return await link_to(f"challenge/{challenge.id}", body.page, request)


async def _watch(challenge: TheChallenge, request: Request, app: TheApp) -> AsyncIterator[Watch]:
    with services_of(request).notifier.watchers.watch(
        challenge_topic(challenge.id), lambda: app.store.get_attempts(challenge.id)
    ) as watch:
        yield watch


@live.get("/api/challenges/{id}/events", responses=STREAM)
async def follow_scores(
    watch: Annotated[Watch, Depends(_watch)], challenge: TheChallenge, token: Token, app: TheApp
) -> EventStream:
    """The scores, at once and after each change."""

    def event_of(attempts: list[Attempt]) -> bytes:
        return event(challenges.view_scores(challenge, attempts, token))

    return EventStream(event_of(await app.store.get_attempts(challenge.id)), watch, event_of)
