from random import Random

from decrypto_grid.bots.hiding import hardness, hide_for_one


def test_a_lone_hunts_word_is_as_hard_as_asked():
    for seed in range(5):
        words = [hide_for_one(each, "fr", 7, Random(seed)) for each in ("easy", "medium", "hard")]
        easy, medium, hard = map(hardness, words)
        assert easy < medium < hard
        assert {len(word) for word in words} == {7}
