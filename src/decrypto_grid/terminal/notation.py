"""Moves in short, for tables."""

from collections.abc import Mapping

from decrypto_grid.rules.moves import Ask, AskLetter, Move, Pass, Played, Propose
from decrypto_grid.terminal.language import tell


def name_played(played: Played) -> str:
    if played.answer is None:
        return name_move(played.move)
    is_count = isinstance(played.move, Ask)
    heard = played.answer if is_count else tell("yes" if played.answer else "no")
    return f"{name_move(played.move)} = {heard}"


def name_move(move: Move) -> str:
    match move:
        case Ask(point):
            return tell("review_point", point=point)
        case Propose(word):
            return word
        case AskLetter(letter):
            return tell("review_letter", letter=letter)
    return tell("review_pass" if move == Pass() else "review_resign")


def name_given(answers: Mapping[int, int]) -> str:
    listed = ", ".join(f"{point}={answer}" for point, answer in sorted(answers.items()))
    return tell("play_given", answers=listed)
