"""Tokens and invites. Only hashes are stored, so each is derived from its request's key."""

import hashlib
import hmac
import secrets
from base64 import urlsafe_b64encode

from decrypto_grid.app.stored import Seat, Stored
from decrypto_grid.messages import Refusal


def derive(key: str, purpose: str) -> str:
    """A value that only the key's holder can make again."""
    digest = hmac.digest(key.encode(), purpose.encode(), "sha256")
    return urlsafe_b64encode(digest).decode().rstrip("=")


def hash_token(token: str) -> str:
    # Tokens are long and random, so a slow hash would add nothing.
    return hashlib.sha256(token.encode()).hexdigest()


def invite_of(token: str) -> str:
    """It comes from the creator's token, so any of their devices can show it again."""
    return derive(token, "invite")


def rematch_token(token: str, rematch_id: str) -> str:
    """It comes from the last game's, so any of a player's devices can follow them there."""
    return derive(token, f"rematch {rematch_id}")


def matches(stored_hash: str | None, token: str) -> bool:
    return hmac.compare_digest(stored_hash or "", hash_token(token))


def seat_of(stored: Stored, token: str) -> int:
    for number, seat in enumerate(stored.seats):
        if matches(seat.token_hash, token):
            return number
    raise Refusal("wrong_token")


def claim(key: str | None, request: str, name: str | None) -> tuple[str, Seat]:
    """The token that a key gives, and a seat that knows both it and the request again."""
    key = key or secrets.token_urlsafe()
    token = derive(key, "token")
    return token, Seat(None, hash_token(token), derive(key, f"request {request}"), name)
