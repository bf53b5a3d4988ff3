"""The private routes of the review, the companion and a word's difficulty."""

import re
import subprocess
import sys

from tests.support.client import Player, refusal
from tests.support.hunts import NINE_QUESTIONS, hunt_of

NINE = {"length": 7, "points": hunt_of("DECODER", NINE_QUESTIONS).points}


def kinds(review):
    return [moment["kind"] for side in review["sides"] for moment in side["moments"]]


def test_a_review_waits_for_the_end_and_keeps_marks_to_their_owner(http, server):
    me = Player(http)
    marks = {"letters": {server.hidden_word(me.id)[0]: 0}}
    http.put(f"{me.path}/marks", json={"version": 0, "marks": marks}, headers=me.headers)
    me.play(ask=14)
    assert refusal(me.get("/review")) == (409, "game_not_over")
    me.play(resign=True)

    mine, watched = me.get("/review").json(), http.get(f"{me.path}/review").json()
    assert "wrong_mark" in kinds(mine)
    assert [move["marks"] for move in mine["moves"]] == [marks["letters"], None, marks["letters"]]
    assert "wrong_mark" not in kinds(watched)
    assert [move["marks"] for move in watched["moves"]] == [None] * 3

    record = {"record": me.get("/record").text}
    assert http.post("api/review", json=record).json() == watched
    verdicts = http.post("api/review/comparison", json=record).json()["moves"]
    assert [bool(verdict["best"]) for verdict in verdicts] == [True, True, False]


def test_a_lone_hunt_is_reviewed_for_its_player_only(http):
    me = Player(http, "solo")
    me.play(resign=True)
    assert len(me.get("/review").json()["sides"]) == 1
    assert refusal(http.get(f"{me.path}/review")) == (401, "token_needed")


def test_a_bad_record_is_refused_with_its_line(http):
    reply = http.post("api/review", json={"record": "Decrypto 1\nB hides chat"})
    assert refusal(reply) == (422, "bad_record")
    assert re.match(r"Ligne 2\s: Il faut un mot", reply.json()["message"])


def test_the_companion_deduces_the_rulebook_s_example(http):
    found = http.post("api/companion/deductions", json=NINE).json()
    present = {letter: counts for letter, counts in found["letters"].items() if counts != [0]}
    assert present == {
        **{"C": [0, 1, 2], "D": [1, 2], "E": [2], "J": [0, 1, 2]},
        **{"K": [0, 1], "O": [1], "R": [0, 1]},
    }
    marks = found["marks"]
    assert [marks.get(name) for name in ("D", "E", "C", "CJRY", "ELT")] == [
        "some",
        2,
        None,
        2,
        None,
    ]
    [behind_b] = found["steps_of"]["B"]
    assert found["steps"][behind_b]["reads"] == ["14"]
    assert behind_b in found["steps_of"]["14"]
    assert behind_b not in found["steps_of"]["13"]


def test_the_companion_names_only_the_answers_that_clash(http):
    miscounted = {**NINE, "points": {**NINE["points"], 7: 1}}
    findings = http.post("api/companion/deductions", json=miscounted).json()
    assert findings["conflict"] == ["7", "14"]
    assert findings["steps"][-1]["text"]["en"].endswith("that is impossible.")
    advice = http.post("api/companion/words", json=miscounted).json()
    assert advice == {"count": 0, "words": [], "best": None}


def test_the_companion_s_words_leave_out_wrong_proposals(http):
    advice = http.post("api/companion/words", json=NINE).json()
    assert (advice["count"], advice["words"][0]) == (2, "décoder")
    advice = http.post("api/companion/words", json={**NINE, "wrong_words": ["décoder"]}).json()
    assert (advice["count"], advice["best"]) == (1, {"propose": "DECORDE"})


def test_a_word_is_rated_if_it_could_be_hidden(http, server):
    rating = http.post("api/rating", json={"word": " Brevets"}).json()
    assert rating["difficulty"] >= 4
    assert "EXOCETS" in rating["reasons"][-1]["fr"]
    assert refusal(http.post("api/rating", json={"word": "zyxwkq"})) == (422, "not_in_word_list")
    assert http.post("api/rating", json={"word": "zyxwkq", "words": "free"}).status_code == 200
    assert "brevets" not in server.log.lower()


def test_the_first_page_leaves_out_the_review_and_the_companion(http):
    index = http.get("").text
    assert set(re.findall(r'/(?:review|companion)/([^"]+)', index)) == set()
    static = re.search(r"static/\w+/", index)[0]
    assert ".chart" not in http.get(f"{static}core/all.css").raise_for_status().text
    assert ".chart" in http.get(f"{static}features/review/style.css").text


def test_the_server_s_own_process_imports_no_solver():
    code = "import sys, decrypto_grid.server.running; print({'numpy', 'highspy'} & {*sys.modules})"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"
