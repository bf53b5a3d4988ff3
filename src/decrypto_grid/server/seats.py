"""The routes that give a player a seat."""

import asyncio
import secrets

from fastapi import APIRouter, Depends, Request

from decrypto_grid.messages import Refusal
from decrypto_grid.play.names import tidy_name
from decrypto_grid.play.tokens import invite_of
from decrypto_grid.rules.word import Lang
from decrypto_grid.server.access import Player, TheReferee
from decrypto_grid.server.bodies import Joining, NewGame, NewSecret
from decrypto_grid.server.guards import count_game, count_thought
from decrypto_grid.server.views import REFUSALS, SeatView, WordView, view_place
from decrypto_grid.words.lexicon import lexicon

router = APIRouter(responses=REFUSALS)


@router.post("/api/games", status_code=201)
async def create_game(body: NewGame, request: Request, referee: TheReferee) -> SeatView:
    """Start a game. If the computer starts, its first move is already in it."""
    request.state.lang = body.lang
    count_game(request)
    place = await referee.seating.create(body.set_up(), body.key)
    view = view_place(place)
    if place.stored.pairing.invite_hash:
        view["invite"] = invite_of(place.token)
    return view


@router.post("/api/games/{id}/join")
async def join_game(id: str, body: Joining, request: Request, referee: TheReferee) -> SeatView:
    """Take the second seat; 409 when it is taken."""
    stored = await referee.ledger.get(id)
    request.state.lang = stored.terms["lang"]
    name = tidy_name(body.name)
    return view_place(await referee.seating.join(stored, body.invite, body.secret, name, body.key))


@router.post("/api/games/{id}/rematch")
async def play_again(
    body: NewSecret, player: Player, request: Request, referee: TheReferee
) -> SeatView:
    """Hide a word for the rematch. It starts once both players have."""
    count_game(request)
    played = player.finished
    return view_place(await referee.seating.rematch(played, player.seat, player.token, body.secret))


@router.get("/api/games/{id}/rematch")
async def follow_rematch(player: Player, referee: TheReferee) -> SeatView:
    """The seat that the player already has in the rematch; 404 if they have none."""
    if place := await referee.seating.place_in_rematch(player.finished, player.token):
        return view_place(place)
    raise Refusal("no_rematch")


@router.get("/api/suggestion", dependencies=[Depends(count_thought)])
async def suggest_word(lang: Lang = "fr") -> WordView:
    """A word to hide, drawn as the computer draws its own."""
    word = lexicon(lang).draw_secret(secrets.SystemRandom())
    return WordView(word=word, spelling=await asyncio.to_thread(lexicon(lang).spell, word))
