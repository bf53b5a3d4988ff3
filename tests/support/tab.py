"""Drives the page as a French-speaking player with a mouse would."""

import re
import sqlite3
from contextlib import closing

from playwright.sync_api import expect


class Tab:
    def __init__(self, page, server):
        self.page = page
        self.server = server
        self.rack = page.locator("#rack")
        self.secret = page.locator("#secret")
        self.announced = page.locator("#announcer")
        self.my_moves = page.locator(".move-list td:nth-of-type(1) .move")

    def twin(self):
        """The same address, in another tab of the same browser."""
        other = Tab(self.page.context.new_page(), self.server)
        other.page.goto(self.page.url)
        return other

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def link(self, name):
        return self.page.get_by_role("link", name=name).first

    def cell(self, name):
        return self.page.locator(f'[data-cell="{name}"]')

    def start_duel(self, secret="brevets", *options):
        """The default secret makes the recruit go round all 22 points."""
        self.link("Défier l’ordinateur").click()
        self.secret.fill(secret)
        self.choose("Moi", *options)
        self.button("Cacher ce mot et jouer").click()
        return self.word

    def start_alone(self, *options):
        self.link("Chercher un mot en solitaire").click()
        self.choose(*options)
        self.button("Commencer l’enquête").click()
        return self.word

    def choose(self, *options):
        self.page.locator("summary").click()
        for option in options:
            self.page.get_by_role("radio", name=option, exact=True).check()

    @property
    def id(self):
        expect(self.cell(1)).to_be_visible()
        return re.search(r"#/game/([\w-]+)", self.page.url)[1]

    @property
    def word(self):
        return self.server.hidden_word(self.id)

    def rig(self, word):
        """Change the word that is hidden, before any question."""
        with closing(sqlite3.connect(self.server.database)) as db, db:
            change = "UPDATE seats SET secret = ?, spelling = ? WHERE game_id = ? AND seat = 1"
            db.execute(change, [word, word.lower(), self.id])

    def ask(self, *points):
        for point in points:
            self.cell(point).click()
            self.expect_cell(point, "réponse")

    def propose(self, word):
        self.rack.fill(word)
        self.page.locator(".rack .button").click()

    def expect_cell(self, name, words):
        expect(self.cell(name)).to_have_attribute("aria-label", re.compile(re.escape(words)))

    def expect_text(self, text):
        expect(self.page.locator("#page").get_by_text(text).first).to_be_visible()

    def saving_marks(self):
        """Wraps a change of marks, and waits until the server has it."""
        return self.page.expect_response(lambda reply: reply.request.method == "PUT" and reply.ok)
