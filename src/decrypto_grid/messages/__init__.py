"""What the program says to people, in French and English. The page has its own texts."""

import tomllib
from functools import cache
from importlib.resources import files
from typing import Literal, get_args

Lang = Literal["fr", "en"]
LANGS: tuple[Lang, ...] = get_args(Lang)

_LONGEST_QUOTE = 120


@cache
def catalogue(lang: Lang) -> dict[str, str]:
    """Every message of a language, by code."""
    return tomllib.loads((files(__name__) / f"{lang}.toml").read_text(encoding="utf-8"))


def say(lang: Lang, code: str, **details: object) -> str:
    """The message `code`, with its blanks filled in."""
    quoted = {name: _quote(detail, lang) for name, detail in details.items()}
    return catalogue(lang)[code].format_map(quoted)


def _quote(detail: object, lang: Lang) -> str:
    if isinstance(detail, Refusal):
        return detail.message(lang)
    # Details may be people's input, and a message has to stay one short, printable line.
    text = str(detail)
    if len(text) > _LONGEST_QUOTE:
        text = text[:_LONGEST_QUOTE] + "…"
    return "".join(char if char.isprintable() else f"U+{ord(char):04X}" for char in text)


class Refusal(ValueError):
    """Input that the game does not take. `code` names the cause and `message` explains it."""

    def __init__(self, code: str, **details: object) -> None:
        super().__init__(code)
        self.code = code
        self._details = details

    def message(self, lang: Lang) -> str:
        return say(lang, self.code, **self._details)

    def __str__(self) -> str:
        return self.message("en")
