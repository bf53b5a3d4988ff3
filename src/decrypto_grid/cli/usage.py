"""Help and usage errors in the user's language. Typer makes its own in English only."""

import re
from typing import TYPE_CHECKING

import typer
from typer.core import TyperArgument, TyperCommand, TyperGroup, TyperOption

from decrypto_grid.messages import Refusal
from decrypto_grid.terminal.language import tell

if TYPE_CHECKING:
    from typer._click import Context, HelpFormatter

Rows = list[tuple[str, str]]

_COMPLAINTS = {
    r"No such option:? '?(?P<name>[^'\s]+)": "unknown_option",
    r"No such command '(?P<name>[^']*)": "unknown_command",
    r"Option '(?P<name>[^']+)' requires": "option_needs_value",
    r"Option '(?P<name>[^']+)' does not take": "option_takes_no_value",
    r"Got unexpected extra \S+ \((?P<text>.*)\)": "extra_arguments",
}


class Command(TyperCommand):
    def format_help(self, ctx: "Context", formatter: "HelpFormatter") -> None:
        _write_help(self, ctx, formatter, [])


class Group(TyperGroup):
    def format_help(self, ctx: "Context", formatter: "HelpFormatter") -> None:
        commands = [(name, command.help or "") for name, command in self.commands.items()]
        _write_help(self, ctx, formatter, commands)


def explain(error: typer.TyperException) -> Refusal:
    if isinstance(error, typer.BadParameter) and error.param:
        name = re.split("[' ]", error.param.get_error_hint().strip("'"))[0].rstrip(".")
        low, high = getattr(error.param, "min", None), getattr(error.param, "max", None)
        if error.message and low is not None:
            code = "number_from" if high is None else "number_between"
            return Refusal(code, name=name, low=low, high=high)
        if choices := re.search(r"is not one of (.*)\.", error.message):
            return Refusal("invalid_choice", field=name, choices=choices[1].replace("'", ""))
        if "valid int" in error.message:
            return Refusal("whole_number", name=name)
        return Refusal("bad_argument" if error.message else "missing_argument", name=name)
    for complaint, code in _COMPLAINTS.items():
        if found := re.match(complaint, error.message):
            return Refusal(code, **found.groupdict())
    return Refusal("bad_usage", cause=error.format_message().rstrip("."))


def _write_help(
    command: Command | Group, ctx: "Context", formatter: "HelpFormatter", commands: Rows
) -> None:
    params = command.get_params(ctx)
    arguments = [(_name(p), p.help or "") for p in params if isinstance(p, TyperArgument)]
    options = [_row(p, ctx) for p in params if isinstance(p, TyperOption) and not p.hidden]
    rest = [tell("meta_command")] if commands else ["[OPTIONS]", *(name for name, _ in arguments)]
    formatter.write_usage(ctx.command_path, " ".join(rest), f"{tell('help_usage')} ")
    formatter.write_paragraph()
    formatter.write_text(command.help or "")
    for kind, rows in {"command": commands, "argument": arguments, "option": options}.items():
        if rows:
            formatter.write(f"\n{tell(f'help_heading_{kind}')}\n")
            with formatter.indentation():
                formatter.write_dl(rows, col_max=24)


def _name(argument: TyperArgument) -> str:
    name = f"{argument.metavar}{'' if argument.nargs == 1 else '...'}"
    return name if argument.required else f"[{name}]"


def _row(option: TyperOption, ctx: "Context") -> tuple[str, str]:
    if option.name == "help":
        return "--help", tell("help_help")
    name, _ = option.get_help_record(ctx) or ("", "")
    sentences = [option.help or ""]
    if option.default not in (None, "") and not option.is_flag:
        sentences.append(tell("help_default", value=option.default))
    if option.envvar:
        sentences.append(tell("help_variable", name=option.envvar))
    return name.replace("<", "").replace(">", ""), " ".join(sentences)
