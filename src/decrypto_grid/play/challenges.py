"""Setting a challenge, and reading how its hunters have done."""

import json
import re
from contextlib import suppress
from typing import get_args

from decrypto_grid.messages import Refusal
from decrypto_grid.play.ledger import Ledger
from decrypto_grid.play.seating import claim
from decrypto_grid.play.setup import SetUp, hider
from decrypto_grid.play.tokens import derive
from decrypto_grid.store.challenges import (
    Challenge,
    Outcome,
    Score,
    add_challenge,
    get_challenge,
    get_scores,
)
from decrypto_grid.store.games import Conflict

_ID_LENGTH = 22
_ID = re.compile(rf"[\w-]{{{_ID_LENGTH}}}", re.ASCII)


async def set_challenge(ledger: Ledger, set_up: SetUp, key: str | None) -> tuple[str, Challenge]:
    """Its hider's token, and the challenge. The same key and set-up give the same again."""
    token, seat = claim(key, json.dumps(["challenge", set_up.fingerprint()]), set_up.name)
    # The ID comes from the token, so a repeated request runs into its own row.
    challenge_id = derive(token, "challenge")[:_ID_LENGTH]
    word, seat = await ledger.run(hider, set_up.secret, set_up.draw_terms(), seat)
    with suppress(Conflict):
        await ledger.run(
            add_challenge, ledger.store, Challenge(challenge_id, set_up.lang, word, seat)
        )
    challenge = await find_challenge(ledger, challenge_id)
    if challenge.hider.request_hash != seat.request_hash:
        raise Refusal("key_reused")
    return token, challenge


async def find_challenge(ledger: Ledger, challenge_id: str) -> Challenge:
    if _ID.fullmatch(challenge_id) and (
        challenge := await ledger.run(get_challenge, ledger.store, challenge_id)
    ):
        return challenge
    raise Refusal("no_such_challenge")


async def standings(ledger: Ledger, challenge: Challenge) -> list[Score]:
    """The finders, by turns and then unhelped first; then those who hunt on; then the rest."""

    def rank(score: Score) -> tuple[int, int, bool]:
        merit = (score.turns, score.helped) if score.outcome == "found" else (0, False)
        return get_args(Outcome).index(score.outcome), *merit

    return sorted(await ledger.run(get_scores, ledger.store, challenge), key=rank)
