"""Games for the review's tests."""

from decrypto_grid import Ask, Game, Propose

# Point 7 repeats what point 14 said, and DECORER goes against point 15.
CARELESS = (14, 7, 1, 15, 6, 11, "DECORER", 19, 18, 3, 13, "DECODER")


def played(game, *moves):
    """Each move by whoever has the turn. A number asks a point, and a word is proposed."""
    for move in moves:
        kind = {int: Ask, str: Propose}.get(type(move))
        game = game.play(game.turn, kind(move) if kind else move)
    return game


def alone(word, *moves, **options):
    return played(Game((None, word), **options), *moves)
