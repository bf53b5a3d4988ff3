"""A request for help, and the hint that it gets: only as much as was asked for."""

from dataclasses import dataclass, replace
from typing import Literal

from decrypto_grid.analysis.advice import last_word
from decrypto_grid.logic.deduction import RULEBOOK, deduce
from decrypto_grid.logic.hints import Hint, check_marks, next_hint, why
from decrypto_grid.logic.notes import Notes, tokens_of
from decrypto_grid.messages import text
from decrypto_grid.rules.hunt import Hunt
from decrypto_grid.rules.word import Lang

# The first three are the stages of one hint.
Wish = Literal["look", "reasoning", "tokens", "why", "word", "obvious", "check"]


@dataclass(frozen=True)
class Request:
    wish: Wish
    notes: Notes
    letter: str = ""
    keep_guesses: bool = False


@dataclass(frozen=True)
class Help:
    hint: Hint
    # The wishes that would show more of it.
    more: list[Wish]


def give_help(hunt: Hunt, lang: Lang, may_ask_letter: bool, request: Request) -> Help:
    wish, notes = request.wish, request.notes
    if wish == "obvious":
        tokens = tokens_of(deduce(hunt, RULEBOOK))
        return Help(Hint("deduction", text("hint_obvious"), marks=dict(tokens)), [])
    known = deduce(hunt)
    if wish == "why":
        return Help(why(known, request.letter), [])
    if wish == "word":
        return Help(last_word(known, lang), [])
    if wish == "check":
        return Help(check_marks(known, notes), [])

    hint = next_hint(known, notes, may_ask_letter, request.keep_guesses)
    more: list[Wish] = []
    if wish == "look" and hint.steps:
        more.append("reasoning")
    elif wish != "tokens" and hint.marks:
        more.append("tokens")
    if hint.kind in ("fork", "anagram"):
        more.append("word")
    steps = () if wish == "look" else hint.steps
    return Help(replace(hint, steps=steps, marks=hint.marks if wish == "tokens" else {}), more)
