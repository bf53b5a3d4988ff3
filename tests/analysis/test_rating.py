from random import Random
from statistics import mean

import pytest

from decrypto_grid import Game, Word
from decrypto_grid.analysis.rating import rate
from decrypto_grid.bots.hiding import hardness
from decrypto_grid.bots.matches import hunt_each, play_out
from decrypto_grid.bots.player import Player
from decrypto_grid.bots.vocabulary import Language
from decrypto_grid.words.lexicon import lexicon

FRENCH = Language("fr")


def test_the_reasons_are_the_turns_the_open_letters_and_the_twins():
    rated = rate(Word("brevets"), "fr")
    turns = len(play_out(Game((None, "BREVETS")), [Player("master", FRENCH, 0)]).moves)
    assert (rated.turns, rated.open_letters, rated.twins) == (turns, list("BCORVX"), ["EXOCETS"])
    for lang in ("fr", "en"):
        first, second, third = (reason[lang] for reason in rated.reasons)
        assert (str(turns) in first, "B, C, O, R, V" in second, "EXOCETS" in third) == (True,) * 3


def test_everyday_words_use_the_whole_scale_and_harder_ones_take_longer():
    words = Random(1).sample(lexicon("fr").usual_words, 40)
    difficulty = {word: rate(Word(word), "fr").difficulty for word in words}
    assert set(difficulty.values()) == {1, 2, 3, 4, 5}
    easy, hard = ([w for w in words if difficulty[w] in band] for band in ((1, 2), (4, 5)))
    for player in (Player("agent", FRENCH, 1), Player("master", FRENCH, 1)):
        quick, slow = (mean(len(g.moves) for g in hunt_each(player, each)) for each in (easy, hard))
        assert quick < slow


def test_an_excluded_twin_is_counted_but_never_named():
    rated = rate(Word("tabards"), "fr")
    assert "BATARDS" in rated.twins
    assert "TARDS" not in str(rated.reasons)


@pytest.mark.parametrize(
    ("text", "twins"), [("stevreb", ["BREVETS", "EXOCETS"]), ("abcdefghijklmnopqrstuvwxyzabcd", [])]
)
def test_a_word_in_no_list_is_rated_too(text, twins):
    rated = rate(Word(text), "fr")
    assert (rated.twins, 1 <= rated.difficulty <= 5) == (twins, True)
    assert "not in the word list" in rated.reasons[0]["en"]


def test_a_rare_twin_is_named_but_makes_a_word_no_harder():
    word = Word("mahogany")
    rated = rate(word, "en")
    assert (rated.twins, "HOGMANAY" in rated.reasons[2]["en"]) == (["HOGMANAY"], True)
    assert rated.score == rated.turns + hardness(word) / 10
