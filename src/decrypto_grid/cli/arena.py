"""`decrypto arena`."""

import json
import sys
from typing import Annotated

import typer

from decrypto_grid.bots import matches
from decrypto_grid.bots.confidence import CONFIDENCE, interval
from decrypto_grid.cli.options import Json, Language, Seed
from decrypto_grid.cli.players import PLAYER_HELP, find_player
from decrypto_grid.rules.game import SEATS
from decrypto_grid.terminal.language import decimal, tell


def arena(
    a: Annotated[str, typer.Argument(metavar="A", help=PLAYER_HELP)],
    b: Annotated[str, typer.Argument(metavar="B", help=PLAYER_HELP)],
    games: Annotated[int, typer.Option(metavar="N", min=1, help=tell("help_games"))] = 100,
    seed: Seed = 0,
    lang: Language = "fr",
    as_json: Json = False,
) -> None:
    played = matches.arena((find_player(a), find_player(b)), games, seed, lang)
    with typer.progressbar(
        played,
        length=games,
        label=tell("arena_progress"),
        show_pos=True,
        file=sys.stderr,
        hidden=not sys.stderr.isatty(),
    ) as progress:
        winners = [game.winner for game in progress]
    wins = [winners.count(seat) for seat in SEATS]
    share, (low, high) = wins[0] / games, interval(wins[0], games)
    if as_json:
        bounds = {"interval": [round(low, 4), round(high, 4)], "confidence": CONFIDENCE}
        print(json.dumps({"games": games, "wins": wins, "share": round(share, 4), **bounds}))
        return
    print(tell("arena_result", games=games, a=a, b=b, a_wins=wins[0], b_wins=wins[1]))
    shares = {"share": share, "low": low, "high": high}
    print(tell("arena_share", a=a, **{name: decimal(100 * each) for name, each in shares.items()}))
    if low <= 0.5 <= high:
        print(tell("arena_unclear"))
