"""Given answers reach the daily word, hints, the levels and the review."""

from datetime import date

import pytest

from decrypto_grid import POINTS, Ask, Game, Propose, read_record
from decrypto_grid.app import games
from decrypto_grid.app.hints import HintRequest, hint_in_game
from decrypto_grid.app.marks import no_marks
from decrypto_grid.app.reviews import compare_with_master, review_game
from decrypto_grid.bots.matches import play_out
from decrypto_grid.bots.player import Player
from decrypto_grid.bots.race import threat
from decrypto_grid.bots.vocabulary import Language
from decrypto_grid.puzzles.schedule import daily, opening
from tests.support.app import create
from tests.support.loop import run
from tests.support.refusals import refused

DAY = date(2026, 12, 7)
TODAY, OPENING = daily("fr", DAY), opening("fr", DAY)


def test_the_daily_word_has_its_opening_only_when_asked(app):
    plain, opened = (create(app, "daily", date=str(DAY), opening=each) for each in (False, True))
    assert (plain.game["given"], plain.game["daily"]["par"]) == ([{}, {}], TODAY.par)
    answers = {str(point): TODAY.word.answer(point) for point in OPENING.points}
    assert (opened.game["given"], opened.game["daily"]["par"]) == ([answers, {}], OPENING.par)
    assert (opened.game["moves"], opened.game["hunts"][0]["turns"]) == ([], 0)
    with refused("point_already_asked"):
        opened.play(Ask(OPENING.points[0]))


def test_hints_and_the_review_start_from_them(app):
    seat = create(app, "daily", date=str(DAY), opening=True)
    hint = run(hint_in_game(app, seat.seated, HintRequest("reasoning", no_marks())))
    assert int(hint["steps"][0]["reads"][0]) in OPENING.points

    seat.play(Ask(min(set(POINTS) - set(OPENING.points))))
    seat.play(Propose(TODAY.word))
    assert read_record(games.record(seat.seated)) == seat.stored.game
    review = run(review_game(app, seat.seated))
    [side] = review["sides"]
    assert (tuple(side["given"]), side["turns"]) == (OPENING.points, 2)
    assert side["words_at_start"] < 500
    [sums] = run(compare_with_master(app, review["record"]))["sides"]
    assert sums["expected"] + sums["turns_lost"] - sums["luck"] == pytest.approx(2, abs=0.02)


@pytest.mark.parametrize("level", ["recruit", "agent", "analyst", "master"])
def test_a_level_uses_them_in_either_seat(level):
    players = [Player(level, Language("fr"), 1)] * 2
    for seat, given in enumerate([(POINTS[:20], ()), ((), POINTS[:20])]):
        game = play_out(Game(("maison", "banane"), given=given), players)
        assert game.winner == seat
        assert game.turns_taken(seat) <= 4


def test_the_master_takes_no_given_answer_for_a_slip():
    game = Game(("maison", "banane"), given=(POINTS[:20], ()))
    assert sum(threat(Language("fr"), game.hunt(0))) > 0.9
