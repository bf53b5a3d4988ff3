"""Games to store, and a way to look behind the store's back."""

from dataclasses import replace
from random import Random

import sqlalchemy as sa

from decrypto_grid import Game, Word
from decrypto_grid.app.setup import joined
from decrypto_grid.app.stored import Computer, Invitation, Pairing, Seat, StoredGame, Terms

NEW = StoredGame(
    "id",
    "computer",
    Game(("banane", "décoder")),
    (Seat("banane", "token", "request"), Seat("décoder")),
    Computer("recruit", 2**63 - 1),
)
WAITING = Invitation(
    "waiting",
    "friend",
    Terms(first=0, expert=True, equal_turns=True, lang="en", words="free"),
    "BANANE",
    (Seat("banane", "host", "request", "Zoé 🕵️"),),
    Pairing((True, False), (2, 1), "invite"),
)
JOINED = joined(WAITING, (Word("maison"), Seat("maison", "guest")), Random(0))


def after(stored, *moves):
    game = stored.game
    for seat, move in moves:
        game = game.play(seat, move)
    return replace(stored, game=game)


def execute(store, statement):
    with store.engine.begin() as db:
        result = db.execute(sa.text(statement) if isinstance(statement, str) else statement)
        return result.all() if result.returns_rows else None
