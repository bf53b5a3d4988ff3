"""Hints by stages: asking again shows more of the same hint, and never the word."""

from collections.abc import Iterator, Sequence

from decrypto_grid.app.hints import HintKind, HintView
from decrypto_grid.app.marks import named
from decrypto_grid.messages import Refusal
from decrypto_grid.terminal.language import tell, user_locale
from decrypto_grid.terminal.marks import changed, layer_of, supposing
from decrypto_grid.terminal.open_game import OpenGame


class Hints:
    def __init__(self, opened: OpenGame) -> None:
        self._opened = opened
        self._keep_guesses = False
        self._given: HintView | None = None
        self._given_at: object = None

    @property
    def lit(self) -> Sequence[str]:
        return self._open["look"] if self._open else ()

    @property
    def doubts_marks(self) -> bool:
        return bool(self._open and self._open["kind"] == "unproven")

    def next_stage(self) -> list[str]:
        stages = [kind for kind in self._open["more"] if kind != "word"] if self._open else []
        kind: HintKind = stages[0] if stages else "look"
        given = self._opened.help(kind, keep_guesses=self._keep_guesses)
        if kind == "tokens":
            return self._apply(given)
        self._given, self._given_at = given, self._position
        return [*_explain(given), *_offers(given, bool(named(self._opened.marks["hypothesis"])))]

    def keep_guesses(self) -> list[str]:
        self._keep_guesses, self._given = True, None
        return self.next_stage()

    def word(self) -> list[str]:
        if not (self._open and "word" in self._open["more"]):
            raise Refusal("play_word_too_early")
        return list(_explain(self._opened.help("word")))

    def why(self, letter: str) -> list[str]:
        return list(_explain(self._opened.help("why", letter)))

    @property
    def _position(self) -> object:
        return self._opened.game.moves, self._opened.marks

    @property
    def _open(self) -> HintView | None:
        """The last hint, until a move or a mark makes it stale."""
        return self._given if self._given_at == self._position else None

    def _apply(self, hint: HintView) -> list[str]:
        opened, self._given = self._opened, None
        if hint["kind"] == "fork":
            opened.write(supposing(opened.marks, layer_of(hint["marks"])))
            return [tell("play_suppose")]
        opened.write(changed(opened.marks, hint["marks"]))
        return [tell("play_marked", names=", ".join(hint["marks"]))]


def _explain(hint: HintView) -> Iterator[str]:
    locale = user_locale()
    if not hint["steps"] or hint["kind"] in ("wrong", "why"):
        yield hint["says"][locale]
    for step in hint["steps"]:
        yield from (f"- {each['text'][locale]}" for each in (*step["chain"], step))


def _offers(given: HintView, trying: bool) -> Iterator[str]:
    topic = "replace" if trying and given["kind"] == "fork" else given["kind"]
    offers = [f"play_then_{topic if kind == 'tokens' else kind}" for kind in given["more"]]
    if topic == "unproven":
        offers.append("play_then_keep")
    if offers:
        yield " ".join(map(tell, offers))
