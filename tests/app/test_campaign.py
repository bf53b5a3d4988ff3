from decrypto_grid import Ask, AskLetter
from decrypto_grid.app import campaign, exercises
from decrypto_grid.app.hints import HintRequest
from tests.support.app import Seat
from tests.support.loop import run
from tests.support.refusals import refused


def dossier(app, name):
    return run(campaign.read_dossier(app, "fr", name))["exercise"]


def check(app, exercise, **letters):
    marks = {"letters": letters, "totals": {}, "hypothesis": None}
    return run(exercises.hint(app, exercise, [], HintRequest("check", marks)))


def test_a_mistake_is_explained_and_a_step_not_yet_taught_is_none(app):
    exercise = dossier(app, "decoder")
    wrong = check(app, exercise, M=1)
    assert (wrong["kind"], wrong["marks"]["M"]) == ("wrong", 0)
    assert "Point 6 answers 3" in wrong["steps"][-1]["text"]["en"]
    assert check(app, exercise, K=0)["kind"] == "unproven"
    # The length gives it, three chapters later.
    assert check(app, exercise, D="some")["kind"] == "sound"
    # It was ruled out from the start.
    assert check(app, exercise, B=1)["steps"]
    with refused("answers_conflict"):
        check(app, {**exercise, "marks": {"E": 5}})


def test_a_question_is_judged_only_once_choosing_has_been_taught(app):
    def faults(name, kind, questions):
        exercise = dossier(app, name)
        moves = [kind(each) for each in questions if str(each) not in exercise["given"]]
        return [run(exercises.judge_question(app, exercise, [], move)) for move in moves]

    assert not any(faults("first-question", Ask, range(1, 23)))
    for judged in faults("old-news", Ask, range(1, 23)), faults("twins", AskLetter, "UJLZ"):
        assert any(judged)
        assert not all(judged)


def test_a_duel_gives_the_player_a_head_start_and_is_safe_to_ask_for_again(app):
    views = [run(campaign.start_duel(app, "sums", "fr", "banane", "k" * 22)) for _ in range(2)]
    assert views[0] == views[1]
    seat = Seat(app, views[0])
    mine, theirs = seat.game["given"]
    assert (len(mine), theirs, seat.game["level"], seat.game["turn"]) == (9, {}, "agent", 0)
    assert seat.game["secrets"] == ["BANANE", None]
    with refused("no_such_dossier"):
        run(campaign.start_duel(app, "nine", "fr", "banane", None))
    with refused("no_such_dossier"):
        dossier(app, "../zero")
