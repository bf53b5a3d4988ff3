import pytest

from decrypto_grid.words.files import read_word_file
from tests.support.refusals import refused

TEXT = "éléphant\nMANŒUVRE\nGarçon\n"


@pytest.mark.parametrize(
    "content",
    [
        TEXT.encode(),
        TEXT.encode("utf-8-sig"),
        TEXT.encode("utf-16"),
        TEXT.replace("\n", "\r\n").encode("cp1252"),
        TEXT.replace("\n", "\r").encode(),
        TEXT.replace("\n", " \n\n\t").encode(),
        '"éléphant";\nMANŒUVRE,\n'.encode() + "Garçon".encode("cp1252"),
    ],
)
def test_a_list_reads_the_same_however_it_was_saved(tmp_path, content):
    (tmp_path / "words").write_bytes(content)
    read = read_word_file(tmp_path / "words")
    assert (read.words, read.unplayable) == ({"ELEPHANT", "MANOEUVRE", "GARCON"}, {})


@pytest.mark.parametrize(
    ("content", "code"),
    [(b"", "no_playable_word"), (b"chat\n\x00\x81", "no_playable_word"), (None, "file_too_large")],
)
def test_a_file_that_is_of_no_use(tmp_path, content, code):
    (tmp_path / "words").write_bytes(b"maison\n" * 1_500_000 if content is None else content)
    with refused(code):
        read_word_file(tmp_path / "words")
