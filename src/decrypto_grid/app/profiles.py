"""An anonymous profile: a copy of what a player's browsers keep, which follows them.

Its entries mean nothing to the server. Each has a rank, and of two with one name the higher stays.
"""

import secrets
from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import timedelta
from typing import Annotated, Any, Literal, Protocol, TypedDict

from decrypto_grid.app.alerts import Subscription
from decrypto_grid.app.tokens import derive
from decrypto_grid.messages import Refusal

CODE_LIFE = timedelta(minutes=10)
# `prune` clears a profile that no device has opened for this long.
UNUSED_LIFE = timedelta(days=730)
MOST_ENTRIES = 30_000
# No 0, O, 1, I or L, which are misread.
_CODE_SIGNS = "ABCDEFGHJKMNPQRSTUVWXYZ23456789"
_CODE_LENGTH = 10

# A device's cookie, a short code, or a recovery link.
PassKind = Literal["device", "code", "recovery"]


class Entry(TypedDict):
    name: str
    rank: int
    value: Any


@dataclass(frozen=True)
class Profile:
    """As one of its passes opens it."""

    id: str
    version: int
    has_recovery: bool
    has_alerts: bool
    key: str = field(repr=False)
    opened_by: str = field(repr=False)


class Profiles(Protocol):
    async def create(self, cookie: str) -> None: ...

    async def open(self, cookie: str) -> Profile | None: ...

    async def exchange(
        self, profile: Profile, entries: Sequence[Entry], since: int
    ) -> tuple[int, list[Entry]]:
        """Its new version, and the entries newer than `since` or that outrank those given."""

    async def add_pass(self, profile: Profile, kind: PassKind, secret: str) -> None:
        """It takes the place of any other of its kind."""

    async def redeem(self, secret: str, cookie: str) -> bool:
        """Let a device into the profile of a code or recovery link, with all of its own profile.

        False if there is no such pass, or another device has used that code.
        """

    async def subscribe(self, profile: Profile, subscription: Subscription | None) -> None: ...

    async def sign_out(self, profile: Profile) -> None: ...

    async def delete(self, profile: Profile) -> None:
        """With the games that nobody else has a part in."""


class ProfileView(TypedDict):
    id: str
    version: int
    recovery: Annotated[bool, "Whether it has a recovery link."]
    alerts: Annotated[bool, "Whether this device is notified."]
    entries: list[Entry]


async def start(profiles: Profiles) -> str:
    """Gives the first device's cookie."""
    cookie = secrets.token_urlsafe()
    await profiles.create(cookie)
    return cookie


async def mine(profiles: Profiles, cookie: str | None) -> Profile:
    if profile := cookie and await profiles.open(cookie):
        return profile
    raise Refusal("no_profile")


async def synchronise(
    profiles: Profiles, profile: Profile, entries: Sequence[Entry], known: str | None, since: int
) -> ProfileView:
    """`since` is the version that the device last had, of the profile whose ID is `known`."""
    # After a restored backup the device is ahead, and has to send everything again.
    since = since if known == profile.id and since <= profile.version else 0
    version, news = await profiles.exchange(profile, entries, since)
    flags = profile.has_recovery, profile.has_alerts
    return ProfileView(
        id=profile.id, version=version, recovery=flags[0], alerts=flags[1], entries=news
    )


async def new_code(profiles: Profiles, profile: Profile) -> str:
    code = "".join(secrets.choice(_CODE_SIGNS) for _ in range(_CODE_LENGTH))
    await profiles.add_pass(profile, "code", code)
    return f"{code[:5]}-{code[5:]}"


async def new_recovery(profiles: Profiles, profile: Profile) -> str:
    secret = secrets.token_hex(20).upper()
    await profiles.add_pass(profile, "recovery", secret)
    return secret


async def join(profiles: Profiles, typed: str, cookie: str | None, key: str) -> str:
    """Gives the device's cookie: the one that it has, or the one that this request's key gives."""
    if not (cookie and await profiles.open(cookie)):
        cookie = derive(key, "device")
    secret = "".join(char for char in typed.upper() if char.isascii() and char.isalnum())
    if not await profiles.redeem(secret, cookie):
        raise Refusal("wrong_code", minutes=CODE_LIFE.seconds // 60)
    return cookie
