import re
import shutil

from decrypto_grid.server import page
from tests.support.client import client
from tests.support.server import Server


def test_files_are_cached_for_ever_and_the_page_never(http):
    index = http.get("")
    assert index.headers["cache-control"] == "no-cache"
    assert index.headers["content-security-policy"].startswith("default-src 'self'")
    addresses = re.findall(r'(?:href|src)="([^"]+)"', index.text)
    assert len(addresses) > 20
    for address in addresses:
        assert "immutable" in http.get(address).headers["cache-control"]
    assert http.get("static/000000000000/main.js").status_code == 404


def test_a_change_to_any_file_moves_them_all(tmp_path, monkeypatch):
    def addresses():
        return {route.path for route in page.page_router().routes}

    before = addresses()
    monkeypatch.setattr(page, "WEB", shutil.copytree(page.WEB, tmp_path / "web"))
    assert addresses() == before
    (page.WEB / "icons.js").write_text("// upgraded")
    assert addresses() & before == {"/"}


def test_openapi_describes_the_routes_under_the_root_path(tmp_path):
    with Server(tmp_path, "serve", "--root-path", "jeux/") as server, client(server) as http:
        document = http.get("openapi.json").json()
        assert http.get("healthz").status_code == 200
    assert document["servers"] == [{"url": "/jeux"}]
    ends = ("", "/join", "/moves", "/events", "/presence", "/record", "/marks", "/rematch")
    routes = {f"/api/games/{{id}}{end}" for end in ends}
    public = {path for path, item in document["paths"].items() if "private" not in str(item)}
    assert public == {"/healthz", "/api/games", "/api/suggestion", *routes}
    assert "HTTPValidationError" not in document["components"]["schemas"]
