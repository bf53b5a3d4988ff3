"""The container's own steps, outside one, behind a real Caddy on the shipped configuration."""

import re
import shutil
import socket
import ssl
import subprocess
from contextlib import contextmanager

import httpx
import pytest

from tests.support.client import events
from tests.support.server import Server, environment
from tests.support.static_site import ROOT
from tests.support.waiting import eventually

pytestmark = pytest.mark.ci


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as free:
        return free.getsockname()[1]


@contextmanager
def caddy(folder, server):
    """On `localhost` it signs a certificate itself. Gives a client that trusts only that."""
    program = shutil.which("caddy") or pytest.skip("NO CADDY, so HTTPS was not tested.")
    options = "admin off\nskip_install_trust\nauto_https disable_redirects\ndefault_bind 127.0.0.1"
    (folder / "Caddyfile").write_text(
        f"{{\n{options}\n}}\nimport {ROOT / 'deploy' / 'Caddyfile'}\n"
    )
    domain = f"localhost:{free_port()}"
    variables = {"DOMAIN": domain, "GAME": f"127.0.0.1:{server.port}", "HOME": str(folder)}
    with subprocess.Popen([program, "run"], cwd=folder, env=variables) as running:
        try:
            data = folder / ".local" / "share" / "caddy"
            eventually(lambda: list(data.glob("certificates/local/localhost/*.crt")))
            trust = ssl.create_default_context(cafile=data / "pki/authorities/local/root.crt")
            with httpx.Client(base_url=f"https://{domain}/", verify=trust, trust_env=False) as http:
                eventually(lambda: answers(http))
                yield http
        finally:
            running.terminate()


def answers(http):
    try:
        return http.get("healthz").is_success
    except httpx.TransportError:
        return False


def test_the_image_s_steps_give_live_games_over_https(tmp_path, postgres):
    recipe = (ROOT / "Containerfile").read_text().replace("/opt/decrypto", str(tmp_path / "opt"))
    [install], [start] = re.findall(r"RUN (deploy/.*)", recipe), re.findall(r'CMD \["(.*)"', recipe)
    subprocess.run(install.split(), cwd=ROOT, env=environment(), check=True)

    # An empty variable counts as none.
    own = {"DECRYPTO_PORT": "", "DECRYPTO_HOST": "127.0.0.1"}
    port = free_port()
    server = Server(tmp_path, **own, PORT=str(port), DATABASE_URL=postgres.new_database())
    server.command = [start]
    with server, caddy(tmp_path, server) as http:
        assert server.port == port
        index = http.get("")
        assert "wasm-unsafe-eval" in index.headers["content-security-policy"]
        assert f'content="{http.base_url}static/' in index.text
        seat = http.post("api/games", json={"mode": "friend", "secret": "banane"}).json()
        path = f"api/games/{seat['game']['id']}"
        with events(http, path) as next_event:
            assert next_event()[1]["status"] == "waiting"
            http.post(f"{path}/join", json={"invite": seat["invite"], "secret": "girafe"})
            assert next_event()[1]["status"] == "playing"
    assert not server.database.exists()

    server = Server(tmp_path, **own, PORT=str(port))
    server.command = [start]
    with server:
        assert server.database.exists()


def test_the_plain_command_reads_neither_variable(tmp_path):
    with Server(tmp_path, "serve", PORT="1", DATABASE_URL="mysql://elsewhere") as server:
        assert server.database.exists()
