"""The `decrypto` command. The server is imported only by the commands that need it."""

import errno
import os
import sys
from functools import cache
from pathlib import Path
from typing import TextIO

import typer

from decrypto_grid.cli.arena import arena
from decrypto_grid.cli.crack import crack
from decrypto_grid.cli.play import play
from decrypto_grid.cli.prune import prune
from decrypto_grid.cli.puzzle import puzzle
from decrypto_grid.cli.rate import rate
from decrypto_grid.cli.review import review
from decrypto_grid.cli.serve import open_game, serve
from decrypto_grid.cli.solve import solve
from decrypto_grid.cli.usage import Command, Group, explain
from decrypto_grid.cli.words import answers, words
from decrypto_grid.messages import PROGRAM, Refusal, cause_of
from decrypto_grid.terminal.encoding import forgive_encodings
from decrypto_grid.terminal.language import tell, user_locale

# Files that a command opens itself have refusals of their own.
_OUTPUT_ERRORS = errno.EBADF, errno.EDQUOT, errno.EFBIG, errno.EIO, errno.ENOSPC, errno.EPIPE

app = typer.Typer(
    cls=Group, add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None
)
app.callback(invoke_without_command=True, help=tell("help_decrypto"))(open_game)
for command in (play, puzzle, review, solve, answers, rate, words, crack, arena, serve, prune):
    app.command(cls=Command, help=tell(f"help_{command.__name__}"))(command)


def main() -> None:
    # Python has no stream for an output that was closed before it started.
    sys.stdout, sys.stderr = sys.stdout or _nowhere(), sys.stderr or _nowhere()
    forgive_encodings()
    try:
        try:
            sys.exit(app(prog_name=PROGRAM, standalone_mode=False))
        finally:
            sys.stdout.flush()
    except typer.TyperException as error:
        refusal = explain(error)
    except Refusal as error:
        refusal = error
    except OSError as error:
        if error.errno not in _OUTPUT_ERRORS:
            raise
        # Python would try once more as it exits, and complain.
        os.dup2(_nowhere().fileno(), sys.stdout.fileno())
        if error.errno == errno.EPIPE:
            sys.exit(1)
        refusal = Refusal("cannot_write_output", cause=cause_of(error))
    print(refusal.message(user_locale()), file=sys.stderr)
    sys.exit(2)


@cache
def _nowhere() -> TextIO:
    return Path(os.devnull).open("w", encoding="utf-8")
