"""Reactions, and word of a seat's marks, on the game's streams."""

from decrypto_grid.adapters.sql import notices
from decrypto_grid.app.context import MarksSaved, Reaction
from tests.support.client import Friends, events, refusal


def test_a_reaction_is_one_of_a_few_and_limited(http):
    host, guest = Friends(http)
    with events(http, host.path) as next_event:
        next_event()
        assert guest.post("/reactions", reaction="well_played").status_code == 204
        assert next_event() == ("reaction", {"seat": 1, "reaction": "well_played"})
    assert host.get().json()["version"] == host.game["version"]
    assert refusal(host.post("/reactions", reaction="hello")) == (422, "invalid_choice")
    assert http.post(f"{host.path}/reactions", json={"reaction": "phew"}).status_code == 401
    # The count may start again once on the way.
    replies = [guest.post("/reactions", reaction="phew") for _ in range(11)]
    assert (429, "too_many_reactions") in [refusal(each) for each in replies if each.is_error]
    assert host.post("/reactions", reaction="phew").status_code == 204


def test_only_a_seat_s_own_streams_hear_of_its_marks(http):
    host, guest = Friends(http)
    with (
        events(http, host.path, host.headers) as mine,
        events(http, host.path, guest.headers) as theirs,
        events(http, host.path) as spectator,
    ):
        for stream in (mine, theirs, spectator):
            stream()
        marks = {"version": 0, "marks": {"letters": {"A": 0}}}
        http.put(f"{host.path}/marks", json=marks, headers=host.headers)
        host.post("/presence")
        assert mine() == ("marks", {"version": 1})
        assert theirs()[0] == spectator()[0] == "presence"


def test_other_processes_read_them():
    assert notices.read('["Reaction", "id", 1, "phew"]') == Reaction("id", 1, "phew")
    assert notices.read('["Reaction", "id", 1, "hello"]') is None
    assert notices.read('["Marks", "id", 1, 4]') == MarksSaved("id", 1, 4)
