"""Seat tokens. Only hashes are stored, so a token is derived from its request's key."""

import hashlib
import hmac
from base64 import urlsafe_b64encode

from decrypto_grid.messages import Refusal
from decrypto_grid.store.stored import StoredGame


def derive(key: str, purpose: str) -> str:
    """A value that only the key's holder can make again."""
    digest = hmac.digest(key.encode(), purpose.encode(), "sha256")
    return urlsafe_b64encode(digest).decode().rstrip("=")


def hash_token(token: str) -> str:
    # Tokens are long and random, so a slow hash would add nothing.
    return hashlib.sha256(token.encode()).hexdigest()


def seat_of(stored: StoredGame, token: str) -> int:
    token_hash = hash_token(token)
    for number, seat in enumerate(stored.seats):
        if seat.token_hash and hmac.compare_digest(seat.token_hash, token_hash):
            return number
    raise Refusal("wrong_token")
