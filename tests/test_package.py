import doctest
import re
import string
import zipfile
from pathlib import Path

import pytest
from hatchling.builders.wheel import WheelBuilder

import decrypto_grid
from decrypto_grid.messages import catalogue
from tests.support.client import Player, client
from tests.support.server import Server

ROOT = Path(__file__).parent.parent
SOURCE = ROOT / "src" / "decrypto_grid"


def test_both_languages_have_a_message_for_every_code():
    codes = {
        code
        for path in SOURCE.rglob("*.py")
        for code in re.findall(
            r'(?:Refusal|tell|\btext)\(\s*"(\w+)"', path.read_text(encoding="utf-8")
        )
    }
    assert len(codes) > 50
    assert codes <= set(catalogue("en")) == set(catalogue("fr"))


def test_french_uses_no_blank_that_english_lacks():
    def blanks(text):
        return {name for _, name, _, _ in string.Formatter().parse(text) if name}

    for code, text in catalogue("fr").items():
        assert blanks(text) <= blanks(catalogue("en")[code]), code


@pytest.mark.parametrize("page", ["README.md", "docs/library.md"])
def test_the_examples_in_the_docs(page):
    text = (ROOT / page).read_text(encoding="utf-8").replace("```", "\n")
    examples = doctest.DocTestParser().get_doctest(text, {}, page, page, 0)
    failed, attempted = doctest.DocTestRunner().run(examples)
    assert attempted
    assert not failed


def test_every_public_name_is_documented():
    manual = (ROOT / "docs" / "library.md").read_text(encoding="utf-8")
    assert [name for name in decrypto_grid.__all__ if f"`{name}" not in manual] == []


def test_the_wheel_holds_the_whole_game(tmp_path):
    [wheel] = WheelBuilder(str(ROOT)).build(directory=str(tmp_path), versions=["standard"])
    site = tmp_path / "site"
    with zipfile.ZipFile(wheel) as archive:
        archive.extractall(site)
        packed = set(archive.namelist())
    files = [path for path in SOURCE.rglob("*.*") if "__pycache__" not in path.parts]
    assert {path.relative_to(SOURCE.parent).as_posix() for path in files} <= packed

    with (
        Server(
            tmp_path / "away", "serve", PYTHONPATH=str(site), PYTHONDONTWRITEBYTECODE=""
        ) as server,
        client(server) as http,
    ):
        assert "main.js" in http.get("").text
        me = Player(http, first="opponent")
        assert me.play(propose=server.hidden_word(me.id))["winner"] == 0
    assert list(site.rglob("__pycache__")), "the server did not run from the wheel"
