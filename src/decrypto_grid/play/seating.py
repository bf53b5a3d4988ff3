"""Giving players their seats: in a new game, by an invite or a challenge, or in a rematch.

Each way tries to insert its rows, and after a conflict reads again. So a request that is repeated,
or raced by its own copy, finds the seat that it already has.
"""

import json
import secrets
from contextlib import suppress
from typing import NamedTuple

from decrypto_grid.bots.hiding import hide, hide_for_one
from decrypto_grid.messages import Refusal
from decrypto_grid.play import setup
from decrypto_grid.play.alone import challenge_hunt, daily_hunt, lone_hunt
from decrypto_grid.play.computer import let_computer_play
from decrypto_grid.play.ledger import Ledger
from decrypto_grid.play.setup import SetUp, hider
from decrypto_grid.play.tokens import derive, hash_token, invite_of, matches, rematch_token
from decrypto_grid.play.worker import Worker
from decrypto_grid.store.challenges import Challenge
from decrypto_grid.store.games import Conflict
from decrypto_grid.store.stored import (
    BETWEEN_PEOPLE,
    Invitation,
    Mission,
    Seat,
    Stored,
    StoredGame,
    Thoughts,
)
from decrypto_grid.words.lexicon import lexicon


class Place(NamedTuple):
    token: str
    stored: Stored
    seat: int


class Seating:
    def __init__(self, ledger: Ledger, worker: Worker) -> None:
        self._ledger = ledger
        self._store = ledger.store
        self._worker = worker

    async def create(self, set_up: SetUp, key: str | None = None) -> Place:
        """The same key and set-up give the same place again."""
        token, seat = claim(key, set_up.fingerprint(), set_up.name)
        while not (place := await self._claimed(token, seat)):
            new, thoughts = await self._new_game(set_up, token, seat)
            with suppress(Conflict):
                await self._ledger.run(self._store.add, new, thoughts)
                return Place(token, new, 0)
        return place

    async def join(
        self, stored: Stored, invite: str, secret: str, name: str | None, key: str | None
    ) -> Place:
        if not matches(stored.pairing.invite_hash, invite):
            raise Refusal("wrong_invite")
        token, seat = claim(key, json.dumps(["join", stored.id, secret, name]), name)
        while not (place := await self._claimed(token, seat)):
            with suppress(Conflict):
                return Place(token, await self._seat_guest(stored, secret, seat), 1)
            stored = await self._ledger.get(stored.id)
        return place

    async def take_up(self, challenge: Challenge, name: str | None, key: str | None) -> Place:
        """The name is left out of the request, so that changing it gives no second hunt."""
        token, seat = claim(key, json.dumps(["hunt", challenge.id]), name)
        while not (place := await self._claimed(token, seat)):
            with suppress(Conflict):
                await self._ledger.run(self._store.add, challenge_hunt(challenge, seat), {})
        return place

    async def rematch(self, played: StoredGame, seat: int, old_token: str, secret: str) -> Place:
        """Offer a rematch, or accept the one offered. A player who has a seat in it gets that."""
        if played.mode not in BETWEEN_PEOPLE:
            raise Refusal("only_between_people", field="rematch")
        if not played.game.over:
            raise Refusal("game_not_over")
        while not (place := await self.place_in_rematch(played, old_token)):
            offer = played.rematch
            offered = offer.id if offer and offer.state != "withdrawn" else None
            game_id = offered or setup.new_id()
            token = rematch_token(old_token, game_id)
            mine = Seat(token_hash=hash_token(token), name=played.seats[seat].name)
            with suppress(Conflict):
                if not offered:
                    host = await self._ledger.run(hider, secret, played.terms, mine)
                    new = setup.rematch(played, seat, host, game_id)
                    await self._ledger.run(self._store.add, new, {})
                    self._ledger.announce_seating(new)
                    return Place(token, new, 0)
                waiting = await self._ledger.get(offered)
                if isinstance(waiting, Invitation) and not waiting.cancelled:
                    return Place(token, await self._seat_guest(waiting, secret, mine), 1)
            played = await self._ledger.get_started(played.id)
        return place

    async def place_in_rematch(self, played: StoredGame, old_token: str) -> Place | None:
        if not played.rematch or played.rematch.state == "withdrawn":
            return None
        return await self._place_of(rematch_token(old_token, played.rematch.id))

    async def _new_game(self, set_up: SetUp, token: str, seat: Seat) -> tuple[Stored, Thoughts]:
        terms, run = set_up.draw_terms(), self._ledger.run
        if set_up.mode in BETWEEN_PEOPLE:
            host = await run(hider, set_up.secret, terms, seat)
            return setup.invitation(set_up, terms, host, hash_token(invite_of(token))), {}
        if set_up.mode == "daily":
            return await run(daily_hunt, set_up, seat), {}
        lang, length = set_up.lang, set_up.length
        if set_up.mode == "solo":
            word = await self._worker.run(hide_for_one, set_up.difficulty, lang, length)
            theirs = word, Seat(await run(lexicon(lang).spell, word))
            return lone_hunt(set_up, seat, theirs, Mission(set_up.difficulty)), {}
        mine = await run(hider, set_up.secret, terms, seat)
        word = await self._worker.run(hide, set_up.level, lang, length)
        theirs = word, Seat(await run(lexicon(lang).spell, word))
        new = setup.against_computer(set_up, terms, mine, theirs)
        return await let_computer_play(self._worker, new)

    async def _seat_guest(self, stored: Stored, secret: str, seat: Seat) -> StoredGame:
        if isinstance(stored, StoredGame):
            raise Refusal("seat_taken")
        if stored.cancelled:
            raise Refusal("game_cancelled")
        started = setup.joined(stored, await self._ledger.run(hider, secret, stored.terms, seat))
        await self._ledger.run(self._store.fill_second_seat, started)
        self._ledger.announce_seating(started)
        return started

    async def _claimed(self, token: str, seat: Seat) -> Place | None:
        """The place that an earlier copy of this request was given."""
        place = await self._place_of(token)
        if place and place.stored.seats[place.seat].request_hash != seat.request_hash:
            raise Refusal("key_reused")
        return place

    async def _place_of(self, token: str) -> Place | None:
        found = await self._ledger.look_up(self._store.get_place, hash_token(token))
        return Place(token, await self._ledger.get(found[0]), found[1]) if found else None


def claim(key: str | None, request: str, name: str | None) -> tuple[str, Seat]:
    """The token that a key gives, and a seat that knows both it and the request again."""
    key = key or secrets.token_urlsafe()
    token = derive(key, "token")
    return token, Seat(None, hash_token(token), derive(key, f"request {request}"), name)
