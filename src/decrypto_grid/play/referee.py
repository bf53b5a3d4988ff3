"""The referee runs games. It keeps none in memory: the database is the only truth."""

from contextlib import suppress
from dataclasses import replace
from typing import Any

from decrypto_grid.messages import Refusal
from decrypto_grid.play.computer import let_computer_play
from decrypto_grid.play.help import Help, Request, give_help
from decrypto_grid.play.ledger import Ledger, started
from decrypto_grid.play.seating import Seating
from decrypto_grid.play.tokens import hash_token
from decrypto_grid.play.worker import Worker
from decrypto_grid.rules.game import Game
from decrypto_grid.rules.hunt import Hunt
from decrypto_grid.rules.moves import Move, Propose, Resign
from decrypto_grid.rules.word import Lang
from decrypto_grid.store.games import Conflict, Store
from decrypto_grid.store.notices import Presence, Whereabouts
from decrypto_grid.store.stored import (
    Invitation,
    NewMoves,
    Stored,
    StoredGame,
    StoredMarks,
    Thoughts,
)
from decrypto_grid.words.lexicon import check_word

# Every request replays its game, so a game cannot be allowed to grow for ever.
MOST_MOVES = 500


class Referee:
    def __init__(self, store: Store) -> None:
        self.ledger = Ledger(store)
        self.worker = Worker()
        self.seating = Seating(self.ledger, self.worker)
        self._store = store

    def close(self) -> None:
        self.worker.close()
        self.ledger.close()

    async def ping(self) -> None:
        await self.ledger.run(self._store.ping)

    async def move(self, stored: Stored, seat: int, number: int, move: Move) -> Stored:
        """Store a move together with the computer's reply. `number` counts the moves seen."""
        while True:
            with suppress(Conflict):
                if isinstance(stored, Invitation) and move == Resign():
                    return await self._cancel(stored)
                return await self._move(started(stored), seat, number, move)
            stored = await self.ledger.get(stored.id)

    async def heartbeat(self, game_id: str, token: str, state: Whereabouts) -> None:
        # Every open page sends these, so the game itself is not read.
        place = await self.ledger.look_up(self._store.get_place, hash_token(token))
        if not place or place[0] != game_id:
            raise Refusal("wrong_token")
        await self.ledger.pass_on(Presence(*place, state))

    async def get_marks(self, game_id: str, seat: int) -> StoredMarks:
        return await self.ledger.run(self._store.get_marks, game_id, seat)

    async def put_marks(self, game_id: str, seat: int, marks: StoredMarks) -> StoredMarks:
        try:
            return await self.ledger.run(self._store.put_marks, game_id, seat, marks)
        except Conflict:
            raise Refusal("stale_marks") from None

    async def get_thoughts(self, game_id: str) -> Thoughts:
        return await self.ledger.run(self._store.get_thoughts, game_id)

    async def get_mark_history(self, game_id: str, seat: int) -> dict[int, dict[str, Any]]:
        return await self.ledger.run(self._store.get_mark_history, game_id, seat)

    async def help(self, hunt: Hunt, lang: Lang, may_ask_letter: bool, request: Request) -> Help:
        return await self.worker.run(give_help, hunt, lang, may_ask_letter, request)

    async def help_player(self, stored: StoredGame, seat: int, request: Request) -> Help:
        game = stored.game
        if game.over:
            raise Refusal("game_over")
        if not stored.pairing.hints[seat]:
            raise Refusal("hints_not_allowed")
        given = await self.help(game.hunt(seat), game.lang, game.may_ask_letter(seat), request)
        subject = " ".join((given.hint.kind, *given.hint.look))
        await self.ledger.run(self._store.add_hint, stored, seat, request.wish, subject)
        return given

    async def _cancel(self, waiting: Invitation) -> Invitation:
        if not waiting.cancelled:
            waiting = replace(waiting, cancelled=True)
            await self.ledger.run(self._store.fill_second_seat, waiting)
            self.ledger.announce_seating(waiting)
        return waiting

    async def _move(self, stored: StoredGame, seat: int, number: int, move: Move) -> StoredGame:
        if _is_repeat(stored.game, seat, number, move):
            return stored
        game = _play(stored.game, seat, number, move)
        # The secret itself always wins, even if a later word list has dropped it.
        if isinstance(move, Propose) and not game.moves[-1].answer:
            await self.ledger.run(check_word, move.word, game.lang, game.words)
        after, thoughts = await let_computer_play(self.worker, replace(stored, game=game))
        await self.ledger.add_moves(NewMoves(after, len(stored.game.moves), thoughts))
        return after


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
    return game.play(seat, move)
