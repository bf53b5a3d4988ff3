from decrypto_grid.app import puzzles
from decrypto_grid.words.lexicon import lexicon
from tests.support.loop import run


def test_a_new_puzzle_s_word_has_no_anagram_even_a_rare_one(app):
    # One English word in seven has gained one.
    for _ in range(15):
        puzzle = run(puzzles.new_puzzle(app, "en", "easy"))
        word = run(puzzles.give_up(app, puzzle["id"]))["word"]
        assert lexicon("en").everyday.get(word).without_anagram
