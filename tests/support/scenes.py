"""Every screen, as a player with a few weeks of games behind them would find it."""

import json
from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime, timedelta

from decrypto_grid import POINTS, Word
from decrypto_grid.rules.grid import LETTERS, LINES
from tests.support.client import Friends, Member, Player, client
from tests.support.hunts import NINE_QUESTIONS
from tests.support.tab import Tab

NOW = datetime.fromisoformat("2026-12-20T12:00+00:00")
NINE_MARKS = dict.fromkeys("BIQXFLSYAHPWGNUVZMT", 0) | {"E": 2, "O": 1}
NINE_MARKS |= {"EKRX": 3, "ELT": 2, "BHOU": 1, "CJRY": 2}
HARD_POINTS = (18, 3, 13, 8, 22, 1, 15, 6, 20, 12, 4, 9, 7)
HARD_MARKS = dict.fromkeys("AHPWGJKLM", 0) | {"T": 2, "E": "some", "O": 1, "S": 1}
HARD_MARKS |= {"BHOU": 3, "CJRY": 4, "MTZ": 2, "EKRX": 3, "NOPQRST": 7, "DKSZ": 1, "FLSY": 1}
# Every letter has a count, and every line a total, some of two figures.
DENSEST_MARKS = {letter: [2, "some", 3][place % 3] for place, letter in enumerate(LETTERS)}
DENSEST_MARKS |= {line.letters: 9 + place % 5 for place, line in enumerate(LINES)}


@dataclass(frozen=True)
class Scene:
    address: str
    # What shows once the screen is ready.
    selector: str = "h1"
    act: Callable[[Tab], object] = lambda _: None

    def open(self, tab):
        # By way of another screen, so that the last scene leaves nothing behind.
        tab.page.evaluate("location.hash = '#/elsewhere'")
        tab.page.wait_for_selector(".home")
        tab.page.evaluate("address => { location.hash = address }", self.address)
        tab.page.wait_for_selector(self.selector, state="attached")
        self.act(tab)
        tab.page.mouse.move(0, 0)
        tab.page.evaluate("scrollTo(0, 0)")


def _layer(marks):
    return {
        "letters": {name: mark for name, mark in marks.items() if len(name) == 1},
        "totals": {name: mark for name, mark in marks.items() if len(name) > 1},
    }


def _hunt(server, http, word, points, marks=None, supposed=None, mode="computer", **options):
    player = Player(http, mode, length=len(word), **options)
    server.rig(player.id, word)
    for point in points:
        player.play(ask=point)
    marks = {**_layer(marks or {}), "hypothesis": supposed and _layer(supposed)}
    body = {"version": 0, "marks": marks}
    http.put(f"{player.path}/marks", json=body, headers=player.headers).raise_for_status()
    return player


def _pencil(tab):
    tab.cell(4).focus()
    tab.button("Noter un total").click()


def _earlier_results():
    """Three weeks of daily words and duels, getting better."""
    for ago in range(21, 0, -1):
        then = NOW - timedelta(days=ago)
        turns = 10 + ago // 3 + ago * 7 % 5
        result = {"lang": "fr", "outcome": "won", "turns": turns, "helped": ago > 17}
        result["time"], day = int(then.timestamp() * 1000), then.date().isoformat()
        daily = {"date": day, "par": 13, "archive": False, "local": True}
        if ago < 13:
            yield f"day-{ago}", result | {"mode": "daily", "level": None, "daily": daily}
        else:
            yield f"duel-{ago}", result | {"mode": "computer", "level": "recruit"}


def _room(http, names):
    """Its second round is open. Gives its host, and its first player."""
    host = Member(http)
    players = [host.join(name) for name in names]
    for secret in ("décoder", "banane"):
        host.post("/close")
        host.post("/rounds", seconds=3600, secret=secret).raise_for_status()
        for place, hunt in enumerate(player.hunt() for player in players):
            for point in NINE_QUESTIONS[: (place * 3 + len(secret)) % 8]:
                hunt.play(ask=point)
            if (place + len(secret)) % 3 != 1:
                hunt.play(propose=secret)
    return host, players[0]


def furnish(tab):
    """Play the games that the scenes need, seat this browser at them, and give the scenes.

    The tab's server is a `ClockedServer`.
    """
    server = tab.server
    server.set_clock(NOW.isoformat())
    tab.page.evaluate(_SET_CLOCK, NOW.timestamp() * 1000)
    with client(server) as http:
        duel = _hunt(server, http, "DECODER", NINE_QUESTIONS, NINE_MARKS, level="agent")
        supposed = {"C": 2, "Y": 1, "R": 1, "BIQX": 1}
        hard = _hunt(server, http, "CONSTRUCTEUR", HARD_POINTS, HARD_MARKS, supposed, "solo")
        densest = _hunt(server, http, "CONSTRUCTEUR", POINTS, DENSEST_MARKS, mode="solo")
        fresh = Player(http, level="analyst")
        won = _hunt(server, http, "DECODER", NINE_QUESTIONS, NINE_MARKS, level="recruit")
        won.play(propose="décoder")
        lost = Player(http, level="master", secret="maison")
        for point in POINTS:
            if lost.game["status"] == "playing":
                lost.play(ask=point)
        daily = Player(http, "daily")
        for point in NINE_QUESTIONS[:5]:
            daily.play(ask=point)
        daily.play(propose=server.hidden_word(daily.id))
        late = Player(http, "daily", date="2026-12-01")
        for point in POINTS:
            late.play(ask=point)
        late.play(propose=server.hidden_word(late.id))
        friends, watched = Friends(http, name="Zoé"), Friends(http, name="Léo")
        for point in NINE_QUESTIONS[:6]:
            for pair in (friends, watched):
                pair.play(pair.host, ask=point)
                pair.play(pair.guest, ask=23 - point)
        timed = Friends(http, name="Zoé", clock={"seconds": 3600}, head_start=[4, 0])
        timed.play(timed.host, propose="maisons")
        timed.play(timed.guest, ask=19)
        device = Friends(http, mode="device", name="Zoé")
        inviting, invited = Player(http, "friend"), Player(http, "friend", name="Léo")
        host, pupil = _room(http, ("Zoé", "Léo", "Marie-Charlotte Lefebvre", "Ana"))

    mine = (duel, hard, densest, fresh, won, lost, daily, late, friends.host, device.host, inviting)
    kept = {f"token.{player.id}": player.token for player in mine}
    kept[f"token.{timed.host.id}"] = timed.host.token
    kept[f"guest.{device.host.id}"] = device.guest.token
    kept |= {f"result.{name}": result for name, result in _earlier_results()}
    answers = {point: Word("DECODER").answer(point) for point in NINE_QUESTIONS}
    noted = {"lang": "fr", "length": 7, "points": answers, "letters": {}, "wrong_words": []}
    kept["companion.hunt"] = noted
    tab.page.evaluate(_KEEP, {name: json.dumps(value) for name, value in kept.items()})

    def game(player, selector=".board", act=Scene.act):
        return Scene(f"#/game/{player.id}", selector, act)

    return {
        "first turn": game(fresh),
        "duel": game(duel, ".total", lambda tab: tab.cell(15).focus()),
        "pencilling": game(duel, ".total", _pencil),
        "tools": game(duel, ".total", lambda tab: tab.button("Plus").click()),
        "hard hunt": game(hard, ".total", lambda tab: tab.cell(20).focus()),
        "densest": game(densest, ".total", lambda tab: tab.cell(5).focus()),
        "word tried": game(friends.host, act=lambda tab: tab.rack.fill("recoder")),
        "timed": game(timed.host, ".clock", lambda tab: tab.page.get_by_text("Réagir").click()),
        "help": game(fresh, act=lambda tab: tab.button("Aide").click()),
        "one device": game(device.host),
        "spectator": game(watched.host),
        "invitation": game(inviting, "#link-invite"),
        "won": game(won, "#verdict"),
        "lost": game(lost, "#verdict"),
        "daily won": game(daily, "#report"),
        "daily over par": game(late, "#report"),
        "home": Scene("#/", ".folder"),
        "computer": Scene("#/computer", "#secret"),
        "word chosen": Scene("#/computer", "#secret", lambda tab: tab.secret.fill("girafe")),
        "friend": Scene("#/friend", "#secret"),
        "join": Scene(f"#/join/{invited.id}?invite={invited.invite_code}", "#secret"),
        "by post": Scene("#/post", "#secret"),
        "challenge": Scene("#/challenge", "#secret"),
        "rooms": Scene("#/room", "#code"),
        "host": Scene(f"#/room/{host.code}?token={host.token}", "#link-room"),
        "projector": Scene(f"#/room/{host.code}?token={host.token}&view=projector", ".podium"),
        "in a room": Scene(f"#/room/{host.code}?token={pupil.token}", ".scores"),
        "daily": Scene("#/daily", ".archive"),
        "puzzles": Scene("#/puzzles", ".puzzles"),
        "puzzle": Scene("#/puzzles/K7WD-ST8W-1S1", ".puzzle .well"),
        "campaign": Scene("#/campaign", ".chapter"),
        "dossier": Scene("#/campaign/relay", ".lesson"),
        "word to hide": Scene("#/campaign/short-word", ".hiding"),
        "practice": Scene("#/practice", ".skills"),
        "record": Scene("#/record", ".data-table"),
        "review": Scene(f"#/review/{won.id}", ".board"),
        "companion": Scene("#/companion", ".board .out"),
        "rules": Scene("#/rules", ".rules"),
        "techniques": Scene("#/techniques", ".rules"),
        "paper": Scene("#/paper", ".imprint"),
    }


# Not Playwright's clock, which would also replace the timers that a benchmark measures with.
_SET_CLOCK = "(then) => void (Date.now = () => then + Math.round(performance.now()))"
_KEEP = """(values) => {
    for (const [key, text] of Object.entries(values)) localStorage[`decrypto.1.${key}`] = text;
}"""
