"""Plays over HTTP, as an outside program would."""

import httpx


def client(server):
    return httpx.Client(base_url=server.url, timeout=30, trust_env=False)


def refusal(response):
    assert set(response.json()) == {"code", "message"}
    return response.status_code, response.json()["code"]


class Player:
    """By default it hides BREVETS, whose letters the recruit cannot settle in 22 points."""

    def __init__(self, http, mode="computer", **options):
        duel = {"secret": "brevets", "first": "me"} if mode == "computer" else {}
        created = http.post("api/games", json={"mode": mode, "lang": "fr", **duel, **options})
        assert created.status_code == 201, created.text
        self.http = http
        self.token, self.game = created.json()["token"], created.json()["game"]
        self.id = self.game["id"]
        self.path = f"api/games/{self.id}"
        self.headers = {"Authorization": f"Bearer {self.token}"}

    def get(self, route=""):
        return self.http.get(self.path + route, headers=self.headers)

    def send(self, **move):
        body = {"number": len(self.game["moves"]), **move}
        return self.http.post(f"{self.path}/moves", json=body, headers=self.headers)

    def play(self, **move):
        response = self.send(**move)
        assert response.status_code == 200, response.text
        self.game = response.json()
        return self.game

    def ask_every_point(self):
        for point in range(1, 23):
            self.play(ask=point)
