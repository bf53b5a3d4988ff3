"""The referee runs games. It keeps none in memory: the database is the only truth."""

import asyncio
import secrets
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from typing import Any

from decrypto_grid.messages import Lang, Refusal
from decrypto_grid.play.changes import Changes
from decrypto_grid.play.help import Help, Request, give_help
from decrypto_grid.play.setup import SetUp, set_up_game
from decrypto_grid.play.tokens import derive, hash_token
from decrypto_grid.play.worker import Arguments, Result, Worker
from decrypto_grid.rules.game import Game
from decrypto_grid.rules.hunt import Hunt
from decrypto_grid.rules.moves import Move, Propose, Resign
from decrypto_grid.store.games import Conflict, Store
from decrypto_grid.store.stored import StoredGame, StoredMarks, Thoughts
from decrypto_grid.strategy.hiding import hide
from decrypto_grid.strategy.matches import is_awaited, letters_for, rival_of
from decrypto_grid.strategy.player import Player
from decrypto_grid.strategy.vocabulary import Language
from decrypto_grid.words.lexicon import check_word

# Every request replays its game, so a game cannot be allowed to grow for ever.
MOST_MOVES = 500
COMPUTER = 1


class Referee:
    def __init__(self, store: Store) -> None:
        self.changes = Changes()
        self._store = store
        # SQLite has one writer, so more threads would only queue for its lock.
        self._thread = ThreadPoolExecutor(1, "store")
        self._worker = Worker()

    def close(self) -> None:
        self._worker.close()
        self._thread.shutdown()
        self._store.close()

    async def ping(self) -> None:
        await self._run(self._store.ping)

    async def create(self, set_up: SetUp, key: str | None = None) -> tuple[str, StoredGame]:
        """A new game and its player's token. The same key and set-up give the same ones again."""
        key = key or secrets.token_urlsafe()
        token = derive(key, "token")
        token_hash, request_hash = hash_token(token), derive(key, f"request {set_up.fingerprint()}")
        while not (stored := await self._run(self._store.get_by_token, token_hash)):
            theirs = await self._worker.run(hide, set_up.level, set_up.lang, set_up.length)
            new = await self._run(set_up_game, set_up, theirs, token_hash, request_hash)
            new, thoughts = await self._let_computer_play(new)
            try:
                await self._run(self._store.add, new, thoughts)
            except Conflict:
                continue
            return token, new
        if stored.seats[0].request_hash != request_hash:
            raise Refusal("key_reused")
        return token, stored

    async def get(self, game_id: str) -> StoredGame:
        if stored := await self._run(self._store.get, game_id):
            return stored
        raise Refusal("no_such_game")

    async def move(self, stored: StoredGame, seat: int, number: int, move: Move) -> StoredGame:
        """Store a move together with the computer's reply. `number` counts the moves seen."""
        while not _is_repeat(stored.game, seat, number, move):
            game = await self._run(_play, stored.game, seat, number, move)
            after, thoughts = await self._let_computer_play(replace(stored, game=game))
            try:
                await self._run(self._store.add_moves, after, len(stored.game.moves), thoughts)
            except Conflict:
                stored = await self.get(stored.id)
                continue
            self.changes.announce(after)
            return after
        return stored

    async def get_marks(self, game_id: str, seat: int) -> StoredMarks:
        return await self._run(self._store.get_marks, game_id, seat)

    async def put_marks(self, game_id: str, seat: int, marks: StoredMarks) -> StoredMarks:
        try:
            return await self._run(self._store.put_marks, game_id, seat, marks)
        except Conflict:
            raise Refusal("stale_marks") from None

    async def get_thoughts(self, game_id: str) -> Thoughts:
        return await self._run(self._store.get_thoughts, game_id)

    async def get_mark_history(self, game_id: str, seat: int) -> dict[int, dict[str, Any]]:
        return await self._run(self._store.get_mark_history, game_id, seat)

    async def think(self, call: Callable[[*Arguments], Result], *arguments: *Arguments) -> Result:
        """Reason outside any game, in the worker process."""
        return await self._worker.run(call, *arguments)

    async def help(self, hunt: Hunt, lang: Lang, may_ask_letter: bool, request: Request) -> Help:
        return await self._worker.run(give_help, hunt, lang, may_ask_letter, request)

    async def help_player(self, stored: StoredGame, seat: int, request: Request) -> Help:
        game = stored.game
        if game.over:
            raise Refusal("game_over")
        given = await self.help(game.hunt(seat), game.lang, game.may_ask_letter(seat), request)
        subject = " ".join((given.hint.kind, *given.hint.look))
        await self._run(self._store.add_hint, stored, seat, request.wish, subject)
        return given

    async def _let_computer_play(self, stored: StoredGame) -> tuple[StoredGame, Thoughts]:
        game, thoughts = stored.game, {}
        if stored.computer and is_awaited(game, COMPUTER):
            player = Player(stored.computer.level, Language(game.lang), stored.computer.seed)
            hunt, letters = game.hunt(COMPUTER), letters_for(game, COMPUTER)
            rival = rival_of(game, COMPUTER)
            for move, thought in await self._worker.run(player.think, hunt, letters, rival):
                thoughts[len(game.moves)] = thought
                game = game.play(COMPUTER, move)
        return replace(stored, game=game), thoughts

    async def _run(self, call: Callable[[*Arguments], Result], *arguments: *Arguments) -> Result:
        """Do what may touch the disk, off the event loop."""
        return await asyncio.wrap_future(self._thread.submit(call, *arguments))


def _is_repeat(game: Game, seat: int, number: int, move: Move) -> bool:
    if move == Resign():
        # It needs no fresh number, so it is known by being the last move.
        number = len(game.moves) - 1
    if not 0 <= number < len(game.moves):
        return False
    return (game.moves[number].seat, game.moves[number].move) == (seat, move)


def _play(game: Game, seat: int, number: int, move: Move) -> Game:
    if not game.over and move != Resign():
        if number != len(game.moves):
            raise Refusal("stale_move", number=len(game.moves))
        if number >= MOST_MOVES:
            raise Refusal("too_many_moves", most=MOST_MOVES)
    after = game.play(seat, move)
    # The secret itself always wins, even if a later word list has dropped it.
    if isinstance(move, Propose) and not after.moves[-1].answer:
        check_word(move.word, game.lang, game.words)
    return after
