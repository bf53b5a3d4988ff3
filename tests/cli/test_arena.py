import json
from pathlib import Path

import pytest

from decrypto_grid.bots.confidence import interval
from tests.support.terminal import Terminal

OWN_PLAYER = f"{Path(__file__).parents[2] / 'examples' / 'own_player'}:play"


@pytest.fixture
def player(tmp_path):
    def write(body):
        code = f"from decrypto_grid import *\ndef play(hunt):\n    {body}\n"
        (tmp_path / "mine.py").write_text(code)
        return f"{tmp_path / 'mine.py'}:play"

    return write


def test_the_example_player_beats_the_agent(decrypto):
    result = json.loads(decrypto("arena", OWN_PLAYER, "agent", "--games", 20, "--json").stdout)
    low, high = result["interval"]
    assert sum(result["wins"]) == result["games"] == 20
    assert 0.5 < low <= result["share"] <= high


def test_progress_shows_on_a_terminal_and_nowhere_else(decrypto, tmp_path):
    arguments = ("arena", "recruit", "recruit", "--games", "6")
    with Terminal(tmp_path, *arguments) as terminal:
        assert terminal.status() == 0
    assert b"3/6" in terminal.output
    assert "95% confidence interval" in terminal.text
    assert "too close to tell" in terminal.text
    assert decrypto(*arguments).stderr == ""


def test_what_a_player_prints_stays_out_of_the_result(decrypto, player):
    done = decrypto("arena", player("print('hm'); return Resign()"), "recruit", "--json")
    assert json.loads(done.stdout)["wins"] == [0, 100]


@pytest.mark.parametrize(
    ("body", "named"),
    [
        ("return 1 / 0", "mine.py:3: ZeroDivisionError"),
        ("return 14", "returned 14"),
        ("return Ask(14)", "illegal move"),
        ("return Propose('zzzabc')", "illegal move"),
        ("return (", "SyntaxError"),
    ],
)
def test_a_faulty_player_is_named_in_one_line(decrypto, player, body, named):
    done = decrypto("arena", player(body), "recruit")
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (2, "", 1)
    assert named in done.stderr


@pytest.mark.parametrize(("wins", "games"), [(0, 10), (5, 10), (251, 400), (20, 20)])
def test_the_interval_ends_where_the_score_test_starts_to_reject(wins, games):
    low, high = interval(wins, games)
    assert low < high
    for bound in (low, high):
        variance = bound * (1 - bound) / games
        assert (wins / games - bound) ** 2 == pytest.approx(1.959964**2 * variance, abs=1e-7)
