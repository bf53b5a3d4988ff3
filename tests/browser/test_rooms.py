from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.support.axe import check
from tests.support.client import Member, client
from tests.support.server import Server
from tests.support.tab import Tab


def join(tab, name):
    tab.page.locator("#name").fill(name)
    tab.button("Entrer").click()


def start_round(host, number, secret):
    host.page.get_by_role("radio", name="À mon choix").check()
    host.secret.fill(secret)
    host.button(f"Lancer la manche {number}").click()


def end_round(host):
    host.button("Terminer la manche").click()
    host.button("Terminer").click()


def expect_points(tab, *rows):
    cells = tab.page.locator(".scores tbody :is(th bdi, td strong)")
    expect(cells).to_have_text([str(cell) for row in rows for cell in row])


def test_a_host_and_three_players_over_two_rounds_with_a_restart(visit, tmp_path):
    with Server(tmp_path, "serve") as server:
        host, zoe, leo, late = (visit(each, server) for each in ("desktop", "phone") * 2)
        host.link("Jouer en groupe").click()
        host.button("Ouvrir un salon").click()
        link = host.page.locator("#link-room").input_value()
        with host.page.context.expect_page() as opened:
            host.link("Ouvrir l’écran à projeter").click()
        projector = Tab(opened.value, server)

        zoe.link("Jouer en groupe").tap()
        zoe.page.locator("#code").fill(link[-6:].lower())
        join(zoe, "Zoé")
        zoe.expect_text("Bienvenue, Zoé")
        leo.page.goto(link)
        join(leo, "ZOE")
        leo.expect_text("Quelqu’un porte déjà ce nom")
        join(leo, "=1+1")
        projector.expect_text("2 joueurs")

        start_round(host, 1, "décoder")
        zoe.ask(14, 1)
        zoe.propose("decoder")
        leo.ask(14)
        leo.button("Abandonner").click()
        leo.root.locator(".confirmation .primary").click()
        leo.expect_text("Le mot sera dévoilé à la fin de la manche")
        late.page.goto(link)
        join(late, "<b>Ana")
        late.ask(14)
        projector.expect_text("1 sur 3 a trouvé")
        for tab in (leo, late, projector):
            assert "coder" not in tab.page.content().lower()

        server.crash()
        late.ask(1)
        late.page.reload()
        late.expect_cell(1, "réponse")
        end_round(host)
        expect(late.page.locator("[data-outcome=lost]")).to_contain_text("Manche terminée")
        for tab in (leo, late, projector):
            expect(tab.page.get_by_role("img", name="décoder")).to_be_visible()

        start_round(host, 2, "banane")
        for tab in (zoe, leo, late):
            expect(tab.page.locator(".round-bar")).to_contain_text("Manche 2")
            expect(tab.page.locator("[data-outcome]")).to_have_count(0)
        leo.propose("banane")
        late.ask(1, 2, 3)
        late.propose("banane")
        expect_points(zoe, ("=1+1", 29), ("Zoé", 27), ("<b>Ana", 26))
        host.button("Annuler ses points").click()
        end_round(host)
        for tab in (host, zoe, leo, late):
            expect_points(tab, ("Zoé", 27), ("<b>Ana", 26), ("=1+1", 0))
        expect(projector.page.locator(".podium bdi")).to_have_text(["Zoé", "<b>Ana"])
        with host.page.expect_download() as download:
            host.button("Télécharger les scores").click()
        assert '"\'=1+1";0;3;0;0;' in Path(download.value.path()).read_text("utf-8")
        assert Path(download.value.path()).read_bytes().startswith(b"\xef\xbb\xbf")


@pytest.mark.ci
def test_the_host_s_tools_and_coming_back_on_another_device(visit, server, tmp_path):
    host, phone = visit(), visit("phone", color_scheme="dark")
    with client(server) as http:
        room = Member(http)
        zoe = room.join("Zoé")
        host.page.goto(f"{server.url}#/room/{room.code}?token={room.token}")
        host.page.get_by_text("Ma liste de mots").click()
        (tmp_path / "mots.csv").write_bytes("éléphant;\r\nchat;\r\n".encode("cp1252"))
        host.page.locator("[type=file]").set_input_files(tmp_path / "mots.csv")
        host.expect_text("Ligne 2.")
        host.page.get_by_label("Fermer aux nouveaux venus").check()
        check(host)
        host.button("Lancer la manche 1").click()
        host.button("Terminer la manche").wait_for()
        zoe.hunt().play(ask=14)

    phone.page.goto(f"{server.url}#/room/{room.code}")
    join(phone, "Léo")
    phone.expect_text("fermé aux nouveaux venus")
    join(phone, "zoe")
    phone.button("C’est moi : reprendre ma place").tap()
    host.expect_text(f"le numéro {phone.page.locator('.room-check').inner_text()}")
    host.button("Accepter").click()
    phone.expect_text("Bienvenue, Zoé")
    check(phone)
    phone.button("Jouer la manche 1").tap()
    phone.expect_cell(14, "réponse")
    phone.propose("escargot")
    check(phone)

    host.button("Zoé").click()
    host.expect_text("Déjà proposé : ESCARGOT")
    check(host)
    host.page.locator("#name").fill("Zoé B.")
    host.button("Renommer").click()
    phone.propose("elephant")
    expect_points(phone, ("Zoé B.", 27))
    phone.link("Decrypto, accueil").tap()
    phone.link(f"Salon {room.code}").tap()
    host.button("Retirer du salon").click()
    host.button("Retirer").click()
    phone.expect_text("n’en a plus")
