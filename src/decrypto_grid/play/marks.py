"""A player's own notes. They may be wrong, so only their shape is checked."""

from typing import Annotated, Literal

from pydantic import AfterValidator, BaseModel, ConfigDict, Field

from decrypto_grid.logic.notes import Notes
from decrypto_grid.rules.grid import LINES
from decrypto_grid.rules.word import LONGEST, MOST_REPEATS

_LINE_NAMES = {line.letters for line in LINES}


def _is_line(name: str) -> str:
    if name not in _LINE_NAMES:
        raise ValueError("no such line")
    return name


Letter = Annotated[str, Field(pattern="^[A-Z]$")]
LineName = Annotated[str, AfterValidator(_is_line)]
Token = Annotated[int, Field(ge=0, le=MOST_REPEATS)] | Literal["some"]


class Layer(BaseModel):
    model_config = ConfigDict(strict=True, extra="forbid", hide_input_in_errors=True)

    letters: dict[Letter, Token] = Field(
        default={}, description='0 is a red token, 1 to 3 a black one, "some" is "at least once".'
    )
    totals: dict[LineName, Annotated[int, Field(ge=0, le=LONGEST)]] = Field(
        default={}, description="Totals pencilled on lines, each named by its letters."
    )


class Marks(Layer):
    hypothesis: Layer | None = Field(
        default=None, description="Marks being tried over the others; null when there are none."
    )

    def notes(self) -> Notes:
        """As hints read them."""
        tried = self.hypothesis.letters if self.hypothesis else {}
        return Notes({**self.letters, **self.totals}, tried)
