"""What web/device/worker.js calls. Only JSON text crosses between the two languages."""

import json
from datetime import UTC, datetime
from pathlib import Path
from random import Random, SystemRandom
from typing import Protocol

from decrypto_grid.adapters.browser.routes import ROUTES, Call
from decrypto_grid.adapters.documents.store import Change, DocumentStore
from decrypto_grid.adapters.memory import InlineExecutor, SilentNotifier
from decrypto_grid.app.context import App
from decrypto_grid.messages import Locale, Refusal
from decrypto_grid.rules.word import LANGS, Lang
from decrypto_grid.words.lexicon import lexicon

# The page tells by it whether a game is here or on the server.
ID_PREFIX = "device-"


class Database(Protocol):
    """As web/device/database.js. Its errors have the browser's names."""

    async def get(self, key: str) -> str | None: ...

    async def swap(self, changes: str) -> bool: ...


class _Documents:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def get(self, key: str) -> str | None:
        try:
            return await self._database.get(key)
        except Exception as error:
            raise _storage_refusal(error) from None

    async def swap(self, changes: list[Change]) -> bool:
        try:
            return await self._database.swap(json.dumps(changes))
        except Exception as error:
            raise _storage_refusal(error) from None


def _storage_refusal(error: Exception) -> Refusal:
    if getattr(error, "name", "") == "QuotaExceededError":
        return Refusal("device_full")
    return Refusal("device_storage_blocked")


class Engine:
    def __init__(self, database: Database, seed: int | None = None) -> None:
        # Tabs hear of each other's moves through the page's own storage.
        parts = DocumentStore(_Documents(database)), InlineExecutor(), SilentNotifier()
        chance = SystemRandom() if seed is None else Random(seed)
        self._app = App(*parts, lambda: datetime.now(UTC), chance, ID_PREFIX)

    def read_words(self, lang: Lang) -> None:
        """Now, rather than during a player's first move."""
        lexicon(lang).accepted.get("")

    async def answer(self, request: str) -> str:
        """`{reply}`, `{refusal}`, or `{needs}` with a language whose words have to come first."""
        parts = json.loads(request)
        try:
            if not (route := ROUTES.get(parts.pop("endpoint"))):
                raise Refusal("needs_a_server")
            return json.dumps({"reply": await route(Call(self._app, **parts))})
        except Refusal as refusal:
            messages = {locale: refusal.message(locale) for locale in Locale}
            return json.dumps({"refusal": {"code": refusal.code, "messages": messages}})
        except FileNotFoundError as error:
            # Any request is safe to send again, so none has to say beforehand what it will read.
            if (lang := Path(error.filename).name.partition("-")[0]) not in LANGS:
                raise
            return json.dumps({"needs": lang})
