from dataclasses import replace
from random import Random
from statistics import mean

import pytest

from decrypto_grid import POINTS, Ask, AskLetter, Game, Hunt, Pass, Propose
from decrypto_grid.analysis.evaluation import analyse, count_words, expected_turns, master_move
from decrypto_grid.bots.greedy import finishing, greedy_move
from decrypto_grid.bots.hiding import hardness, hide
from decrypto_grid.bots.matches import arena, hunt_each, play_out
from decrypto_grid.bots.player import Player
from decrypto_grid.bots.pool import POINT_QUESTIONS, Pool
from decrypto_grid.bots.race import threat
from decrypto_grid.bots.vocabulary import Language, OwnList, fitting
from decrypto_grid.words.lexicon import lexicon
from tests.support.hunts import NINE_QUESTIONS, hunt_of

FRENCH = Language("fr")
MASTER = Player("master", FRENCH, 1)


def crack(word):
    return [played.move for played in play_out(Game((None, word)), [MASTER]).moves]


def moves(hunt, letters="barred", rival=None):
    return [move for move, _ in MASTER.think(hunt, letters, rival)]


def before_its_last_move(word):
    game = play_out(Game((None, word)), [MASTER])
    return replace(game, moves=game.moves[:-1]).hunt(0)


@pytest.mark.parametrize("level", ["master", "greedy"])
@pytest.mark.parametrize("lang", ["fr", "en"])
def test_it_finds_a_word_of_every_length(level, lang):
    pools = [list(Language(lang).pool(length)) for length in range(6, 31)]
    words = [Random(1).choice(pool) for pool in pools if pool]
    games = hunt_each(Player(level, Language(lang), 0), words)
    assert sorted(game.moves[-1].move.word for game in games) == sorted(words)


def test_it_finds_an_everyday_word_in_about_six_turns():
    words = Random(1).sample(lexicon("fr").usual_words, 50)
    assert 5.5 < mean(len(game.moves) for game in hunt_each(MASTER, words)) < 6.6


def test_it_beats_the_analyst():
    assert sum(game.winner == 0 for game in arena(("master", "analyst"), 10, 1, "fr")) >= 8


def test_its_moves_depend_on_the_answers_alone():
    def duel(mine, theirs, seed):
        players = [Player("master", FRENCH, seed), Player("recruit", FRENCH, 1)]
        return [played.move for played in play_out(Game((mine, theirs)), players).moves]

    # These two answer alike everywhere, so only a proposal can part the games.
    one, other = duel("BREVETS", "BREVETS", 1), duel("EXOCETS", "EXOCETS", 2)
    assert len(one) != len(other)
    assert all(move == same for move, same in zip(one, other, strict=False))


def test_an_excluded_word_comes_only_when_nothing_else_fits():
    hunt = hunt_of("BATARDS", POINTS)
    both = analyse(hunt, Language("fr"))
    assert "BATARDS" not in both.words
    assert both.count == len(both.words) + 1
    assert analyse(replace(hunt, wrong_words=frozenset(both.words)), Language("fr")).words == [
        "BATARDS"
    ]
    assert crack("BATARDS")[-1] == Propose("BATARDS")


@pytest.mark.parametrize("secret", ["ZZZQQQ", "ABCDEFGHIJKLMNOPQRSTUVWXYZABCD"])
def test_when_no_word_fits_it_asks_on_then_passes(secret):
    hunt = hunt_of(secret, POINTS[1:])
    assert (moves(hunt), moves(hunt_of(secret, POINTS))) == ([Ask(1)], [Pass()])
    assert (count_words(hunt, Language("fr")), analyse(hunt, Language("fr")).best) == (0, None)
    assert expected_turns(hunt, Language("fr"), [Ask(1)]) == [0]


def test_it_offers_a_letter_that_tells_and_accepts_any_exchange():
    stuck, solved = hunt_of("BREVETS", POINTS), hunt_of("GIRAFE", POINTS)
    offer, turn = moves(stuck, "an_offer")
    assert (offer.letter in "BRVXOC", type(turn)) == (True, Propose)
    assert moves(stuck, "a_reply") == [offer]
    assert moves(solved, "an_offer") == [Propose("GIRAFE")]
    for hunt in (solved, hunt_of("ZZZQQQ", POINTS)):
        assert [type(move) for move in moves(hunt, "a_reply")] == [AskLetter]


def test_alone_it_spends_a_turn_on_a_letter_only_where_the_rules_allow():
    words = [f"{start}{end}" for start in ("BRV", "XOC") for end in ("ETS", "EST", "TES", "SET")]
    player, hunt = Player("master", OwnList(words), 0), hunt_of(words[0], POINTS)
    [(alone, _)], [(expert, _)] = player.choose(hunt, "a_turn"), player.choose(hunt, "barred")
    assert (type(alone), type(expert)) == (AskLetter, Propose)


def test_it_gambles_when_the_opponent_could_be_about_to_win():
    hunt = hunt_of("DECODER", NINE_QUESTIONS[:5])
    assert [type(move) for move in moves(hunt) + moves(hunt, rival=Hunt(6))] == [Ask, Ask]
    close = before_its_last_move("GIRAFE")
    [(move, thought)] = MASTER.think(hunt, "barred", close)
    assert (
        move
        == master_move(hunt, Language("fr"), close)
        == Propose(analyse(hunt, Language("fr")).words[0])
    )
    assert thought["reason"]["code"] == "why_gamble"
    assert thought["marks"]["B"] == 0


def test_it_stops_fearing_an_opponent_who_lets_chances_go():
    assert threat(FRENCH, before_its_last_move("GIRAFE"))[0] > 0.4
    slow = hunt_of("GIRAFE", POINTS[:20])
    assert threat(FRENCH, slow)[0] < 0.01
    assert [type(move) for move in moves(hunt_of("DECODER", [14, 1, 15, 6]), rival=slow)] == [Ask]


def test_greedy_proposes_at_a_third_of_the_weight_or_when_no_point_separates():
    def kind(tiers):
        return type(greedy_move(Pool(tiers), POINT_QUESTIONS))

    others = ["CERISE", "GIRAFE", "MAISON", "TOMATE"]
    assert (kind({2: ["BANANE"], 1: others}), kind({1: others})) == (Propose, Ask)
    assert kind({1: ["ASTRES", "RESTAS", "TASSER", "TRESSA"]}) is Propose


def test_the_opponent_s_chances_are_those_of_greedy():
    words = list(fitting(FRENCH, hunt_of("DECODER", NINE_QUESTIONS[:4])))[:60]
    turns = [len(game.moves) for game in hunt_each(Player("greedy", OwnList(words), 0), words)]
    shares = [turns.count(turn) / len(words) for turn in range(1, max(turns) + 1)]
    assert finishing(OwnList(words).pool(7)) == pytest.approx(shares)


@pytest.mark.parametrize("asked", [0, 1, 3, 4, 5, 7, 22])
def test_no_move_is_expected_to_beat_the_master_s(asked):
    hunt = hunt_of("TASSER", Random(1).sample(POINTS, asked))
    found = analyse(hunt, Language("fr"))
    others = [*map(Ask, hunt.points_left), *map(Propose, found.words[:8]), AskLetter("S")]
    wasted = [Pass(), Propose("ZZZQQQ")]
    best, *turns = expected_turns(hunt, Language("fr"), [found.best, *others, *wasted])
    assert 1 <= best <= min(turns)
    assert turns[-2:] == [best + 1] * 2


def test_equally_good_moves_tie():
    hunt = hunt_of("BREVETS", POINTS)
    assert expected_turns(hunt, Language("fr"), map(Propose, ["BREVETS", "EXOCETS"])) == [1.5, 1.5]


def test_it_hides_harder_words_than_the_analyst():
    analyst, master = (
        [hide(level, "fr", 7, Random(seed)) for seed in range(8)] for level in ("analyst", "master")
    )
    assert mean(map(hardness, master)) > mean(map(hardness, analyst))
    assert set(master) <= set(lexicon("fr").secrets[7])
