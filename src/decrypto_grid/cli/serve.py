"""`decrypto` and `decrypto serve`."""

import gc
import socket
import threading
import webbrowser
from contextlib import suppress
from typing import Annotated, Any

import typer

from decrypto_grid.cli import home
from decrypto_grid.cli.language import tell
from decrypto_grid.messages import Refusal

# Enough for a class behind one address to start games together.
RATE_LIMIT = 120


def _option(name: str, **limits: int) -> Any:  # noqa: ANN401  # As Typer types it.
    settings: dict[str, Any] = {"envvar": f"DECRYPTO_{name.upper()}", **limits}
    return typer.Option(help=tell(f"help_{name}"), **settings)


def serve(
    host: Annotated[str, _option("host")] = home.LOOPBACK,
    port: Annotated[int, _option("port", min=0, max=65_535)] = home.USUAL_PORT,
    database: Annotated[str | None, _option("database")] = None,
    workers: Annotated[int, _option("workers", min=1)] = 1,
    root_path: Annotated[str, _option("root_path")] = "",
    rate_limit: Annotated[int, _option("rate_limit", min=0)] = RATE_LIMIT,
    trusted_proxy: Annotated[str | None, _option("trusted_proxy")] = None,
) -> None:
    if workers > 1:
        raise Refusal("one_worker_on_sqlite")
    prefix = f"/{root_path.strip('/')}".rstrip("/")
    _run(home.listen(host, port), database, rate_limit, prefix, trusted_proxy)


def open_game(context: typer.Context) -> None:
    if context.invoked_subcommand:
        return
    port = home.remembered_port()
    try:
        listener = home.listen(home.LOOPBACK, port)
    except Refusal:
        if home.decrypto_serves(port):
            url = _url(home.LOOPBACK, port)
            print(tell("already_serving", url=url), flush=True)
            webbrowser.open(url)
            return
        listener = home.listen(home.LOOPBACK, 0)
        home.remember_port(listener.getsockname()[1])
    _run(listener, browse=True)


def _run(
    listener: socket.socket,
    database: str | None = None,
    rate_limit: int = RATE_LIMIT,
    root_path: str = "",
    trusted_proxy: str | None = None,
    *,
    browse: bool = False,
) -> None:
    # Imports make many objects and no garbage, so collecting meanwhile only delays the first page.
    gc.disable()
    from decrypto_grid.server.app import Server, Settings

    gc.freeze()
    gc.enable()

    def ready() -> None:
        url = _url(*listener.getsockname()[:2])
        print(tell("serving", url=url), flush=True)
        if browse:
            # Some browsers return only when they are closed.
            threading.Thread(target=webbrowser.open, args=(url,), daemon=True).start()

    settings = Settings(database or home.default_database(), rate_limit, root_path, trusted_proxy)
    with suppress(KeyboardInterrupt):
        Server(settings, ready).run([listener])


def _url(host: str, port: int) -> str:
    return f"http://[{host}]:{port}/" if ":" in host else f"http://{host}:{port}/"
