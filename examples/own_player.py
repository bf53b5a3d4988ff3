"""A player of your own. From this folder: decrypto arena own_player:play analyst"""

from collections import Counter

from decrypto_grid import Ask, Hunt, Move, Propose, Word, fitting_words


def play(hunt: Hunt) -> Move:
    """Ask the point whose worst answer leaves the fewest words, until no point tells them apart."""
    words = [Word(word) for word in fitting_words(hunt)[:200]]

    def worst(point: int) -> int:
        return max(Counter(word.answer(point) for word in words).values())

    point = min(hunt.points_left, key=worst, default=None)
    if point is None or len(words) <= 2 or worst(point) == len(words):
        return Propose(words[0])
    return Ask(point)
