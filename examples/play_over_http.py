"""Play a person over the HTTP routes, with the standard library alone.

Start `decrypto serve`, run `python play_over_http.py`, and give your opponent the link.
This player asks the points in order, then tries the words that could give those answers.
It reads them from a file, which `decrypto words > words.txt` makes.
"""

import json
import sys
import time
from pathlib import Path
from typing import Any
from urllib.error import HTTPError
from urllib.request import Request, urlopen

SECRET = "décoder"
# Each line's letters, and the two points where it ends.
LINES = {
    "ABCDEF": (22, 8), "GHIJKLM": (21, 9), "NOPQRST": (20, 10), "UVWXYZ": (19, 11),
    "NU": (21, 17), "GOV": (22, 16), "AHPW": (1, 15), "BIQX": (2, 14), "CJRY": (3, 13),
    "DKSZ": (4, 12), "ELT": (5, 11), "FM": (6, 10), "AGN": (2, 19), "BHOU": (3, 18),
    "CIPV": (4, 17), "DJQW": (5, 16), "EKRX": (6, 15), "FLSY": (7, 14), "MTZ": (8, 13),
}  # fmt: skip


def call(url: str, body: object = None, token: str = "") -> Any:  # noqa: ANN401
    request = Request(url, None if body is None else json.dumps(body).encode())
    request.add_header("Content-Type", "application/json")
    if token:
        request.add_header("Authorization", f"Bearer {token}")
    with urlopen(request, timeout=30) as reply:
        return json.load(reply)


def fits(word: str, move: dict[str, Any]) -> bool:
    if "ask" not in move:
        return word != move.get("propose")
    letters = "".join(line for line, ends in LINES.items() if move["ask"] in ends)
    return bool(sum(letter in letters for letter in word) == move["answer"])


def choose(game: dict[str, Any], words: list[str]) -> dict[str, object]:
    mine = [move for move in game["moves"] if move["seat"] == game["seat"]]
    length = game["lengths"][1 - game["seat"]]
    left = [word for word in words if len(word) == length and all(fits(word, m) for m in mine)]
    if len(left) > 2 and len(mine) < 22:
        return {"ask": len(mine) + 1}
    return {"propose": left[0]} if left else {"resign": True}


def main(server: str = "http://127.0.0.1:8422/", word_file: str = "words.txt") -> None:
    server, words = server.rstrip("/"), Path(word_file).read_text().split()
    seat = call(f"{server}/api/games", {"mode": "friend", "secret": SECRET, "name": "Robot"})
    game, token = seat["game"], seat["token"]
    url = f"{server}/api/games/{game['id']}"
    print(f"{server}/#/join/{game['id']}?invite={seat['invite']}", flush=True)
    while game["status"] != "finished":
        if game["turn"] != game["seat"]:
            time.sleep(0.2)
        else:
            try:
                call(f"{url}/moves", {"number": len(game["moves"]), **choose(game, words)}, token)
            except HTTPError as error:
                # 409: the other player has resigned, or offered an exchange, meanwhile.
                if error.code != 409:
                    raise
        game = call(url, token=token)
    print("I won." if game["winner"] == game["seat"] else "Well played.")


if __name__ == "__main__":
    main(*sys.argv[1:])
