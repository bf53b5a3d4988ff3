from random import Random

from tests.support.random_games import MOVES, after_any, positions


def test_the_legal_kinds_are_those_of_which_a_move_is_taken():
    chance, seen = Random(1), set()
    for _ in range(24):
        for game in list(positions(chance))[-12:]:
            for seat in game.hunters:
                taken = [kind for kind, moves in MOVES.items() if after_any(game, seat, moves)]
                assert game.legal_kinds(seat) == taken
                seen.add((game.last_chance, game.bar_to_letters(seat)))
    assert len(seen) >= 7
