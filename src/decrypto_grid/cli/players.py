"""The players that `crack` and `arena` take: a level, or someone's own as module:name."""

import sys
from contextlib import redirect_stdout
from pathlib import Path
from pkgutil import resolve_name

from decrypto_grid.bots.custom_players import CustomPlayer, describe
from decrypto_grid.bots.levels import CONTENDERS, Contender
from decrypto_grid.messages import Refusal
from decrypto_grid.terminal.language import tell

_LEVELS = ", ".join(CONTENDERS)
PLAYER_HELP = tell("help_player", levels=_LEVELS)


def find_player(name: str) -> Contender | CustomPlayer:
    if name in CONTENDERS:
        return name
    module, _, attribute = name.rpartition(":")
    if not (module and attribute):
        raise Refusal("no_such_player", name=name, levels=_LEVELS)
    # A shell completes a module's name as a file's.
    path = Path(module.removesuffix(".py"))
    sys.path.insert(0, str(path.parent.absolute()))
    try:
        with redirect_stdout(sys.stderr):
            strategy = resolve_name(f"{path.name}:{attribute}")
    except (Exception, SystemExit) as error:
        raise Refusal("player_not_loaded", name=name, cause=describe(error)) from error
    if not callable(strategy):
        raise Refusal("player_not_callable", name=name)
    return CustomPlayer(name, strategy)
