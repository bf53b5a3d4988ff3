"""A browser's dealings with its profile, over HTTP."""

from tests.support.client import client

PAGE = "https://jeu.example/"


class Device:
    def __init__(self, server):
        self.http = client(server)

    def post(self, route="", **body):
        return self.http.post(f"api/profile{route}", json=body)

    def keep(self, *seats, rank=0, **values):
        values |= {f"token.{seat.id}": seat.token for seat in seats}
        entries = [{"name": name, "rank": rank, "value": each} for name, each in values.items()]
        return self.post(entries=entries).raise_for_status().json()

    @property
    def kept(self):
        view = self.post().json()
        return view and {entry["name"]: entry["value"] for entry in view["entries"]}

    def make(self, kind):
        return self.post("/passes", kind=kind, page=PAGE).json()["url"].rpartition("/")[2]

    def join(self, secret):
        return self.post("/join", secret=secret, key=f"{id(self):022}")

    def subscribe(self, subscription):
        return self.post("/alerts", subscription={**subscription, "locale": "en", "page": PAGE})
