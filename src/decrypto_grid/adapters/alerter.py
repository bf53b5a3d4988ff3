"""Alerts those who are not looking. A move only leaves a note here, so nothing can delay it."""

import asyncio
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

from decrypto_grid.adapters import push
from decrypto_grid.adapters.async_store import AsyncStore
from decrypto_grid.adapters.sql.alerts import Follower
from decrypto_grid.app.alerts import Subscription, alert_for, worded
from decrypto_grid.app.context import Presence
from decrypto_grid.app.stored import Invitation, Stored
from decrypto_grid.messages import Refusal

# The games that have changed meanwhile share one query.
_ROUND_SECONDS = 1
# A page in view sends a heartbeat every 20 seconds.
_SILENCE_SECONDS = 25
_MOST_SENDING = 1000


class Alerter:
    def __init__(self, store: AsyncStore, hosts: str) -> None:
        self.hosts = hosts.lower().replace(",", " ").split()
        self._store = store
        self._sql = store.alerts
        # By game, the time of its last change.
        self._changed: dict[str, float] = {}
        # By game and seat, the last heartbeat and its time.
        self._heard: dict[tuple[str, int], tuple[str, float]] = {}
        self._key = ""
        self._threads = ThreadPoolExecutor(4, "push")
        self._rounds: asyncio.Task[None] | None = None
        self._sending: set[asyncio.Task[None]] = set()

    def start(self) -> None:
        self._rounds = asyncio.create_task(self._go_round())

    def close(self) -> None:
        for task in filter(None, (self._rounds, *self._sending)):
            task.cancel()
        self._threads.shutdown(wait=False, cancel_futures=True)

    def changed(self, stored: Stored) -> None:
        if stored.mode == "friend" and self._rounds:
            # An offer of rematch is news of the game before it.
            origin = stored.pairing.origin if isinstance(stored, Invitation) else None
            self._changed[origin.game_id if origin else stored.id] = time.monotonic()

    def heard(self, presence: Presence) -> None:
        seat = presence.game_id, presence.seat
        # Kept in order of age, so that the old ones are quick to find.
        self._heard.pop(seat, None)
        self._heard[seat] = presence.state, time.monotonic()

    async def public_key(self) -> str:
        return await asyncio.to_thread(push.public_key, await self._signing_key())

    async def _signing_key(self) -> str:
        self._key = self._key or await self._sql.signing_key(
            await asyncio.to_thread(push.new_signing_key)
        )
        return self._key

    async def _go_round(self) -> None:
        while True:
            await asyncio.sleep(_ROUND_SECONDS)
            changed, self._changed = self._changed, {}
            try:
                for follower in await self._sql.followers(list(changed)) if changed else ():
                    await self._consider(follower, changed[follower.game_id])
            except Refusal:
                self._changed = changed | self._changed
            self._forget_old_heartbeats()

    def _forget_old_heartbeats(self) -> None:
        oldest = time.monotonic() - 2 * _SILENCE_SECONDS
        while self._heard and self._heard[seat := next(iter(self._heard))][1] < oldest:
            del self._heard[seat]

    async def _consider(self, follower: Follower, changed_at: float) -> None:
        state, heard_at = self._heard.get((follower.game_id, follower.seat), ("away", 0))
        seen = heard_at > changed_at
        if not seen and state != "away" and time.monotonic() - heard_at < _SILENCE_SECONDS:
            # They were looking a moment ago, but a phone may sleep without a word.
            self._changed.setdefault(follower.game_id, changed_at)
            return
        stored = await self._store.get(follower.game_id)
        if not stored or not (alert := alert_for(stored, follower.seat)):
            return
        for device, subscription in (await self._sql.claim(follower, alert.number)).items():
            if not seen and len(self._sending) < _MOST_SENDING:
                message = worded(alert, stored, follower.seat, subscription["locale"])
                task = asyncio.create_task(self._send(device, subscription, message))
                self._sending.add(task)
                task.add_done_callback(self._sending.discard)

    async def _send(self, device: str, subscription: Subscription, message: dict[str, str]) -> None:
        # The host may have changed the list since it was accepted.
        if push.is_allowed(subscription["endpoint"], self.hosts):
            with suppress(Refusal):
                sending = self._threads.submit(
                    push.send, subscription, message, await self._signing_key()
                )
                if not await asyncio.wrap_future(sending):
                    await self._sql.drop(device)
