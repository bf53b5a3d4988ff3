"""What requests carry. Types are strict, and an unknown field is refused rather than ignored."""

from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field

from decrypto_grid.messages import Lang, Refusal
from decrypto_grid.play.setup import First, SetUp
from decrypto_grid.rules.game import Words
from decrypto_grid.rules.moves import Ask, AskLetter, Move, Pass, Propose, Resign
from decrypto_grid.strategy.levels import Level

Count = Annotated[int, Field(ge=0, le=1_000_000_000)]


class Body(BaseModel):
    model_config = ConfigDict(strict=True, extra="forbid", hide_input_in_errors=True)


class _NewGame(Body):
    lang: Lang = "fr"
    length: int | None = Field(None, description="The length of the word to hunt.")
    first: First = "lot"
    expert: bool = False
    words: Words = "accepted"
    equal_turns: bool = False
    key: str | None = Field(
        None,
        min_length=22,
        max_length=200,
        description="A random secret. The same request with the same key gets the same game.",
    )

    def set_up(self) -> SetUp:
        if self.words != "accepted":
            raise Refusal("only_between_people", field="words")
        if self.equal_turns:
            raise Refusal("only_between_people", field="equal_turns")
        return SetUp(**self.model_dump(exclude={"words", "equal_turns", "key"}))


class NewComputerGame(_NewGame):
    mode: Literal["computer"]
    secret: str
    level: Level = "recruit"


class NewSoloGame(_NewGame):
    mode: Literal["solo"]


NewGame = Annotated[NewComputerGame | NewSoloGame, Field(discriminator="mode")]


class NewMove(Body):
    """`number` with exactly one of the other fields."""

    number: int | None = Field(None, description="The moves seen. A resignation needs none.")
    ask: int | None = None
    propose: str | None = None
    letter: str | None = None
    pass_: bool = Field(False, alias="pass")
    resign: bool = False

    def move(self) -> Move:
        moves: list[Move] = []
        if self.ask is not None:
            moves.append(Ask(self.ask))
        if self.propose is not None:
            moves.append(Propose(self.propose))
        if self.letter is not None:
            moves.append(AskLetter(self.letter))
        if self.pass_:
            moves.append(Pass())
        if self.resign:
            moves.append(Resign())
        if len(moves) != 1:
            raise Refusal("not_one_move")
        if self.number is None and not self.resign:
            raise Refusal("missing_field", field="number")
        return moves[0]
