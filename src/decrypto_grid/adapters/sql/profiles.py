"""Profiles, as `app.profiles.Profiles` describes.

Their entries hold seats' tokens, so each profile's are sealed with a key of its own. That key is
kept only under each of its passes, of which the database has nothing but hashes.
"""

import json
import secrets
from base64 import urlsafe_b64decode, urlsafe_b64encode
from collections.abc import Sequence
from datetime import UTC, datetime, timedelta
from functools import reduce
from typing import TYPE_CHECKING

import sqlalchemy as sa

from decrypto_grid.adapters.sql.tables import (
    games,
    profile_entries,
    profile_passes,
    profile_seats,
    profiles,
    seats,
)
from decrypto_grid.adapters.sql.transactions import Transactions, transaction
from decrypto_grid.app.alerts import Subscription
from decrypto_grid.app.profiles import CODE_LIFE, MOST_ENTRIES, Entry, PassKind, Profile
from decrypto_grid.app.tokens import derive, hash_token
from decrypto_grid.messages import Refusal

if TYPE_CHECKING:
    from cryptography.fernet import Fernet

_MINE_ALONE = ("computer", "solo", "daily", "device")


def _now() -> datetime:
    return datetime.now(UTC).replace(tzinfo=None)


def _cipher(secret: str) -> "Fernet":
    from cryptography.fernet import Fernet  # Here, to keep it out of the server's start-up.

    return Fernet(urlsafe_b64encode(urlsafe_b64decode(f"{derive(secret, 'seal')}=")))


def _seal(secret: str, text: str) -> str:
    return _cipher(secret).encrypt(text.encode()).decode()


def _unseal(secret: str, sealed: str) -> str:
    return _cipher(secret).decrypt(sealed).decode()


def _insert_pass(db: sa.Connection, profile_id: str, key: str, kind: PassKind, secret: str) -> None:
    row = {"hash": hash_token(secret), "profile_id": profile_id, "kind": kind, "made_at": _now()}
    db.execute(profile_passes.insert(), {**row, "seals": [_seal(secret, key)]})


def _create(db: sa.Connection, cookie: str) -> None:
    profile_id = secrets.token_urlsafe(16)
    db.execute(profiles.insert(), {"id": profile_id, "version": 0, "used_at": _now()})
    _insert_pass(db, profile_id, secrets.token_urlsafe(), "device", cookie)


def _open(
    db: sa.Connection, secret: str, kinds: Sequence[PassKind] = ("device",)
) -> Profile | None:
    passes = profile_passes.c
    alive = (passes.kind != "code") | (passes.made_at > _now() - CODE_LIFE)
    wanted = (passes.hash == hash_token(secret)) & passes.kind.in_(kinds) & alive
    if not (
        row := db.execute(sa.select(profile_passes, profiles).join(profiles).where(wanted)).first()
    ):
        return None
    if row.used_at < _now() - timedelta(days=1):
        db.execute(profiles.update().where(profiles.c.id == row.id).values(used_at=_now()))
    recovery = sa.exists().where(passes.profile_id == row.id, passes.kind == "recovery")
    # Each seal holds the key to the next: a merge adds one, since it cannot open the first.
    key = reduce(_unseal, row.seals, secret)
    flags = bool(db.scalar(sa.select(recovery))), bool(row.subscription)
    return Profile(row.id, row.version, *flags, key, row.hash)


def _next_version(db: sa.Connection, profile: Profile) -> int:
    """It also makes any other writer to this profile wait."""
    bump = profiles.update().where(profiles.c.id == profile.id)
    version = db.scalar(bump.values(version=profiles.c.version + 1).returning(profiles.c.version))
    if version is None:
        raise Refusal("no_profile")
    return int(version)


def _read(db: sa.Connection, profile: Profile, *wanted: sa.ColumnElement[bool]) -> list[Entry]:
    rows = db.execute(
        profile_entries.select().where(profile_entries.c.profile_id == profile.id, *wanted)
    )
    cipher = _cipher(profile.key)
    return [
        {"name": row.name, "rank": row.rank, "value": json.loads(cipher.decrypt(row.sealed))}
        for row in rows
    ]


def _write(db: sa.Connection, profile: Profile, entries: Sequence[Entry]) -> int:
    version, kept = _next_version(db, profile), profile_entries.c
    mine = kept.profile_id == profile.id
    ranks = {row.name: row.rank for row in db.execute(sa.select(kept.name, kept.rank).where(mine))}
    for entry in entries:
        name, rank = entry["name"], entry["rank"]
        row = {
            "rank": rank,
            "version": version,
            "sealed": _seal(profile.key, json.dumps(entry["value"])),
        }
        if name not in ranks:
            db.execute(profile_entries.insert(), {"profile_id": profile.id, "name": name, **row})
            _note_seat(db, profile, entry)
        elif rank > ranks[name]:
            db.execute(profile_entries.update().where(mine, kept.name == name).values(row))
        ranks[name] = max(rank, ranks.get(name, rank))
    if len(ranks) > MOST_ENTRIES:
        raise Refusal("profile_full", most=MOST_ENTRIES)
    return version


def _note_seat(db: sa.Connection, profile: Profile, entry: Entry) -> None:
    """The one kind of entry that the server reads: alerts and deleting need to know the seats."""
    kind, _, game_id = entry["name"].partition(".")
    if kind == "token" and isinstance(token := entry["value"], str) and token.isascii():
        opened = (seats.c.token_hash == hash_token(token)) & (seats.c.game_id == game_id)
        if (seat := db.scalar(sa.select(seats.c.seat).where(opened))) is not None:
            row = {"profile_id": profile.id, "game_id": game_id, "seat": seat, "alerted": 0}
            db.execute(profile_seats.insert(), row)


def _exchange(
    db: sa.Connection, profile: Profile, entries: Sequence[Entry], since: int
) -> tuple[int, list[Entry]]:
    version, kept = _write(db, profile, entries) if entries else profile.version, profile_entries.c
    sent = kept.name.in_([entry["name"] for entry in entries])
    return version, _read(db, profile, (kept.version > since) | sent)


def _add_pass(db: sa.Connection, profile: Profile, kind: PassKind, secret: str) -> None:
    _next_version(db, profile)
    passes = profile_passes.c
    db.execute(profile_passes.delete().where(passes.profile_id == profile.id, passes.kind == kind))
    _insert_pass(db, profile.id, profile.key, kind, secret)


def _redeem(db: sa.Connection, secret: str, cookie: str) -> bool:
    if not (wanted := _open(db, secret, ("code", "recovery"))):
        return False
    passes, device = profile_passes.c, hash_token(cookie)
    # The same device may ask again, after a lost reply.
    usable = (passes.kind == "recovery") | passes.used_by.is_(None) | (passes.used_by == device)
    using = profile_passes.update().where(passes.hash == wanted.opened_by, usable)
    if not db.execute(using.values(used_by=device)).rowcount:
        return False
    if not (own := _open(db, cookie)):
        _insert_pass(db, wanted.id, wanted.key, "device", cookie)
    elif own.id != wanted.id:
        _merge(db, own, wanted)
    return True


def _merge(db: sa.Connection, own: Profile, wanted: Profile) -> None:
    """Its other devices, and its recovery link, follow."""
    for profile in sorted((own, wanted), key=lambda each: each.id):
        _next_version(db, profile)
    _write(db, wanted, _read(db, own))
    passes = profile_passes.c
    for row in db.execute(profile_passes.select().where(passes.profile_id == own.id)).all():
        moved = {"profile_id": wanted.id, "seals": [*row.seals, _seal(own.key, wanted.key)]}
        db.execute(profile_passes.update().where(passes.hash == row.hash).values(moved))
    db.execute(profiles.delete().where(profiles.c.id == own.id))


def _subscribe(db: sa.Connection, profile: Profile, subscription: Subscription | None) -> None:
    device = profile_passes.c.hash == profile.opened_by
    db.execute(profile_passes.update().where(device).values(subscription=subscription))


def _sign_out(db: sa.Connection, profile: Profile) -> None:
    db.execute(profile_passes.delete().where(profile_passes.c.hash == profile.opened_by))


def _delete(db: sa.Connection, profile: Profile) -> None:
    played = sa.select(profile_seats.c.game_id).where(profile_seats.c.profile_id == profile.id)
    db.execute(games.delete().where(games.c.id.in_(played), games.c.mode.in_(_MINE_ALONE)))
    db.execute(profiles.delete().where(profiles.c.id == profile.id))


class SqlProfiles(Transactions):
    create = transaction(_create)
    open = transaction(_open)
    exchange = transaction(_exchange)
    add_pass = transaction(_add_pass)
    redeem = transaction(_redeem)
    subscribe = transaction(_subscribe)
    sign_out = transaction(_sign_out)
    delete = transaction(_delete)
