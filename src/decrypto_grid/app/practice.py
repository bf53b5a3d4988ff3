"""A hunt that is stored nowhere, for a word that the caller holds.

An exercise is one, and so is hunting on after a loss.
"""

from collections.abc import Sequence
from typing import NotRequired, TypedDict, cast

from decrypto_grid.app.context import App
from decrypto_grid.app.views import HuntView, MoveView, view_hunt, view_move
from decrypto_grid.app.words import judge_proposal
from decrypto_grid.rules.game import Game, replay
from decrypto_grid.rules.moves import Move
from decrypto_grid.rules.record import write_record


class SpeltMoveView(MoveView):
    spelling: NotRequired[str]


class PracticeView(TypedDict):
    played: SpeltMoveView | None
    found: bool
    hunt: HuntView
    record: str


async def practise(
    app: App, start: Game, earlier: Sequence[Move], moves: Sequence[Move], move: Move | None
) -> PracticeView:
    """Judge `move` by a lone hunt's rules. `earlier` were made in a duel, and take no turn here."""
    game = replay(start, [(0, each) for each in (*earlier, *moves)])
    played: SpeltMoveView | None = None
    if move:
        game = game.play(0, move)
        played = cast(SpeltMoveView, view_move(game.moves[-1]))
        for spelling in (await judge_proposal(app, game)).values():
            played["spelling"] = spelling
    hunt = view_hunt(game, 0)
    hunt["turns"] = len(moves) + bool(move)
    found = game.ending == "word"
    return {"played": played, "found": found, "hunt": hunt, "record": write_record(game)}
