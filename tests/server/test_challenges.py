from tests.support.client import Hunter, client, events, refusal
from tests.support.server import Server


def hide(http, **fields):
    reply = http.post("api/challenges", json={"secret": "décoder", "name": "Zoé", **fields})
    assert reply.status_code == 201, reply.text
    return f"api/challenges/{reply.json()['challenge']['id']}", bearer(reply.json()["token"])


def bearer(token):
    return {"Authorization": f"Bearer {token}"}


def test_friends_hunt_one_word_and_all_see_the_scores(two_ways):
    http, elsewhere = two_ways
    path, hider = hide(http)
    quitter, idle, slow, helped, quick = (
        Hunter(elsewhere, path, name=name) for name in ("Quitte", None, "Lent", "Aidé", "<b>Vif")
    )
    quitter.play(ask=1)
    quitter.play(resign=True)
    slow.play(propose="brevets")
    assert helped.post("/hints", wish="look").is_success
    for hunter in (slow, helped, quick):
        hunter.play(ask=14)
        assert hunter.play(propose="DECODER")["spellings"] == [None, "décoder"]

    seen = http.get(f"{path}/scores", headers=idle.headers).json()
    assert [tuple(score.values()) for score in seen] == [
        ("<b>Vif", "found", 2, False, False, True),
        ("Aidé", "found", 2, True, False, True),
        ("Lent", "found", 3, False, False, False),
        (None, "hunting", 0, False, True, False),
        ("Quitte", "gave_up", 1, False, False, False),
    ]
    by_hider = elsewhere.get(f"{path}/scores", headers=hider).json()
    assert by_hider == [score | {"mine": False} for score in seen]

    # They are live, too.
    path, hider = hide(http)
    assert refusal(http.get(f"{path}/events")) == (401, "token_needed")
    with events(http, path, hider) as next_event:
        assert next_event()[1] == []
        hunter = Hunter(elsewhere, path, name="Léo")
        assert next_event()[1][0]["name"] == "Léo"
        hunter.play(propose="decoder")
        assert next(each for _, [each] in iter(next_event, None) if each["turns"])["quick"]


def test_a_link_gives_neither_the_word_nor_the_scores(http, server):
    path, hider = hide(http)
    hunter, finder = Hunter(http, path), Hunter(http, path)
    finder.play(propose="decoder")
    link = http.post(f"{path}/links", json={"kind": "challenge", "page": "https://a.example/j/"})
    assert link.json()["url"] == f"https://a.example/j/#/challenge/{hunter.game['challenge']}"
    for reply in (link, http.get(path), http.get(path, headers=hunter.headers), hunter.get()):
        assert reply.is_success
        assert "coder" not in reply.text.lower()
    assert "coder" not in server.log.lower()
    assert http.get(path, headers=hider).json()["spelling"] == "décoder"

    stranger = Hunter(http, hide(http)[0])
    assert refusal(http.get(f"{path}/scores")) == (401, "token_needed")
    assert refusal(http.get(f"{path}/scores", headers=stranger.headers)) == (401, "wrong_token")
    assert refusal(http.get(finder.path)) == (401, "token_needed")
    assert refusal(http.get(finder.path, headers=hider)) == (401, "wrong_token")
    assert refusal(http.get(path[:-1])) == (404, "no_such_challenge")


def test_a_repeated_request_makes_no_second_challenge_or_hunt(http):
    path, hider = hide(http, key="c" * 22)
    assert hide(http, key="c" * 22) == (path, hider)
    for fields, refused in (
        ({"secret": "banane", "key": "c" * 22}, (409, "key_reused")),
        ({"secret": "zzyzzx"}, (422, "too_many_of_a_letter")),
        ({"secret": "abcdef"}, (422, "not_in_word_list")),
        ({"secret": "banane", "name": "n" * 25}, (422, "name_too_long")),
    ):
        assert refusal(http.post("api/challenges", json=fields)) == refused
    assert len({Hunter(http, path, key="h" * 22, name=name).id for name in ("Léo", "Léa")}) == 1
    assert len(http.get(f"{path}/scores", headers=hider).json()) == 1


def test_challenges_and_their_hunts_count_as_new_games(tmp_path):
    with Server(tmp_path, "serve", "--rate-limit", "2") as server, client(server) as http:
        path, _ = hide(http)
        Hunter(http, path)
        assert refusal(http.post(f"{path}/hunts", json={})) == (429, "too_many_games")
        assert http.post("api/challenges", json={"secret": "banane"}).status_code == 429
