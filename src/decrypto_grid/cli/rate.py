"""`decrypto rate`."""

import json
from typing import Annotated

import typer

from decrypto_grid.analysis import rating
from decrypto_grid.cli.options import Json, Language
from decrypto_grid.messages import Refusal
from decrypto_grid.rules.word import Word
from decrypto_grid.terminal.language import tell, user_locale


def rate(
    typed: Annotated[
        list[str], typer.Argument(metavar=tell("meta_word"), help=tell("help_rated_words"))
    ],
    lang: Language = "fr",
    as_json: Json = False,
) -> None:
    # All are read first, so that a refusal comes with no other output.
    for word in list(map(_read, typed)):
        rated = rating.rate(word, lang)
        reasons = [reason[user_locale()] for reason in rated.reasons]
        if as_json:
            fields = {"word": word, "difficulty": rated.difficulty, "twins": rated.twins}
            why = {"turns": rated.turns, "open_letters": rated.open_letters, "reasons": reasons}
            print(json.dumps(fields | why))
        else:
            print(tell("rate_title", word=word, difficulty=rated.difficulty), *reasons, sep="\n  ")


def _read(text: str) -> Word:
    try:
        return Word(text)
    except Refusal as cause:
        raise Refusal("crack_word", word=text, cause=cause) from cause
