"""The `decrypto` command. The server is imported only by the commands that need it."""

import sys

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
from decrypto_grid.messages import PROGRAM, Refusal
from decrypto_grid.terminal.encoding import forgive_encodings
from decrypto_grid.terminal.language import tell, user_locale

app = typer.Typer(
    cls=Group, add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None
)
app.callback(invoke_without_command=True, help=tell("help_decrypto"))(open_game)
for command in (play, puzzle, review, solve, answers, rate, words, crack, arena, serve, prune):
    app.command(cls=Command, help=tell(f"help_{command.__name__}"))(command)


def main() -> None:
    forgive_encodings()
    try:
        sys.exit(app(prog_name=PROGRAM, standalone_mode=False))
    except typer.TyperException as error:
        refusal = explain(error)
    except Refusal as error:
        refusal = error
    print(refusal.message(user_locale()), file=sys.stderr)
    sys.exit(2)
