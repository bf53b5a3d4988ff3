"""What a player who is not looking at their game is told of it. It never holds a word."""

from typing import NamedTuple, TypedDict

from decrypto_grid.app.stored import Stored, StoredGame
from decrypto_grid.messages import Locale, say

# Past any game's number of turns.
_OVER = 10_000


class Subscription(TypedDict):
    """A browser's, with what is needed to word and sign its messages."""

    endpoint: str
    keys: dict[str, str]
    locale: Locale
    host: str


class Alert(NamedTuple):
    code: str
    # It grows with each thing that is worth telling, so that none is told twice.
    number: int


def alert_for(stored: Stored, seat: int) -> Alert | None:
    if not isinstance(stored, StoredGame):
        return None
    game, offer = stored.game, stored.rematch
    if offer:
        to_answer = offer.state == "offered" and offer.origin.seat != seat
        return Alert("alert_rematch", _OVER + 1 + offer.origin.number) if to_answer else None
    if game.over:
        ended_it = game.ending in ("word", "resignation", "draw") and game.moves[-1].seat == seat
        return None if ended_it else Alert("alert_over", _OVER)
    if not game.moves:
        return Alert("alert_joined", 1) if seat == 0 else None
    turns = game.turns_taken(0) + game.turns_taken(1)
    return Alert("alert_turn", 1 + turns) if game.turn == seat else None


def worded(alert: Alert, stored: Stored, seat: int, locale: Locale) -> dict[str, str]:
    """As web/device/alerts.js shows it."""
    name = stored.seats[1 - seat].name or say(locale, "alert_opponent")
    return {"body": say(locale, alert.code, name=name), "game": stored.id}
