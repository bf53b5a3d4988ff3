"""Each of these runs on both databases."""

from dataclasses import replace

import pytest
import sqlalchemy as sa
from sqlalchemy.exc import DBAPIError

from decrypto_grid import POINTS, Ask, AskLetter, Pass, Propose, Resign
from decrypto_grid.store.games import Conflict
from decrypto_grid.store.stored import NewMoves, Origin, Pairing, Seat, StoredMarks
from decrypto_grid.store.tables import marks
from tests.support.stored import JOINED, NEW, WAITING, after, execute


def test_every_kind_of_move_comes_back(store):
    questions = [(seat, Ask(point)) for point in POINTS for seat in (0, 1)]
    rest = [(0, Pass()), (0, AskLetter("E")), (1, Propose("maison")), (1, AskLetter("Z"))]
    played = after(NEW, *questions, *rest, (0, Resign()))
    store.add(NEW, {})
    store.add_moves(NewMoves(played, 0, {1: {"reason": {"fr": "« é »"}}}))
    assert store.get("id") == played
    assert store.get_thoughts("id") == {1: {"reason": {"fr": "« é »"}}}
    assert store.get_place("token") == ("id", 0)
    assert store.get("other") is store.get_place("other") is None


def test_moves_that_lose_a_race_are_not_stored_even_in_part(store):
    first = after(NEW, (0, Ask(1)))
    store.add(first, {})
    with pytest.raises(Conflict):
        store.add_moves(NewMoves(after(NEW, (0, Ask(2)), (1, Ask(3))), 0, {}))
    assert store.get("id") == first


@pytest.mark.parametrize("order", [1, -1])
def test_the_second_seat_is_either_taken_or_cancelled(store, order):
    first, second = [JOINED, replace(WAITING, cancelled=True)][::order]
    store.add(WAITING, {})
    assert store.get("waiting") == WAITING
    store.fill_second_seat(first)
    with pytest.raises(Conflict):
        store.fill_second_seat(second)
    assert store.get("waiting") == first


def test_a_game_has_one_offer_of_rematch_at_a_time(store):
    def offer(game_id, number):
        pairing = Pairing(origin=Origin("waiting", number, 1))
        return replace(WAITING, id=game_id, seats=(Seat(),), pairing=pairing)

    store.add(after(JOINED, (0, Resign())), {})
    store.add(offer("first", 0), {})
    with pytest.raises(Conflict):
        store.add(offer("rival", 0), {})
    store.fill_second_seat(replace(offer("first", 0), cancelled=True))
    assert store.get("waiting").rematch.state == "withdrawn"
    store.add(offer("second", 1), {})
    assert store.get("waiting").rematch == ("second", ("waiting", 1, 1), "offered")


def test_marks_are_kept_by_move_number(store):
    store.add(NEW, {})
    store.put_marks("id", 0, StoredMarks(0, {"n": 1}))
    store.put_marks("id", 0, StoredMarks(1, {"n": 2}))
    store.add_moves(NewMoves(after(NEW, (0, Ask(1))), 0, {}))
    store.put_marks("id", 0, StoredMarks(2, {"n": 3}))
    with pytest.raises(Conflict):
        store.put_marks("id", 0, StoredMarks(2, {"n": 4}))
    assert store.get_marks("id", 0) == (3, {"n": 3})
    assert store.get_marks("id", 1) == (0, {})
    kept = sa.select(marks.c.number, marks.c.content).order_by(marks.c.number)
    assert execute(store, kept) == [(0, {"n": 2}), (1, {"n": 3})]


def test_the_same_help_counts_once(store):
    store.add(NEW, {})
    for subject in ("A", "A", "B"):
        store.add_hint(NEW, 0, "why", subject)
    assert store.get("id").help == {0: {"why": 2}}


def test_errors_show_no_secret(store):
    # PostgreSQL quotes the whole of a row that breaks a rule.
    execute(store, "ALTER TABLE seats ADD COLUMN trap INTEGER CHECK (trap IS NOT NULL)")
    with pytest.raises(Conflict) as caught:
        store.add(NEW, {})
    error = caught.value.__cause__
    assert isinstance(error, DBAPIError)
    assert "BANANE" not in f"{error} {error.orig} {NEW} {WAITING}".upper()
