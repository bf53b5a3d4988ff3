import asyncio
import csv
import json
from contextlib import closing
from dataclasses import replace
from datetime import timedelta

import pytest

from decrypto_grid import Ask, Propose, Resign, Word
from decrypto_grid.adapters.async_store import AsyncStore
from decrypto_grid.adapters.sql.store import SqlStore
from decrypto_grid.app import games, hints, marks, reviews
from decrypto_grid.app.rooms import members, rounds, words
from decrypto_grid.app.rooms.access import find_room, member
from decrypto_grid.app.rooms.scores import points, read_state
from decrypto_grid.app.rooms.spreadsheet import write_scores
from decrypto_grid.app.rooms.stored import Score
from decrypto_grid.app.rooms.views import read_room, view_room
from decrypto_grid.bots.hiding import hardness
from decrypto_grid.messages import Locale
from tests.support.app import Seat
from tests.support.loop import run
from tests.support.refusals import refused

LOOK = hints.HintRequest("look", marks.no_marks())


class Class:
    """A room, with a clock that stands still until it is moved."""

    def __init__(self, app, *names, hints=True):
        self.now = app.now()
        self.app = replace(app, now=lambda: self.now)
        self.host, room = run(members.open_room(self.app, "fr", hints))
        self.code = room.code
        self.tokens = {name: self.do(members.join, name)[0] for name in names}

    @property
    def room(self):
        return run(find_room(self.app, self.code))

    def do(self, use_case, *arguments):
        return run(use_case(self.app, self.room, *arguments))

    def start(self, key=None, **choices):
        self.do(rounds.start_round, rounds.RoundSetUp(300, **choices), key)

    def hunt(self, name, *moves):
        seat = Seat(self.app, run(rounds.take_hunt(self.app, member(self.room, self.tokens[name]))))
        for move in moves:
            seat.play(move)
        return seat

    def view(self, name=None):
        return self.do(read_room, self.tokens[name] if name else self.host)

    @property
    def points(self):
        return [(each["name"], each["points"]) for each in self.view()["standings"]]


@pytest.fixture(params=["memory", "sqlite", "postgres"])
def anywhere(request, app, tmp_path):
    """The application on each store."""
    if request.param == "memory":
        yield app
        return
    url = f"sqlite:///{tmp_path}/games"
    if request.param == "postgres":
        url = request.getfixturevalue("postgres").new_database()
    with closing(AsyncStore(SqlStore(url))) as store:
        yield replace(app, store=store)


def test_points_add_up_over_rounds(anywhere):
    room = Class(anywhere, "Zoé", "Léo", "Ana")
    room.start(secret="décoder")
    room.hunt("Léo", Ask(1), Ask(2), Propose("decoder"))
    room.hunt("Ana", Propose("decoder"))
    helped = room.hunt("Zoé", Ask(1))
    run(hints.hint_in_game(room.app, helped.seated, LOOK))
    assert room.hunt("Zoé", Ask(2), Propose("decoder")).id == helped.id
    assert room.points == [("Ana", 29), ("Léo", 27), ("Zoé", 24)]
    with refused("round_open"):
        room.start()
    room.do(rounds.close_round)

    room.start(secret="banane", key="k" * 22)
    room.start(secret="banane", key="k" * 22)
    room.do(rounds.close_round, 1)
    room.tokens["Tard"] = room.do(members.join, "Tard")[0]
    room.hunt("Tard", Ask(1), Ask(2), Propose("banane"))
    room.hunt("Zoé", Ask(1), Propose("banane"))
    assert room.view()["round"]["number"] == 2
    assert [each["rank"] for each in room.view()["standings"]] == [1, 2, 3, 3]

    finds = room.view()["host"]["quick_finds"]
    assert [(each["round"], each["player"]) for each in finds] == [(1, 2), (2, 0)]
    with refused("no_quick_find"):
        room.do(rounds.strike, 1, 1, True)
    room.do(rounds.strike, 1, 2, True)
    room.do(rounds.strike, 2, 0, True)
    assert room.points == [("Léo", 27), ("Tard", 27), ("Zoé", 24), ("Ana", 0)]
    room.do(rounds.strike, 2, 0, False)
    assert room.points[0] == ("Zoé", 52)


@pytest.mark.parametrize("early", [False, True])
def test_nothing_gives_the_word_away_until_the_round_closes(anywhere, early):
    room = Class(anywhere, "Zoé", "Léo", "Ana")
    room.start(secret="décoder")
    quitter, hunter = room.hunt("Zoé", Ask(1), Resign()), room.hunt("Léo", Ask(1))
    assert room.hunt("Ana", Propose("decoder")).game["spellings"] == [None, "décoder"]
    before = [quitter.game, hunter.game, room.view("Zoé"), view_room(room.do(read_state))]
    assert "coder" not in json.dumps(before).lower()
    with refused("round_not_closed"):
        games.record(quitter.seated)
    with refused("round_not_closed"):
        run(reviews.review_game(room.app, quitter.seated))
    assert room.view()["round"]["word"] == "DECODER"

    room.now += timedelta(seconds=299)
    assert room.view("Zoé")["round"]["left"] == 1
    if early:
        room.do(rounds.close_round)
    else:
        room.now += timedelta(seconds=1)
    after = [quitter.game, hunter.game, room.view("Zoé")]
    assert all(new["version"] > old["version"] for old, new in zip(before, after, strict=False))
    assert [(game["ending"], game["secrets"][1]) for game in after[:2]] == [
        ("resignation", "DECODER"),
        ("time", "DECODER"),
    ]
    assert after[1]["moves"] == before[1]["moves"]
    assert after[2]["round"]["word"] == "DECODER"
    assert "DECODER" in games.record(hunter.seated)
    with refused("game_over"):
        hunter.play(Propose("decoder"))
    with refused("no_open_round"):
        room.hunt("Léo")
    room.start(secret="banane")
    assert (hunter.game, room.points[1:]) == (after[1], [("Zoé", 0), ("Léo", 0)])


def test_a_class_that_joins_at_once_fills_the_room_and_no_name_twice(anywhere):
    room = Class(anywhere)
    stale, names = room.room, ["Zoé", "ZOE", *map(str, range(60))]

    async def rush():
        joining = (members.join(room.app, stale, name) for name in names)
        return await asyncio.gather(*joining, return_exceptions=True)

    refusals = [each.code for each in run(rush()) if isinstance(each, Exception)]
    assert refusals == ["name_taken", "room_full"]
    assert len({player.id for player in room.room.players}) == 60


def test_a_repeated_request_makes_no_second_room_or_player(app):
    token, room = run(members.open_room(app, "fr", True, "k" * 22))
    assert run(members.open_room(app, "fr", True, "k" * 22)) == (token, room)
    with refused("key_reused"):
        run(members.open_room(app, "en", True, "k" * 22))
    joined = [run(members.join(app, room, name, "k" * 22)) for name in ("Zoé", "Zoé", "Léo")]
    assert joined[0] == joined[1] == joined[2]
    assert joined[0][0] != token
    assert run(find_room(app, f" {room.code[:3].lower()}-{room.code[3:]}")).code == room.code


def test_the_host_keeps_order(app):
    room = Class(app, "Chloé Sœur", "Léo")
    for typed in ("chloe  SOEUR", "Chloe\u0301 Sœur\u200d"):
        with refused("name_taken"):
            room.do(members.join, typed)
    with refused("name_needed"):
        room.do(members.join, " \u200b")
    with refused("name_taken"):
        room.do(members.rename, 0, "leo")
    room.do(members.rename, 1, "LÉO")
    room.do(members.remove, 0)
    with refused("not_in_room"):
        room.view("Chloé Sœur")
    room.do(members.lock, True)
    with refused("room_locked"):
        room.do(members.join, "Ana")
    assert room.points == [("LÉO", 0)]


def test_a_player_comes_back_on_another_device_with_consent(app):
    room = Class(app, "Zoé")
    room.start(secret="décoder")
    hunt = room.hunt("Zoé", Ask(1))
    room.do(members.lock, True)
    room.tokens["refused"], check = room.do(members.claim_place, "zoe", "a" * 22)
    room.do(members.answer_claim, 0, check, False)
    room.tokens["new"], check = room.do(members.claim_place, "zoe", "b" * 22)
    assert room.view()["host"]["claims"] == [{"player": 0, "check": check}]
    room.do(members.answer_claim, 0, check + 1, True)
    with refused("awaiting_consent"):
        room.view("new")
    room.do(members.answer_claim, 0, check, True)
    assert room.hunt("new").game == hunt.game
    for shut_out in ("Zoé", "refused"):
        with refused("not_in_room"):
            room.view(shut_out)


def test_the_host_sets_hints_and_an_opening_and_looks_at_a_board(app):
    room = Class(app, "Zoé", "Léo", hints=False)
    room.start(opening=4)
    with refused("no_hunt_yet"):
        room.do(rounds.look_at_board, 0)
    zoe, leo = room.hunt("Zoé"), room.hunt("Léo")
    assert zoe.stored.game == leo.stored.game
    assert len(zoe.game["given"][0]) == 4
    with refused("hints_not_allowed"):
        run(hints.hint_in_game(app, zoe.seated, LOOK))
    marked = marks.no_marks() | {"letters": {"A": 0}}
    run(marks.write_marks(app, leo.seated, 0, marked))
    game, seen = room.do(rounds.look_at_board, 1)
    assert (game["id"], seen) == (leo.id, marked)


def test_each_may_get_a_different_word_of_like_difficulty(app):
    room = Class(app, *"ABCDEFGH")
    room.start(different=True)
    room.tokens["late"] = room.do(members.join, "late")[0]
    secrets = [room.hunt(name).stored.game.secrets[1] for name in room.tokens]
    assert len(set(secrets)) == 9
    assert set(map(len, secrets)) == {room.view()["round"]["length"]}
    assert max(map(hardness, secrets)) - min(map(hardness, secrets)) <= 6
    assert room.view()["round"]["word"] is None
    room.do(rounds.close_round)
    assert room.view("B")["round"]["word"] == secrets[1]


def test_the_host_s_list_is_played_through_before_a_word_comes_again(app):
    room = Class(app, "Zoé")
    with refused("no_word_list"):
        room.start(from_list=True)
    file = '"Élèves";\r\nchat\r\nKerguelen\r\neleves\r\nmanœuvre'.encode("cp1252")
    reading = room.do(words.bring_list, file)
    assert reading["words"] == ["élèves", "kerguelen", "manœuvre"]
    assert (reading["repeated"], reading["unlisted"]) == (1, ["kerguelen"])
    assert [each["line"] for each in reading["skipped"]] == [2]
    for code, useless in {"empty_list": b"\n", "unplayable_list": b"maison, jardin"}.items():
        with refused(code):
            room.do(words.bring_list, useless)

    played = []
    for _ in range(4):
        room.start(from_list=True)
        played.append(room.view()["round"]["spelling"])
        hunt = room.hunt("Zoé", Propose(Word(played[-1])))
        assert (hunt.game["words"] == "free") == (played[-1] == "kerguelen")
        room.do(rounds.close_round)
    assert (sorted(played[:3]), played[3]) == (sorted(reading["words"]), played[0])
    with refused("not_in_word_list"):
        room.start(secret="abcdef")
    room.start(secret="kerguelen")


@pytest.mark.parametrize(
    ("turns", "helped", "worth"), [(12, False, 18), (12, True, 15), (40, True, 5)]
)
def test_the_rule_of_points(turns, helped, worth):
    assert points(Score(0, "found", turns, helped)) == worth


@pytest.mark.parametrize(
    ("locale", "separator", "title"), [("fr", ";", "Nom"), ("en", ",", "Name")]
)
def test_the_scores_open_in_a_spreadsheet_and_names_stay_text(app, locale, separator, title):
    room = Class(app, "=1+1", "@A1", "1/2", 'Zoé; "la", vraie')
    room.start(secret="banane")
    room.hunt("=1+1", Propose("banane"))
    sheet = write_scores(room.do(read_state), Locale(locale))
    assert sheet.startswith(b"\xef\xbb\xbf")
    rows = list(csv.reader(sheet.decode("utf-8-sig").splitlines(), delimiter=separator))
    assert [row[0] for row in rows] == [title, "'=1+1", "'@A1", "'1/2", 'Zoé; "la", vraie']
    assert (rows[1][1:4], bool(rows[1][4]), rows[2][1:]) == (
        ["29", "1", "29"],
        True,
        ["0", "2", "0", ""],
    )
