import json

from playwright.sync_api import expect

from tests.support.axe import check

DUEL = {
    "id": "duel",
    "mode": "computer",
    "level": "master",
    "lang": "fr",
    "outcome": "won",
    "turns": 11,
    "helped": False,
    "time": 1_797_000_000_000,
}
DAILY = DUEL | {
    "id": "daily",
    "mode": "daily",
    "level": None,
    "daily": {"date": "2026-12-19", "par": 12, "archive": False},
}


def file_of(*results, **fields):
    record = {"format": "decrypto-results", "version": 1, "results": results}
    return json.dumps(record | fields, indent=2)


def import_file(tab, content):
    buffer = content.encode() if isinstance(content, str) else content
    file = {"name": "palmares.json", "mimeType": "application/json", "buffer": buffer}
    tab.page.locator("input[type=file]").set_input_files(file)


def expect_rows(tab, *rows):
    cells = tab.page.locator(".ledger tbody :is(th, td)")
    expect(cells).to_have_text([str(cell) for row in rows for cell in row])


def test_a_hard_lone_hunt_enters_my_record_which_moves_to_a_phone(tab, visit):
    with tab.page.expect_response("**/api/games") as created:
        word = tab.start_alone("Difficile")
    assert created.value.json()["game"]["difficulty"] == "hard"
    tab.ask(1)
    tab.propose(word)
    tab.link("Rejouer").click()
    expect(tab.page.get_by_role("radio", name="Difficile")).to_be_checked()
    tab.link("Decrypto, accueil").click()
    tab.link("Mon palmarès").click()
    hunts = [["En solitaire", 1, 1, 2, "2,0"], ["Difficile", 1, 1, 2, "2,0"]]
    expect_rows(tab, *hunts)
    with tab.page.expect_download() as download:
        tab.button("Exporter").click()
    exported = download.value.path().read_text(encoding="utf-8")
    [result] = json.loads(exported)["results"]
    assert result.keys() == DUEL.keys()

    phone = visit("phone", color_scheme="dark")
    phone.link("Mon palmarès").tap()
    phone.expect_text("Votre dossier est encore vierge")
    import_file(phone, exported)
    phone.expect_text("1 résultat ajouté.")
    lost = DUEL | {"id": "lost", "level": "agent", "outcome": "lost", "turns": None}
    import_file(phone, file_of(DUEL, lost, result))
    phone.expect_text("2 résultats ajoutés, 1 déjà présent.")
    phone.page.reload()
    duels = [["Contre l’ordinateur", 2, 1, 11, "11,0"], ["Agent", 1, 0, "–", "–"]]
    expect_rows(phone, *duels, ["Maître", 1, 1, 11, "11,0"], *hunts)
    check(phone)


def test_a_file_saved_again_by_an_editor_still_brings_its_streak(visit, clocked):
    clocked.set_clock("2026-12-20T12:00+01:00")
    tab = visit(server=clocked)
    tab.link("Mon palmarès").click()
    for count, encoding in enumerate(("utf-8-sig", "utf-16", "cp1252"), 1):
        day = DAILY["daily"] | {"date": f"2026-12-{20 - count}"}
        text = file_of(DAILY | {"id": f"{encoding}-é", "daily": day})
        import_file(tab, f"\n{text}\n".replace("\n", "\r\n").encode(encoding))
        expect_rows(tab, ["Mot du jour", count, count, 11, "11,0"])
    tab.page.goto(f"{clocked.url}#/daily")
    expect(tab.page.locator(".daily .figures dd")).to_have_text(list("3333"))


def test_a_bad_file_is_refused_whole_with_its_cause(tab):
    tab.link("Mon palmarès").click()
    # No two causes in a row are the same, so that each is that of its own file.
    for content, cause in [
        ("Decrypto 1\nB hides DECODER\n", "n’est pas un palmarès"),
        (" \r\n", "est vide"),
        (b"\x89PNG\r\n\x1a\n\xff\x00", "n’est pas un palmarès"),
        (file_of(DUEL)[:-20], "tronqué ou abîmé"),
        ("null", "n’est pas un palmarès"),
        (file_of(DUEL, version=2), "plus récent"),
        (file_of(results={}), "« results » manque"),
        (file_of(DUEL, None), "résultat nº 2 de ce fichier, « id »"),
        (file_of(DUEL, DAILY | {"turns": -1}), "résultat nº 2 de ce fichier, « turns »"),
        (file_of(DAILY | {"daily": DAILY["daily"] | {"date": "2026-02-30"}}), "« daily »"),
        (file_of(DUEL).ljust(5_000_001), "dépasse 5 Mo"),
    ]:
        import_file(tab, content)
        expect(tab.page.locator(".record .problem")).to_contain_text(cause)
    tab.page.reload()
    tab.expect_text("Votre dossier est encore vierge")
