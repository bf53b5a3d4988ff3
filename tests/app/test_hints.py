from decrypto_grid import POINTS
from decrypto_grid.app.hints import HintRequest, give_hint
from decrypto_grid.app.marks import no_marks
from decrypto_grid.logic.deduction import deduce
from decrypto_grid.logic.notes import tokens_of
from tests.support.hunts import NINE_QUESTIONS, hunt_of


def hint(hunt, kind, **letters):
    return give_hint(hunt, "fr", False, HintRequest(kind, no_marks() | {"letters": letters}))


def test_each_stage_gives_no_more_than_was_asked():
    def stage(kind):
        given = hint(hunt_of("DECODER", NINE_QUESTIONS), kind)
        return bool(given["steps"]), bool(given["marks"]), given["more"]

    assert stage("look") == (False, False, ["reasoning"])
    assert stage("reasoning") == (True, False, ["tokens"])
    assert stage("tokens") == (True, True, [])


def test_the_last_word_shows_only_on_request():
    hunt = hunt_of("BIJOUX", POINTS)
    tokens = tokens_of(deduce(hunt))
    for kind in ("look", "reasoning", "tokens"):
        given = hint(hunt, kind, **tokens)
        assert given["more"] == ["word"]
        assert "BIJOUX" not in repr(given).replace(", ", "")
    assert "BIJOUX" in hint(hunt, "word", **tokens)["says"]["fr"]


def test_an_excluded_word_is_never_shown():
    assert "CONNASSES" not in hint(hunt_of("CONNASSES", POINTS), "word")["says"]["fr"]
