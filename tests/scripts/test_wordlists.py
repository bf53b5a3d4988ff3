"""The word-list builder, on sources small enough to write here."""

import gzip
import hashlib
import io
import tarfile
from collections import Counter

import pytest
from wordlists import english, french, lists, modern
from wordlists.exclusions import Exclusions
from wordlists.lists import Form, Row
from wordlists.sources import Source, SourceError
from wordlists.wordnet import WordNet

AFF = """\
PFX L' Y 1
PFX L' 0 l' .
PFX Um Y 3
PFX Um 0 0/S. .
PFX Um 0 centi/S.() .
PFX Um 0 d'/S.() .
SFX S. Y 2
SFX S. 0 0/L' [^sxz] is:sg
SFX S. 0 s [^sxz] is:pl
SFX a0 Y 4
SFX a0 er er er po:infi
SFX a0 er ons [^cg]er po:ipre
SFX a0 cer çons cer po:ipre
SFX a0 er è er po:ipre po:1isg
"""
NOTHING = Exclusions()


def forms(*entries):
    return french.read_forms(AFF, "\n".join([str(len(entries)), *entries]))


def accepted(*entries, exclusions=NOTHING):
    return lists.accepted_rows(forms(*entries), exclusions)


def test_suffixes_apply_where_their_condition_holds():
    assert accepted("lancer/a0() po:v1", "décoder/a0() po:v1") == {
        "LANCER": Row(["lancer"], "h"),
        "LANCONS": Row(["lançons"], ""),
        "DECODER": Row(["décoder"], "h"),
        "DECODONS": Row(["décodons"], ""),
    }


def test_units_come_from_prefixes_and_elisions_make_no_words():
    assert set(forms("gramme/Um()L' po:nom")) == {
        Form("gramme", "gramme", True),
        Form("grammes", "gramme", False),
        Form("centigramme", "centigramme", True),
        Form("centigrammes", "centigramme", False),
    }


@pytest.mark.parametrize(
    "entry",
    ["Bucarest po:npr", "lorsqu po:err", "arc-en-ciel po:nom", "chat po:nom", "expérience po:nom"],
)
def test_names_stumps_and_what_rule_1_bars_are_left_out(entry):
    assert accepted(entry) == {}


@pytest.mark.parametrize(
    "spellings", [["maître", "maitre"], ["revolver", "révolver"], ["crémerie", "crèmerie"]]
)
def test_the_traditional_spelling_comes_first(spellings):
    [row] = accepted(*(f"{each} po:nom" for each in reversed(spellings))).values()
    assert row.spellings == spellings


def test_an_offensive_word_takes_its_inflections_but_not_the_spared_or_the_longer():
    exclusions = Exclusions.parse("crétin râler  # a comment\ntaper !tapons", "")
    entries = "crétin/S.() po:nom", "crétinisme po:nom", "râler/a0() po:v1", "taper/a0() po:v1"
    flags = {word: row.flags for word, row in accepted(*entries, exclusions=exclusions).items()}
    assert flags == {"CRETIN": "hx", "CRETINS": "x", "CRETINISME": "h", "RALONS": "x", "TAPONS": ""}


def test_a_misspelt_exclusion_is_reported():
    assert Exclusions.parse("cretin", "morgue").unknown({"crétin", "morgue"}) == ["cretin"]


def test_everyday_words_are_suitable_headwords_marked_when_they_have_no_anagram():
    exclusions = Exclusions.parse("crétin", "morgue")
    words = ["banane", "cerise", "crétin", "morgue", "étoile"]
    rows = accepted(*(f"{each}/S.() po:nom" for each in [*words, "étiole"]), exclusions=exclusions)
    wider = lists.widen(rows, {}, accepted("écries po:nom"))
    assert lists.everyday_rows([*words, "bananes"], rows, wider, exclusions) == {
        "BANANE": Row(["banane"], "u"),
        "CERISE": Row(["cerise"], "a"),
        "ETOILE": Row(["étoile"], ""),
    }


def test_added_words_change_no_row_of_the_core():
    core, recent = accepted("émail/S.() po:nom"), accepted("emails po:nom", "paddle po:nom")
    assert lists.widen(core, recent, accepted("paddle po:nom", "zibeline po:nom")) == {
        "EMAILS": Row(["émails"], ""),
        "PADDLE": Row(["paddle"], "h"),
        "ZIBELINE": Row(["zibeline"], "hr"),
    }


def test_a_modern_word_takes_the_endings_of_its_model():
    known = forms("lancer/a0() po:v1", "ballon/S.() po:nom")
    assert modern.inflect({"lancer": "ambiancer", "ballon": "paddle"}, known) == [
        Form("ambiancer", "ambiancer", True),
        Form("paddle", "paddle", True),
        Form("ambiançons", "ambiancer", False),
        Form("paddles", "paddle", False),
    ]
    with pytest.raises(SourceError, match="texter does not end"):
        modern.inflect({"lancer": "texter"}, known)
    with pytest.raises(SourceError, match="chanter is not a headword"):
        modern.inflect({"chanter": "texter"}, known)


def test_familiar_french_is_frequent_and_not_read_as_a_participle():
    lexique = """\
1_ortho 3_lemme 4_cgram 7_freqlemfilms2 8_freqlemlivres 9_freqfilms2 10_freqlivres 11_infover
manoeuvre manoeuvre NOM 5,5 9 4 7 -
zibeline zibeline NOM 0,9 9 0,9 9 -
amusant amusant ADJ 9 9 9 9 -
amusant amuser VER 9 9 1 1 par:pre;
""".replace(" ", "\t")
    known = forms("manœuvre po:nom", "zibeline po:nom", "amusant po:adj")
    assert french.familiar(lexique, known) == ["manœuvre"]


def test_english_inflections_are_no_headwords_even_when_wordnet_lists_them():
    lemmas = {"noun": {"building", "child"}, "verb": {"play", "build", "stop"}, "adj": {"played"}}
    wordnet = WordNet(lemmas, {"children": {"child"}}, set(), Counter())
    headwords = {"play", "build", "building", "child", "stop"}
    found = english.read_forms(headwords | {"played", "buildings", "children", "stopped"}, wordnet)
    assert {form.spelling for form in found if form.headword} == headwords
    assert Form("stopped", "stop", False) in found


def test_a_list_is_sorted_and_its_bytes_hold_no_name_or_date(tmp_path):
    path = tmp_path / "list.tsv.gz"
    lists.write({"ABEILLE": Row(["abeille"], ""), "GARCON": Row(["garçon"], "h")}, path)
    assert gzip.decompress(path.read_bytes()).decode() == "GARCON\tgarçon\th\nABEILLE\t\t\n"
    assert path.read_bytes()[3:8] == bytes(5)


def test_a_cached_package_is_unpacked_only_if_it_is_the_pinned_one(tmp_path):
    data = io.BytesIO()
    with tarfile.open(fileobj=data, mode="w:xz") as tar:
        tar.addfile(tarfile.TarInfo("./usr/share/fr.dic"))
    package = b"!<arch>\n"
    for name, content in (("debian-binary", b"odd"), ("data.tar.xz", data.getvalue())):
        package += f"{name:48}{len(content):<10}`\n".encode() + content + b"\n" * (len(content) % 2)
    (tmp_path / "words.deb").write_bytes(package)
    source = Source((), "words.deb", hashlib.sha256(package).hexdigest())
    assert source.files(tmp_path) == {"fr.dic": b""}
    with pytest.raises(SourceError, match="SHA-256"):
        source._replace(sha256="0" * 64).files(tmp_path)
