"""The page's routes for challenges. Whoever has a challenge's ID may hunt its word."""

from typing import Annotated, Literal

from fastapi import Depends, Request
from pydantic import BaseModel, Field
from typing_extensions import TypedDict

from decrypto_grid.messages import Refusal
from decrypto_grid.play.challenges import find_challenge, set_challenge, standings
from decrypto_grid.play.names import tidy_name
from decrypto_grid.play.setup import SetUp
from decrypto_grid.play.tokens import hash_token, matches
from decrypto_grid.rules.word import Lang
from decrypto_grid.server.access import Bearer, TheReferee
from decrypto_grid.server.bodies import Body, Key, Name
from decrypto_grid.server.guards import count_game
from decrypto_grid.server.links import LinkView, PageAddress, link_to
from decrypto_grid.server.private import private_router
from decrypto_grid.server.views import SeatView, view_place
from decrypto_grid.store.challenges import Challenge, Outcome

router = private_router()


class NewHunt(Body):
    name: Name = None
    key: Key = None


class NewChallenge(NewHunt):
    secret: str
    lang: Lang = "fr"


class ChallengeLinkWanted(Body):
    kind: Literal["challenge"]
    page: PageAddress


class ChallengeView(BaseModel):
    id: str
    lang: Lang
    length: int
    name: str | None = Field(description="Of whoever hid the word.")
    spelling: str | None = Field(description="Null to all but whoever hid it.")


class HiddenView(TypedDict):
    token: str
    challenge: ChallengeView


class ScoreView(BaseModel):
    """No move is told: another hunter's answers would help to find the word."""

    name: str | None
    outcome: Outcome
    turns: int
    helped: bool
    mine: bool


async def _challenge(id: str, request: Request, referee: TheReferee) -> Challenge:
    challenge = await find_challenge(referee.ledger, id)
    request.state.lang = challenge.lang
    return challenge


TheChallenge = Annotated[Challenge, Depends(_challenge)]


@router.post("/api/challenges", status_code=201)
async def hide_word(body: NewChallenge, request: Request, referee: TheReferee) -> HiddenView:
    request.state.lang = body.lang
    count_game(request)
    set_up = SetUp("challenge", body.lang, body.secret, name=tidy_name(body.name))
    token, challenge = await set_challenge(referee.ledger, set_up, body.key)
    return HiddenView(token=token, challenge=_view(challenge, token))


@router.get("/api/challenges/{id}")
async def read_challenge(challenge: TheChallenge, bearer: Bearer) -> ChallengeView:
    return _view(challenge, bearer.credentials if bearer else "")


@router.post("/api/challenges/{id}/hunts", status_code=201)
async def take_up(
    body: NewHunt, challenge: TheChallenge, request: Request, referee: TheReferee
) -> SeatView:
    """Start a game of one's own. The same key gives the same game, whatever the name."""
    count_game(request)
    place = await referee.seating.take_up(challenge, tidy_name(body.name), body.key)
    return view_place(place)


@router.get("/api/challenges/{id}/scores")
async def read_scores(
    challenge: TheChallenge, bearer: Bearer, referee: TheReferee
) -> list[ScoreView]:
    """The best first. It takes the token of whoever hid the word, or of one of its hunts."""
    if not bearer:
        raise Refusal("token_needed")
    reader = hash_token(bearer.credentials)
    scores = [
        ScoreView(
            name=hunter.name,
            outcome=outcome,
            turns=turns,
            helped=helped,
            mine=hunter.token_hash == reader,
        )
        for hunter, outcome, turns, helped in await standings(referee.ledger, challenge)
    ]
    if reader != challenge.hider.token_hash and not any(score.mine for score in scores):
        raise Refusal("wrong_token")
    return scores


@router.post("/api/challenges/{id}/links")
async def make_challenge_link(
    body: ChallengeLinkWanted, challenge: TheChallenge, request: Request
) -> LinkView:
    return await link_to(f"challenge/{challenge.id}", body.page, request)


def _view(challenge: Challenge, token: str) -> ChallengeView:
    hider = challenge.hider
    return ChallengeView(
        id=challenge.id,
        lang=challenge.lang,
        length=len(challenge.secret),
        name=hider.name,
        spelling=hider.spelling if matches(hider.token_hash, token) else None,
    )
