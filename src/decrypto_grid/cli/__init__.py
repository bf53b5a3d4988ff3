"""The `decrypto` command. The server is imported only by the commands that need it."""

import io
import sys

import typer

from decrypto_grid.cli.language import tell, user_language
from decrypto_grid.cli.serve import open_game, serve
from decrypto_grid.cli.words import answers, words
from decrypto_grid.messages import Refusal

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None)
app.callback(invoke_without_command=True, help=tell("help_decrypto"))(open_game)
app.command(help=tell("help_serve"))(serve)
app.command(help=tell("help_answers"))(answers)
app.command(help=tell("help_words"))(words)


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
    if isinstance(error, typer.BadParameter) and error.param:
        code = "bad_argument" if error.message else "missing_argument"
        return Refusal(code, name=error.param.get_error_hint(), cause=error.message)
    return Refusal("bad_usage", cause=error.format_message())
