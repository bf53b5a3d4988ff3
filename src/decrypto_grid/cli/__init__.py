"""The `decrypto` command. The server is imported only by the commands that need it."""

import io
import re
import sys

import typer

from decrypto_grid.cli.language import tell, user_language
from decrypto_grid.cli.matches import arena, crack
from decrypto_grid.cli.prune import prune
from decrypto_grid.cli.puzzle import puzzle
from decrypto_grid.cli.rate import rate
from decrypto_grid.cli.review import review
from decrypto_grid.cli.serve import open_game, serve
from decrypto_grid.cli.solve import solve
from decrypto_grid.cli.words import answers, words
from decrypto_grid.messages import Refusal

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None)
app.callback(invoke_without_command=True, help=tell("help_decrypto"))(open_game)
for command in (serve, prune, answers, words, solve, crack, arena, rate, review, puzzle):
    app.command(help=tell(f"help_{command.__name__}"))(command)


def main() -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):
        # A terminal that cannot show an accent is no reason to stop.
        sys.stdout.reconfigure(errors="replace")
    try:
        sys.exit(app(prog_name="decrypto", standalone_mode=False))
    except typer.TyperException as error:
        refusal = _explain(error)
    except Refusal as error:
        refusal = error
    print(refusal.message(user_language()), file=sys.stderr)
    sys.exit(2)


def _explain(error: typer.TyperException) -> Refusal:
    """Typer's commonest complaints, which it makes in English only."""
    if isinstance(error, typer.BadParameter) and error.param:
        name = re.split("[' ]", error.param.get_error_hint().strip("'"))[0].rstrip(".")
        low, high = getattr(error.param, "min", None), getattr(error.param, "max", None)
        if error.message and low is not None:
            code = "number_from" if high is None else "number_between"
            return Refusal(code, name=name, low=low, high=high)
        if choices := re.search(r"is not one of (.*)\.", error.message):
            return Refusal("invalid_choice", field=name, choices=choices[1])
        return Refusal("bad_argument" if error.message else "missing_argument", name=name)
    if unknown := re.match(r"No such (option|command):? '?([^'\s]+)", error.message):
        return Refusal(f"unknown_{unknown[1]}", name=unknown[2])
    return Refusal("bad_usage", cause=error.format_message().rstrip("."))
