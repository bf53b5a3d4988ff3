"""What the program says to people, in French and English. The page has its own texts."""

import errno
import os
import tomllib
from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import Literal, get_args

Lang = Literal["fr", "en"]
LANGS: tuple[Lang, ...] = get_args(Lang)
# One thing said in each language.
Text = dict[Lang, str]

# What the player typed to start us, for messages that say what to type next.
PROGRAM = os.environ.get("DECRYPTO_PROGRAM") or "decrypto"

_LONGEST_QUOTE = 120
_THOUSANDS: Text = {"fr": "\u202f", "en": ","}


@cache
def catalogue(lang: Lang) -> dict[str, str]:
    """Every message of a language, by code."""
    messages: dict[str, str] = {}
    for path in Path(__file__).with_name(lang).glob("*.toml"):
        messages |= tomllib.loads(path.read_text(encoding="utf-8"))
    return messages


def say(lang: Lang, code: str, /, **details: object) -> str:
    """The message `code`, with its blanks filled in. A detail may itself be a `Text`."""
    blanks = {
        name: each[lang] if isinstance(each, dict) else each for name, each in details.items()
    }
    if isinstance(count := blanks.get("count"), int):
        blanks["count"] = f"{count:,}".replace(",", _THOUSANDS[lang])
    return catalogue(lang)[code].format_map({"program": PROGRAM, **blanks})


def text(code: str, /, **details: object) -> Text:
    return {lang: say(lang, code, **details) for lang in LANGS}


def plural(code: str, count: int, /, **details: object) -> Text:
    """The message `code_one` or `code_many`."""
    return text(f"{code}_{'one' if count == 1 else 'many'}", count=count, **details)


def listed(items: Iterable[str | Text], last_joint: str = "and") -> Text:
    """The items as in a sentence: "A, B and C"."""
    *first, last = [dict.fromkeys(LANGS, each) if isinstance(each, str) else each for each in items]
    if not first:
        return last
    start = {lang: ", ".join(each[lang] for each in first) for lang in LANGS}
    return text(last_joint, first=start, last=last)


class Refusal(ValueError):
    """Input that the game does not take. `code` names the cause and `message` explains it."""

    def __init__(self, code: str, /, **details: object) -> None:
        super().__init__(code)
        self.code = code
        self._details = details

    def message(self, lang: Lang) -> str:
        quoted = {name: _quote(detail, lang) for name, detail in self._details.items()}
        return say(lang, self.code, **quoted)

    def __str__(self) -> str:
        return self.message("en")


def cause_of(error: Exception) -> Refusal | str:
    """What the system says went wrong: in both languages, if it is one of the usual things."""
    code = f"system_{errno.errorcode.get(getattr(error, 'errno', 0))}"
    if code in catalogue("en"):
        return Refusal(code)
    return str(getattr(error, "strerror", error)).partition(" (")[0]


def _quote(detail: object, lang: Lang) -> str:
    if isinstance(detail, Refusal):
        return detail.message(lang)
    # Details may be people's input, and a message has to stay one short, printable line.
    quoted = str(detail)
    if len(quoted) > _LONGEST_QUOTE:
        quoted = quoted[:_LONGEST_QUOTE] + "…"
    return "".join(char if char.isprintable() else f"U+{ord(char):04X}" for char in quoted)
