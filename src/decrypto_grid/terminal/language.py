"""The language in which commands speak to a person."""

import locale
import os

from decrypto_grid.messages import Locale, say


def user_locale() -> Locale:
    names = (os.environ.get(name) for name in ("LC_ALL", "LC_MESSAGES", "LANG", "LANGUAGE"))
    # Windows sets none of these, and calls its locale "French_France".
    name = next(filter(None, names), None) or locale.setlocale(locale.LC_CTYPE)
    return Locale.FR if name.lower().startswith("fr") else Locale.EN


def tell(code: str, **details: object) -> str:
    return say(user_locale(), code, **details)


def decimal(number: float, sign: str = "", places: int = 1) -> str:
    return f"{number:{sign}z.{places}f}".replace(".", tell("review_decimal_point"))
