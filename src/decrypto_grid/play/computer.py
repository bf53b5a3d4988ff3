"""The computer's seat."""

from dataclasses import replace

from decrypto_grid.bots.matches import is_awaited, letters_for, rival_of
from decrypto_grid.bots.player import Player
from decrypto_grid.bots.vocabulary import Language
from decrypto_grid.play.worker import Worker
from decrypto_grid.store.stored import StoredGame, Thoughts

COMPUTER = 1


async def let_computer_play(worker: Worker, stored: StoredGame) -> tuple[StoredGame, Thoughts]:
    game, thoughts = stored.game, {}
    if not (stored.computer and is_awaited(game, COMPUTER)):
        return stored, {}
    player = Player(stored.computer.level, Language(game.lang), stored.computer.seed)
    hunt, letters = game.hunt(COMPUTER), letters_for(game, COMPUTER)
    for move, thought in await worker.run(player.think, hunt, letters, rival_of(game, COMPUTER)):
        thoughts[len(game.moves)] = thought
        game = game.play(COMPUTER, move)
    return replace(stored, game=game), thoughts
