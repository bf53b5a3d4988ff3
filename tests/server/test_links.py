import pytest

from tests.support.client import Player, client, refusal
from tests.support.server import Server


@pytest.mark.parametrize(
    ("page", "reach"),
    [
        ("http://127.0.0.1:8422/", "computer"),
        ("http://localhost:8422/", "computer"),
        ("http://[::1]:8422/", "computer"),
        ("http://192.168.1.20:8422/", "network"),
        ("http://salon.local:8422/", "network"),
        ("https://example.org/jeux/decrypto/", "anywhere"),
    ],
)
def test_a_link_keeps_the_page_s_scheme_host_and_prefix(http, page, reach):
    host = Player(http, "friend")
    link = host.post("/links", kind="invite", page=f"{page}?from=chat#/friend").json()
    assert link["url"] == f"{page}#/join/{host.id}?invite={host.invite_code}"
    assert link["reach"] == reach
    assert link["qr"][0].startswith("11111110")


def test_each_link_carries_only_what_it_needs(http):
    guest = Player(http, "friend").invite(http)
    page = "https://example.org/"
    urls = [guest.post("/links", kind=kind, page=page).json()["url"] for kind in ("watch", "seat")]
    assert urls == [f"{page}#/game/{guest.id}", f"{page}#/game/{guest.id}?token={guest.token}"]
    assert refusal(guest.post("/links", kind="invite", page=page)) == (403, "wrong_invite")


def test_on_a_home_network_the_link_has_an_address_that_others_can_use(tmp_path):
    with Server(tmp_path, "serve", "--host", "0.0.0.0") as server, client(server) as http:
        link = Player(http, "friend").post("/links", kind="invite", page=server.url).json()
        if link["reach"] == "computer":
            pytest.skip("NO NETWORK, so a link for another device was not tested.")
        address = link["url"].partition("#")[0]
        assert "127.0.0.1" not in address
        assert address in server.log
        assert http.get(f"{address}healthz").status_code == 200
