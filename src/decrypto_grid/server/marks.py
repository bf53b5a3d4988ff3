"""A player's own notes. They may be wrong, so only their shape is checked."""

from typing import Annotated, Literal

from pydantic import AfterValidator, Field

from decrypto_grid.rules.grid import LINES
from decrypto_grid.rules.word import LONGEST, MOST_REPEATS
from decrypto_grid.server.bodies import Body, Count

_LINE_NAMES = {line.letters for line in LINES}


def _is_line(name: str) -> str:
    if name not in _LINE_NAMES:
        raise ValueError("no such line")
    return name


Letter = Annotated[str, Field(pattern="^[A-Z]$")]
LineName = Annotated[str, AfterValidator(_is_line)]
Token = Annotated[int, Field(ge=0, le=MOST_REPEATS)] | Literal["some"]


class Marks(Body):
    letters: dict[Letter, Token] = Field(
        {}, description='0 is a red token, 1 to 3 a black one, and "some" is "at least once".'
    )
    totals: dict[LineName, Annotated[int, Field(ge=0, le=LONGEST)]] = Field(
        {}, description="Totals pencilled on lines, each named by its letters."
    )
    hypothesis: dict[Letter, Token] | None = Field(
        None, description="Tokens on trial, over `letters`; null when no hypothesis is open."
    )


class VersionedMarks(Body):
    version: Count = Field(description="0 before any marks. Send the last one that you read.")
    marks: Marks
