"""A computer player's turn. It is given a hunt and never a game, so it cannot see a secret."""

from dataclasses import dataclass
from random import Random
from typing import Literal, TypedDict

from decrypto_grid.logic.deduction import deduce
from decrypto_grid.logic.knowledge import Knowledge
from decrypto_grid.logic.notes import Mark, tokens_of, totals_of
from decrypto_grid.logic.questions import best_split, doubtful_letter
from decrypto_grid.messages import Text, plural, text
from decrypto_grid.rules.grid import LETTERS
from decrypto_grid.rules.hunt import Hunt
from decrypto_grid.rules.moves import Ask, AskLetter, Move, Pass, Propose
from decrypto_grid.rules.word import answer
from decrypto_grid.strategy.levels import MINDS, Level, Mind
from decrypto_grid.strategy.vocabulary import Vocabulary

# What a letter question would be: barred, a whole turn, a free offer, or the reply to an offer.
Letters = Literal["barred", "a_turn", "an_offer", "a_reply"]
Choice = tuple[Move, Text]

# A point is judged on a sample this large when more words fit.
_MOST_WORDS_WEIGHED = 120


class Thought(TypedDict):
    """Why a move was made, and the marks on the player's board at the time."""

    reason: Text
    marks: dict[str, Mark]


@dataclass(frozen=True)
class Player:
    level: Level
    vocabulary: Vocabulary
    seed: int

    def think(self, hunt: Hunt, letters: Letters) -> list[tuple[Move, Thought]]:
        """Its move, after an offer of exchange if it makes one. Same input, same moves."""
        mind = MINDS[self.level]
        heard = len(hunt.points) + len(hunt.letters) + len(hunt.wrong_words)
        chance = Random(f"{self.seed}/{heard}")
        known = deduce(hunt, mind.hardest)
        if letters == "a_reply":
            choices = [_ask_letter(known) or _any_letter(hunt)]
        else:
            may_ask_letter = letters == "a_turn"
            move = _work_on_letters(known, mind, chance, may_ask_letter)
            choices = [move or self._work_on_words(known, chance, may_ask_letter)]
            if letters == "an_offer" and (offer := _ask_letter(known)):
                choices.insert(0, offer)
        marks = tokens_of(known) | totals_of(known)
        return [(move, Thought(reason=why, marks=marks)) for move, why in choices]

    def _work_on_words(self, known: Knowledge, chance: Random, may_ask_letter: bool) -> Choice:
        words, points = self.vocabulary.likeliest(known), known.hunt.points_left
        if not words:
            # The secret has left the word list since the game began.
            return Ask(points[0]) if points else Pass(), text("why_no_word")
        # Between two words, naming one tells as much as any question, and may win.
        if len(words) > 2:
            sample = chance.sample(words, min(len(words), _MOST_WORDS_WEIGHED))
            if point := best_split(sample, points, answer):
                return Ask(point), text("why_split", count=len(words))
            if may_ask_letter and (letter := best_split(sample, LETTERS, str.__contains__)):
                return AskLetter(letter), text("why_split_letter", count=len(words))
        return Propose(chance.choice(words)), plural("why_word", len(words))


def _work_on_letters(
    known: Knowledge, mind: Mind, chance: Random, may_ask_letter: bool
) -> Choice | None:
    found = sum(known.low[letter] for letter in LETTERS)
    doubt = sum(known.high[letter] for letter in LETTERS) - found
    if found == known.hunt.length or doubt <= mind.doubt:
        return None
    if pick := mind.pick_point(known, chance):
        return Ask(pick[0]), pick[1]
    return _ask_letter(known) if may_ask_letter else None


def _ask_letter(known: Knowledge) -> Choice | None:
    letter = doubtful_letter(known)
    return (AskLetter(letter), text("why_letter")) if letter else None


def _any_letter(hunt: Hunt) -> Choice:
    return AskLetter(min(set(LETTERS) - set(hunt.letters))), text("why_accept")
