import json

from decrypto_grid import write_record
from tests.support.records import CARELESS, alone

RECORD = write_record(alone("DECODER", *CARELESS))


def test_a_review_for_programs_and_for_people(decrypto, tmp_path):
    path = tmp_path / "game.txt"
    path.write_text(RECORD, encoding="utf-8")
    review = json.loads(decrypto("review", path, "--json").stdout)
    wasted, last = review["moves"][1], review["moves"][-1]
    assert (wasted["seat"], wasted["ask"], wasted["answer"], wasted["turns_lost"]) == (0, 7, 0, 1)
    assert set(wasted["best"]) == {"ask"}
    assert wasted["words_left"] == review["moves"][0]["words_left"] > 1000
    assert (last["best"], last["turns_lost"], last["words_left"]) == ({"propose": "DECODER"}, 0, 1)
    [side] = review["sides"]
    assert side["moments"][0]["text"].startswith("Point 7 could tell nothing new")

    # As Notepad saves what was pasted from an e-mail.
    pasted = "".join(f">  {line.lower()} \r\n" for line in RECORD.splitlines())
    path.write_bytes(pasted.replace("decoder", "décoder").encode("utf-16"))
    told = " ".join(decrypto("review", path, LANG="fr_FR.UTF-8").stdout.split())
    assert told.startswith("A trouve DECODER en 12 tours.")
    assert f"2 point 7 = 0 {wasted['words_left']} point {wasted['best']['ask']} 1,0" in told


def test_a_lucky_guess_is_told_as_a_loss_on_average_only(decrypto, tmp_path):
    path = tmp_path / "game.txt"
    path.write_text("Decrypto 1\nB hides DECODER\nA proposes DECODER", encoding="utf-8")
    told = " ".join(decrypto("review", path).stdout.split())
    assert "These choices would add 1.0 on average." in told


def test_a_bad_record_gets_one_line(decrypto, tmp_path):
    path = tmp_path / "game.txt"
    missing = decrypto("review", path)
    path.write_text(RECORD.replace("14 = 0", "14 = 2"), encoding="utf-8")
    misquoted = decrypto("review", path)
    for run, cause in ((missing, "game.txt"), (misquoted, "Line 6")):
        assert (run.returncode, run.stdout, run.stderr.count("\n")) == (2, "", 1)
        assert cause in run.stderr
