from random import Random
from statistics import mean

import pytest

from decrypto_grid import POINTS, Ask, Game, Hunt, Pass, Propose, Word
from decrypto_grid.logic.rulebook import place_tokens
from decrypto_grid.strategy.levels import think
from decrypto_grid.strategy.vocabulary import likeliest_words
from decrypto_grid.words.lexicon import lexicon


def crack(word, lang="fr", seed=1):
    game = Game((None, word))
    while not game.over:
        assert len(game.moves) < 60
        game = game.play(0, think(game.hunt(0), lang, seed))
    return [played.move for played in game.moves]


def all_answers(word):
    return Hunt(len(word), dict(zip(POINTS, Word(word).answers, strict=True)))


def test_it_needs_about_twenty_turns():
    chance = Random(1)
    turns = [len(crack(lexicon("fr").draw_secret(chance), seed=seed)) for seed in range(60)]
    assert 18 <= mean(turns) <= 22


@pytest.mark.parametrize("lang", ["fr", "en"])
def test_it_finds_rare_words_too(lang):
    listed = [entry.word for entry in lexicon(lang).accepted]
    for word in (*Random(1).sample(listed, 8), listed[-1]):
        assert crack(word, lang)[-1] == Propose(word)


def test_it_starts_with_a_single_line_point():
    firsts = {think(Hunt(7), "fr", seed) for seed in range(60)}
    assert firsts == set(map(Ask, [1, 7, 9, 12, 18, 20]))


def test_it_turns_to_words_only_after_the_lines():
    *questions, _ = crack("BREVETS")
    assert all(isinstance(move, Ask) for move in questions[:22])


def test_its_moves_depend_on_the_answers_and_the_seed_alone():
    assert crack("BREVETS")[:22] == crack("EXOCETS")[:22]
    assert crack("BREVETS", seed=2)[:22] != crack("BREVETS")[:22]


def test_an_excluded_word_is_proposed_only_when_nothing_else_fits():
    words, hunt = lexicon("fr"), all_answers("BATARDS")
    excluded = []
    while offered := likeliest_words(hunt, words):
        excluded += [words.accepted.get(word).excluded for word in offered]
        hunt = Hunt(hunt.length, hunt.points, {}, hunt.wrong_words | set(offered))
    assert excluded == sorted(excluded)
    assert set(excluded) == {False, True}


def test_in_an_exchange_it_names_an_open_letter():
    hunt = all_answers("BREVETS")
    for seed in range(10):
        assert think(hunt, "fr", seed, exchange=True).letter not in place_tokens(hunt)


def test_it_passes_when_the_secret_has_left_the_word_list():
    assert think(all_answers("ZZZQQQ"), "fr", 1) == Pass()
