"""Challenges: hiding a word for many hunters, hunting it, and reading how they have done."""

import json
from contextlib import suppress
from typing import Annotated, TypedDict, get_args

from decrypto_grid.app.access import is_id
from decrypto_grid.app.context import App, Conflict
from decrypto_grid.app.names import tidy_name
from decrypto_grid.app.seating import start_once
from decrypto_grid.app.setup import SetUp, hider, lone_hunt
from decrypto_grid.app.stored import (
    Attempt,
    Challenge,
    Outcome,
    Seat,
    StoredGame,
    Thoughts,
    WordSource,
    challenge_topic,
    is_quick,
)
from decrypto_grid.app.tokens import claim, derive, hash_token, matches
from decrypto_grid.app.views import SeatView, view_seat
from decrypto_grid.messages import Refusal
from decrypto_grid.rules.word import Lang

_ID_LENGTH = 22


class ChallengeView(TypedDict):
    id: str
    lang: Lang
    length: int
    name: Annotated[str | None, "Of whoever hid the word."]
    spelling: Annotated[str | None, "Null to all but whoever hid it."]


class HiddenView(TypedDict):
    token: str
    challenge: ChallengeView


class ScoreView(TypedDict):
    """No move is told: another hunter's answers would help to find the word."""

    name: str | None
    outcome: Outcome
    turns: int
    helped: bool
    mine: bool
    quick: Annotated[bool, "Found within two turns."]


async def hide_word(
    app: App, secret: str, lang: Lang, name: str | None, key: str | None = None
) -> HiddenView:
    """The same key and choices give the same challenge again."""
    set_up = SetUp("challenge", lang, secret, name=tidy_name(name))
    token, seat = claim(key, json.dumps(["challenge", set_up.fingerprint()]), set_up.name)
    # The ID comes from the token, so a repeated request runs into its own row.
    challenge_id = derive(token, "challenge")[:_ID_LENGTH]
    word, seat = await app.executor.load(hider, secret, set_up.draw_terms(app.chance), seat)
    with suppress(Conflict):
        await app.store.add_challenge(Challenge(challenge_id, lang, word, seat))
    challenge = await find_challenge(app, challenge_id)
    if challenge.hider.request_hash != seat.request_hash:
        raise Refusal("key_reused")
    return {"token": token, "challenge": view_challenge(challenge, token)}


async def find_challenge(app: App, challenge_id: str) -> Challenge:
    if is_id(challenge_id) and (challenge := await app.store.get_challenge(challenge_id)):
        return challenge
    raise Refusal("no_such_challenge")


def view_challenge(challenge: Challenge, token: str | None) -> ChallengeView:
    seat = challenge.hider
    return {
        "id": challenge.id,
        "lang": challenge.lang,
        "length": len(challenge.secret),
        "name": seat.name,
        "spelling": seat.spelling if matches(seat.token_hash, token or "") else None,
    }


async def take_up(
    app: App, challenge: Challenge, name: str | None, key: str | None = None
) -> SeatView:
    """The name is left out of the request, so that changing it gives no second hunt."""
    token, hunter = claim(key, json.dumps(["hunt", challenge.id]), tidy_name(name))

    async def make() -> tuple[StoredGame, Thoughts]:
        terms = SetUp("challenge", challenge.lang).draw_terms(app.chance)
        # The hider's token stays out of the game: it opens the scores, not a seat.
        theirs = challenge.secret, Seat(challenge.hider.spelling, name=challenge.hider.name)
        source = WordSource(challenge_id=challenge.id)
        return lone_hunt("challenge", terms, hunter, theirs, source), {}

    seated = await start_once(app, token, hunter, make)
    app.notifier.touch(challenge_topic(challenge.id))
    return view_seat(seated)


async def read_scores(app: App, challenge: Challenge, token: str | None) -> list[ScoreView]:
    return view_scores(challenge, await app.store.get_attempts(challenge.id), token)


def view_scores(
    challenge: Challenge, attempts: list[Attempt], token: str | None
) -> list[ScoreView]:
    """The best first. It takes the token of whoever hid the word, or of one of its hunts."""
    if token is None:
        raise Refusal("token_needed")
    hashed = hash_token(token)
    scores = [_view_score(each, hashed) for each in attempts]
    if not (challenge.hider.token_hash == hashed or any(each["mine"] for each in scores)):
        raise Refusal("wrong_token")
    return sorted(scores, key=_rank)


def _view_score(attempt: Attempt, token_hash: str) -> ScoreView:
    return {
        "name": attempt.hunter.name,
        "outcome": attempt.outcome,
        "turns": attempt.turns,
        "helped": attempt.helped,
        "mine": attempt.hunter.token_hash == token_hash,
        "quick": is_quick(attempt.outcome, attempt.turns),
    }


def _rank(score: ScoreView) -> tuple[int, int, bool]:
    """The finders, by turns and then unhelped first; then those who hunt on; then the rest."""
    merit = (score["turns"], score["helped"]) if score["outcome"] == "found" else (0, False)
    return get_args(Outcome).index(score["outcome"]), *merit
