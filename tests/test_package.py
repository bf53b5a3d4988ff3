import doctest
import re
import string
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest

import decrypto_grid
from decrypto_grid import POINTS, messages
from decrypto_grid.messages import catalogue, text
from decrypto_grid.words.lexicon import lexicon
from tests.support.client import client, events

ROOT = Path(__file__).parent.parent
SOURCE = ROOT / "src" / "decrypto_grid"


def test_both_languages_have_a_message_for_every_code():
    codes = {
        code
        for path in SOURCE.rglob("*.py")
        for code in re.findall(
            r'(?:Refusal|tell|\btext|\bmessage)\(\s*"(\w+)"', path.read_text(encoding="utf-8")
        )
    }
    assert len(codes) > 50
    known = set(catalogue("en"))
    assert known == set(catalogue("fr"))
    assert {code for code in codes - known if not {f"{code}_one", f"{code}_many"} <= known} == set()


def test_french_uses_no_blank_that_english_lacks():
    def blanks(message):
        return {name for _, name, _, _ in string.Formatter().parse(message) if name}

    for code, message in catalogue("fr").items():
        assert blanks(message) <= blanks(catalogue("en")[code]), code


@pytest.mark.parametrize("page", ["README.md", "docs/library.md"])
def test_the_examples_in_the_docs(page):
    manual = (ROOT / page).read_text(encoding="utf-8").replace("```", "\n")
    examples = doctest.DocTestParser().get_doctest(manual, {}, page, page, 0)
    failed, attempted = doctest.DocTestRunner().run(examples)
    assert attempted
    assert not failed


def test_every_public_name_is_documented():
    manual = (ROOT / "docs" / "library.md").read_text(encoding="utf-8")
    assert [name for name in decrypto_grid.__all__ if f"`{name}" not in manual] == []


def test_large_counts_are_grouped_as_each_language_groups_them():
    said = text("why_race", count=12345)
    assert (said["en"][:7], said["fr"].count("12\u202f345")) == ("12,345 ", 1)


def test_none_is_singular_in_french_and_plural_in_english():
    assert [text("letters", count=count) for count in (0, 1, 2)] == [
        {"fr": "0 lettre", "en": "0 letters"},
        {"fr": "1 lettre", "en": "1 letter"},
        {"fr": "2 lettres", "en": "2 letters"},
    ]


def test_the_example_plays_a_person_over_http(server, tmp_path):
    (tmp_path / "words.txt").write_text("\n".join(lexicon("fr").usual_words))
    command = [sys.executable, ROOT / "examples" / "play_over_http.py", server.url]
    with (
        subprocess.Popen(command, cwd=tmp_path, stdout=subprocess.PIPE, text=True) as robot,
        client(server) as http,
    ):
        try:
            game_id, invite = re.search(r"join/(.+)\?invite=(.+)", robot.stdout.readline()).groups()
            path = f"api/games/{game_id}"
            seat = http.post(f"{path}/join", json={"invite": invite, "secret": "girafe"}).json()
            http.headers["Authorization"] = f"Bearer {seat['token']}"
            points = iter(POINTS)
            with events(http, path) as next_event:
                while (game := next_event()[1])["status"] != "finished":
                    if game["turn"] == 1:
                        move = {"number": len(game["moves"]), "ask": next(points)}
                        http.post(f"{path}/moves", json=move).raise_for_status()
            assert robot.communicate(timeout=30)[0] == "I won.\n"
        finally:
            robot.kill()
    assert game["moves"][-1] == {"seat": 0, "propose": "GIRAFE", "answer": True}


def test_no_file_of_messages_hides_another_s():
    files = (Path(messages.__file__).parent / "en").glob("*.toml")
    codes = [code for path in files for code in tomllib.loads(path.read_text(encoding="utf-8"))]
    assert sorted(codes) == sorted(catalogue("en"))
