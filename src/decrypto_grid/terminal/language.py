"""The language in which commands speak to a person."""

import locale
import os

from decrypto_grid.messages import Lang, say


def user_language() -> Lang:
    names = (os.environ.get(name) for name in ("LC_ALL", "LC_MESSAGES", "LANG", "LANGUAGE"))
    # Windows sets none of these, and calls its locale "French_France".
    name = next(filter(None, names), None) or locale.setlocale(locale.LC_CTYPE)
    return "fr" if name.lower().startswith("fr") else "en"


def tell(code: str, **details: object) -> str:
    return say(user_language(), code, **details)


def decimal(number: float, sign: str = "", places: int = 1) -> str:
    return f"{number:{sign}z.{places}f}".replace(".", tell("review_decimal_point"))
