from dataclasses import replace

import pytest

from decrypto_grid import (
    POINTS,
    Ask,
    AskLetter,
    Clock,
    Game,
    Propose,
    Resign,
    read_record,
    write_record,
)
from tests.support.refusals import refused

NEW = Game(("banane", "décoder"), first=1, clock=Clock(60, 5))
RUNNING = NEW.play(1, Ask(19), 900).play(0, Ask(14), 900)
RECORD = """\
Decrypto 2
A hides BANANE
B hides DECODER
lang fr
words accepted
B starts
clock 60+5
B asks 19 = 4
A asks 14 = 0
B proposes CABANE = no (12.345 s)
A runs out of time
"""


def left(game, elapsed=0):
    return [game.time_left(seat, elapsed) for seat in (0, 1)]


def test_it_neither_runs_nor_gains_until_both_have_moved():
    for game in (NEW, NEW.play(1, Ask(19), 900)):
        assert left(game, 900) == [60, 60]
        with refused("clock_not_running"):
            game.lose_on_time()
    assert (left(RUNNING), left(RUNNING, 10)) == ([60, 60], [60, 50])


def test_a_turn_costs_its_time_and_gains_the_increment():
    game = RUNNING.play(1, Ask(1), 20.25).play(0, Propose("maisons"), 1)
    assert left(game, 4) == [64, 40.75]


def test_a_move_needs_some_time_left():
    assert left(RUNNING.play(1, Ask(1), 59.999)) == [60, 5.001]
    for move in (Propose("banane"), Resign()):
        with refused("out_of_time"):
            RUNNING.play(1, move, 60)
    with refused("invalid_field"):
        RUNNING.play(1, Ask(1), -1)


def test_running_out_loses():
    game = RUNNING.lose_on_time()
    assert (game.ending, game.winner, game.turn, left(game, 9)) == ("time", 0, None, [60, 0])
    assert game.moves == RUNNING.moves
    with refused("game_over"):
        game.play(1, Ask(1))


def test_the_last_chance_is_timed_too():
    game = replace(RUNNING, equal_turns=True).play(1, Propose("banane"), 1).lose_on_time()
    assert (game.ending, game.winner, game.last_chance) == ("time", 1, False)


def test_what_is_no_turn_gains_nothing_and_stops_no_clock():
    game = replace(NEW, given=(POINTS[1:], POINTS[1:])).play(1, Ask(1)).play(0, Ask(1))
    game = game.play(0, AskLetter("E"), 10).play(1, AskLetter("A"), 10)
    assert left(game, 10) == [60, 30]
    assert left(game.play(0, Resign(), 3), 99) == [60, 37]


def test_a_rematch_has_a_fresh_clock():
    assert RUNNING.lose_on_time().rematch(("maison", "jardin")).clock == Clock(60, 5)


@pytest.mark.parametrize("terms", [(9, 0), (3601, 0), (10, -1), (10, 61), (60.0, 0)])
def test_its_terms_have_bounds(terms):
    with refused("out_of_range"):
        Clock(*terms)


def test_the_record_holds_the_times():
    game = RUNNING.play(1, Propose("cabane"), 12.345).lose_on_time()
    assert write_record(game) == RECORD
    assert read_record(RECORD) == read_record(RECORD.replace(" = no (12.345 s", "(12.345s")) == game


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ("Decrypto 2", "Decrypto 1", "Line 7: Cannot read"),
        ("60+5", "6+5", "Line 7: “seconds” goes from 10 to 3"),
        ("clock 60+5\n", "", "Line 9: No clock is running"),
        ("12.345", "60", "Line 10: Time is up"),
        ("A runs", "B runs", "Line 11: It is not your turn"),
    ],
)
def test_a_record_with_impossible_times_is_refused(old, new, said):
    with refused("bad_record") as caught:
        read_record(RECORD.replace(old, new))
    assert caught.value.message("en").startswith(said)
