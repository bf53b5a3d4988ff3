"""The links that a player hands on, each with its QR code. The route is private to the page."""

from ipaddress import ip_address
from typing import Annotated, Literal
from urllib.parse import urlsplit

from fastapi import Request
from pydantic import BaseModel, Field, HttpUrl

from decrypto_grid.messages import Refusal
from decrypto_grid.play.qr import qr_rows
from decrypto_grid.play.tokens import invite_of, matches
from decrypto_grid.server.access import Player, referee_of
from decrypto_grid.server.bodies import Body
from decrypto_grid.server.network import in_url, is_local, network_address
from decrypto_grid.server.private import private_router

router = private_router()

Reach = Literal["computer", "network", "anywhere"]
# Only the browser knows the scheme, host and prefix that work through every proxy.
PageAddress = Annotated[HttpUrl, Field(strict=False, max_length=300)]


class LinkWanted(Body):
    kind: Literal["invite", "seat", "watch"]
    page: PageAddress


class LinkView(BaseModel):
    url: str
    qr: list[str] = Field(description="Its rows, with 1 for a dark square.")
    reach: Reach


@router.post("/api/games/{id}/links")
async def make_link(body: LinkWanted, player: Player, request: Request) -> LinkView:
    game_id, invite = player.stored.id, invite_of(player.token)
    if body.kind == "invite" and not matches(player.stored.pairing.invite_hash, invite):
        raise Refusal("wrong_invite")
    route = {
        "invite": f"join/{game_id}?invite={invite}",
        "seat": f"game/{game_id}?token={player.token}",
        "watch": f"game/{game_id}",
    }[body.kind]
    return await link_to(route, body.page, request)


async def link_to(route: str, page: HttpUrl, request: Request) -> LinkView:
    address, reach = _for_other_devices(str(page), request)
    url = f"{address}#/{route}"
    return LinkView(url=url, qr=await referee_of(request).worker.run(qr_rows, url), reach=reach)


def _for_other_devices(page: str, request: Request) -> tuple[str, Reach]:
    parts = urlsplit(page)._replace(query="", fragment="")
    host = parts.hostname or ""
    if not is_local(host):
        return parts.geturl(), "network" if _is_private(host) else "anywhere"
    # This computer's own address is for someone who sits at it.
    sits_here = request.client is not None and is_local(request.client.host)
    address = network_address(request.app.state.listening_on) if sits_here else None
    if not address:
        return parts.geturl(), "computer"
    port = f":{parts.port}" if parts.port else ""
    return parts._replace(netloc=f"{in_url(address)}{port}").geturl(), "network"


def _is_private(host: str) -> bool:
    try:
        return ip_address(host).is_private
    except ValueError:
        return "." not in host or host.endswith((".local", ".lan", ".home", ".home.arpa"))
