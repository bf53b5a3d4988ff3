from collections import Counter
from random import Random

from decrypto_grid.app.exposure import given_away
from tests.support.hunts import NINE_QUESTIONS, hunt_of, random_hunt


def test_the_rulebook_s_example_gives_its_letters_away_one_by_one():
    exposed = [
        given_away(hunt_of("DECODER", (*NINE_QUESTIONS, 9)[:count])) for count in (0, 1, 9, 10)
    ]
    assert [each["letters"] for each in exposed] == ["", "", "DEEO", "CDDEEOR"]
    assert [each["ruled_out"] for each in exposed[:2]] == ["", "BFILQSXY"]


def test_all_that_is_given_away_is_true_of_the_word():
    chance = Random(0)
    for _ in range(50):
        word, hunt = random_hunt(chance, chance.randint(6, 12))
        exposure = given_away(hunt)
        assert Counter(exposure["letters"]) <= Counter(word)
        assert not set(exposure["ruled_out"]) & set(word)
