import re

from playwright.sync_api import expect

from decrypto_grid.rules.grid import letters_of


def test_a_tap_rules_out_and_can_be_undone(tab):
    tab.start_alone()
    tab.cell("Q").click()
    tab.expect_cell("Q", "annulée")
    tab.button("Défaire").click()
    tab.expect_cell("Q", "sans jeton")
    tab.button("Refaire").click()
    tab.expect_cell("Q", "annulée")
    tab.cell("Q").click()
    tab.expect_cell("Q", "sans jeton")


def test_a_whole_line_in_one_gesture_spares_black_tokens(tab):
    tab.start_alone()
    tab.cell("E").click(button="right")
    tab.cell(5).click(button="right")
    tab.button("Annuler la ligne E L T").click()
    tab.expect_cell("E", "certaine, 1 fois")
    expect(tab.page.locator(".board .out")).to_have_count(2)
    tab.button("Défaire").click()
    expect(tab.page.locator(".board .out")).to_have_count(0)
    expect(tab.my_moves).to_have_count(0)


def test_a_zero_offers_to_clear_its_lines(tab):
    word = tab.start_alone("6")
    zero = word.answers.index(0) + 1
    tab.ask(zero)
    tab.page.get_by_role("button", name="tout annuler").click()
    expect(tab.page.locator(".board .out")).to_have_count(len(letters_of(zero)))


def test_a_total_is_pencilled_on_its_line_and_seen_from_both_ends(tab):
    tab.start_alone()
    tab.ask(15)
    tab.page.get_by_label("Noter le total de la ligne E K R X").select_option("3")
    expect(tab.page.locator(".board .total")).to_have_text("3")
    tab.expect_cell(6, "ligne E K R X (total noté\u00a0: 3)")
    tab.page.get_by_label("Noter le total de la ligne E K R X").select_option("")
    expect(tab.page.locator(".board .total")).to_have_count(0)


def test_a_hypothesis_is_dropped_or_kept(tab):
    tab.start_alone()
    tab.cell("A").click()
    for verdict, mark in (("Retirer", "sans jeton"), ("Garder", "annulée")):
        tab.button("Hypothèse").click()
        tab.cell("B").click()
        tab.expect_cell("B", "annulée, par hypothèse")
        tab.button(verdict).click()
        expect(tab.cell("B")).to_have_attribute("aria-label", f"B, {mark}")
        tab.expect_cell("A", "annulée")


def test_a_hypothesis_takes_its_totals_with_it_and_is_added_up(tab):
    word = tab.start_alone()
    tab.ask(1)
    tab.button("Hypothèse").click()
    tab.page.get_by_label("Noter le total de la ligne A H P W").select_option("2")
    tab.cell("H").click(button="right")
    expect(tab.cell(1).locator(".compared")).to_have_text(re.compile(f"1.{word.answer(1)}"))
    tab.button("Retirer").click()
    expect(tab.page.locator(".board .total, .board .compared")).to_have_count(0)


def test_the_rack_compares_a_try_with_each_answer_for_free(tab):
    word = tab.start_alone("8")
    tab.ask(19)
    tab.button("Essai").click()
    for letter in "BANANEZ":
        tab.cell(letter).click()
    tab.button("Effacer la dernière lettre").click()
    expect(tab.rack).to_have_value("BANANE")
    expect(tab.page.locator(".board .ghost")).to_have_count(4)
    answer = word.answer(19)
    sign = "=" if answer == 4 else ">" if answer < 4 else "/"
    expect(tab.cell(19).locator(".compared")).to_have_text(f"4{sign}{answer}")
    expect(tab.my_moves).to_have_count(1)


def test_tiles_shuffle(tab):
    tab.start_alone()
    for letter in "ABCDEFGHIJKL":
        tab.cell(letter).click(button="right")
    tab.button("Mélanger les lettres").click()
    tiles = tab.page.locator(".tile").all_text_contents()
    assert tiles != sorted(tiles) == list("ABCDEFGHIJKL")


def test_the_flaps_hide_my_word(tab):
    tab.start_duel("girafe")
    tab.ask(1)
    expect(tab.page.locator(".cache .point.lit .well")).to_have_count(1)
    tab.button("Fermer les volets").click()
    tab.page.reload()
    expect(tab.button("Ouvrir les volets")).to_be_visible()
    assert "girafe" not in tab.page.content().lower()
    expect(tab.page.locator(".cache .certain")).to_have_count(0)
