"""Hints by stages: asking again shows more of the same hint, and never the word."""

from collections.abc import Iterator, Sequence

from decrypto_grid.logic.hints import Hint
from decrypto_grid.logic.sentences import tell_step
from decrypto_grid.messages import Refusal
from decrypto_grid.play.help import Help, Wish
from decrypto_grid.terminal.language import tell, user_locale
from decrypto_grid.terminal.marks import changed, layer_of, supposing
from decrypto_grid.terminal.table import Table


class Hints:
    def __init__(self, table: Table) -> None:
        self._table = table
        self._keep_guesses = False
        self._given: Help | None = None
        self._given_at: object = None

    @property
    def lit(self) -> Sequence[str]:
        return self._open.hint.look if self._open else ()

    @property
    def doubts_marks(self) -> bool:
        return bool(self._open and self._open.hint.kind == "unproven")

    def next_stage(self) -> list[str]:
        stages = [wish for wish in self._open.more if wish != "word"] if self._open else []
        wish: Wish = stages[0] if stages else "look"
        given = self._table.help(wish, keep_guesses=self._keep_guesses)
        if wish == "tokens":
            return self._apply(given.hint)
        self._given, self._given_at = given, self._position
        return [*_explain(given.hint), *_offers(given)]

    def keep_guesses(self) -> list[str]:
        self._keep_guesses, self._given = True, None
        return self.next_stage()

    def word(self) -> list[str]:
        if not (self._open and "word" in self._open.more):
            raise Refusal("play_word_too_early")
        return list(_explain(self._table.help("word").hint))

    def why(self, letter: str) -> list[str]:
        return list(_explain(self._table.help("why", letter).hint))

    @property
    def _position(self) -> object:
        return self._table.game.moves, self._table.marks

    @property
    def _open(self) -> Help | None:
        """The last hint, until a move or a mark makes it stale."""
        return self._given if self._given_at == self._position else None

    def _apply(self, hint: Hint) -> list[str]:
        table, self._given = self._table, None
        if hint.kind == "fork":
            table.write(supposing(table.marks, layer_of(hint.marks)))
            return [tell("play_suppose")]
        table.write(changed(table.marks, hint.marks))
        return [tell("play_marked", names=", ".join(hint.marks))]


def _explain(hint: Hint) -> Iterator[str]:
    lang = user_locale()
    if not hint.steps or hint.kind in ("wrong", "why"):
        yield hint.says[lang]
    for step in hint.steps:
        yield from (f"- {tell_step(each)[lang]}" for each in (*step.chain, step))


def _offers(given: Help) -> Iterator[str]:
    kind = given.hint.kind
    offers = [f"play_then_{kind if wish == 'tokens' else wish}" for wish in given.more]
    if kind == "unproven":
        offers.append("play_then_keep")
    if offers:
        yield " ".join(map(tell, offers))
