from random import Random
from statistics import mean

import pytest

from decrypto_grid import POINTS, Ask, AskLetter, Game, Hunt, Pass, Propose
from decrypto_grid.bots.hiding import hardness, hide
from decrypto_grid.bots.levels import MINDS
from decrypto_grid.bots.matches import arena, play_out
from decrypto_grid.bots.player import Player
from decrypto_grid.bots.vocabulary import Language, OwnList
from decrypto_grid.logic.deduction import deduce
from decrypto_grid.words.lexicon import lexicon
from tests.support.hunts import hunt_of

FRENCH = Language("fr")
every_level = pytest.mark.parametrize("level", MINDS)


def crack(level, word, vocabulary=FRENCH, seed=1, **options):
    game = play_out(Game((None, word), **options), [Player(level, vocabulary, seed)])
    return [played.move for played in game.moves]


def think(level, hunt, letters="barred", seed=1):
    return [move for move, _ in Player(level, FRENCH, seed).think(hunt, letters)]


@pytest.mark.parametrize(
    ("level", "fewest", "most"), [("recruit", 18, 24), ("agent", 13, 16), ("analyst", 9, 11)]
)
def test_each_level_takes_its_number_of_turns(level, fewest, most):
    words = [each.word for each in lexicon("fr").everyday if len(each.word) <= 8]
    turns = [len(crack(level, word, seed=n)) for n, word in enumerate(Random(1).sample(words, 40))]
    assert fewest <= mean(turns) <= most


@every_level
@pytest.mark.parametrize("lang", ["fr", "en"])
def test_it_finds_rare_words_too(level, lang):
    listed = [entry.word for entry in lexicon(lang).accepted]
    for word in (*Random(1).sample(listed, 6), listed[-1]):
        assert crack(level, word, Language(lang))[-1] == Propose(word)


@every_level
def test_it_gets_through_a_list_of_anagrams(level):
    words = ["ABCDEF", "FEDCBA", "BADCFE", "ABCDEG"]
    assert [crack(level, word, OwnList(words))[-1].word for word in words] == words


@every_level
def test_its_moves_depend_on_the_answers_and_the_seed_alone(level):
    brevets, exocets = crack(level, "BREVETS"), crack(level, "EXOCETS")
    # The two words answer alike at every point, so only a letter or a proposal can part the games.
    fork = next(n for n, move in enumerate(brevets) if not isinstance(move, Ask))
    assert brevets[: fork + 1] == exocets[: fork + 1]
    assert len({tuple(crack(level, "BREVETS", seed=seed)) for seed in range(4)}) > 1


def test_the_recruit_starts_with_a_single_line_point():
    firsts = {think("recruit", Hunt(7), seed=seed)[0] for seed in range(60)}
    assert firsts == set(map(Ask, [1, 7, 9, 12, 18, 20]))


def test_the_recruit_goes_round_the_points_then_asks_a_letter_where_it_may():
    kinds = [type(move) for move in crack("recruit", "BREVETS")]
    assert kinds[:23] == [Ask] * 22 + [AskLetter]
    assert AskLetter not in map(type, crack("recruit", "BREVETS", expert=True))


@every_level
def test_when_stuck_it_offers_the_exchange_and_always_accepts_it(level):
    stuck, solved = hunt_of("BREVETS", POINTS), hunt_of("GIRAFE", POINTS)
    offer, turn = think(level, stuck, "an_offer")
    assert (deduce(stuck).is_open(offer.letter), type(turn)) == (True, Propose)
    assert [type(move) for move in think(level, solved, "a_reply")] == [AskLetter]


def test_an_excluded_word_is_proposed_only_when_nothing_else_fits():
    proposals = [move.word for move in crack("agent", "BATARDS") if isinstance(move, Propose)]
    assert proposals[-2:] == ["TABARDS", "BATARDS"]


def test_it_passes_when_the_secret_has_left_the_word_list():
    assert think("recruit", hunt_of("ZZZQQQ", POINTS)) == [Pass()]


def test_higher_levels_hide_harder_everyday_words():
    hidden = [[hide(level, "fr", 7, Random(seed)) for seed in range(15)] for level in MINDS]
    recruit, agent, analyst = (mean(map(hardness, words)) for words in hidden)
    assert recruit < agent < analyst
    assert all(word in lexicon("fr").secrets[7] for words in hidden for word in words)


def test_in_the_arena_the_levels_take_turns_to_start():
    games = list(arena(("recruit", "recruit"), 6, 1, "fr"))
    assert [game.first for game in games] == [0, 1] * 3
    assert all(game.over and 6 <= len(word) <= 8 for game in games for word in game.secrets)
