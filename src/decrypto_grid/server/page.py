"""Serves the page.

Its files are read once, and their address holds a hash of them all. So a browser may keep them for
ever, and never mixes those of two versions.
"""

import hashlib
import json
from pathlib import Path
from string import Template

from fastapi import APIRouter, Response
from fastapi.responses import HTMLResponse

from decrypto_grid.messages import PROGRAM, Refusal
from decrypto_grid.rules.word import LANGS
from decrypto_grid.words.lexicon import lexicon

WEB = Path(__file__).parent.parent / "web"

# Not `mimetypes`: it reads the Windows registry, which often calls JavaScript plain text.
_TYPES = {
    ".css": "text/css",
    ".js": "text/javascript",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".woff2": "font/woff2",
}
# These features load when they are needed, all but their texts; see web/ui/on-demand.js.
_ON_DEMAND = tuple(
    f"features/{name}/"
    for name in ("challenge", "companion", "daily", "paper", "puzzles", "review", "stats")
)
# A folder's styles come after those of the folders that it builds on, and so win a tie.
_CASCADE = ("core/", "board/", "ui/", "games/", "hunt/", "features/")
# The rest loads at once, so a game needs no file later, when its tab may be offline or outdated.
_LINKS = {
    ".css": '<link rel="stylesheet" href="{}">',
    ".js": '<link rel="modulepreload" href="{}">',
    ".woff2": '<link rel="preload" as="font" type="font/woff2" crossorigin href="{}">',
}


def page_router() -> APIRouter:
    assets = {
        path.relative_to(WEB).as_posix(): path.read_bytes()
        for path in sorted(WEB.rglob("*"))
        if path.suffix in _TYPES
    }
    # One style sheet rather than twenty requests that each hold up the first paint.
    for folder in _ON_DEMAND:
        assets[f"{folder}style.css"] = _take_styles(assets, folder)
    at_once = {name: assets.pop(name) for name in _at_once(assets)}
    at_once["core/all.css"] = b"".join([_take_styles(at_once, folder) for folder in _CASCADE])
    assets |= at_once
    version = hashlib.sha256(repr(assets).encode()).hexdigest()[:12]
    static = f"static/{version}"
    index = _index(static, list(at_once))
    manifest = _fill("home-screen/manifest.json", static=static)
    router = APIRouter(include_in_schema=False)

    @router.api_route("/", methods=["GET", "HEAD"])
    async def read_index() -> HTMLResponse:
        return HTMLResponse(index, headers={"Cache-Control": "no-cache"})

    # A phone knows an installed page by this address and by its `start_url`, so neither holds the
    # version. The manifest has no `id`: that is read from the site's root, whatever our root path.
    @router.get("/manifest.webmanifest")
    async def read_manifest() -> Response:
        headers = {"Cache-Control": "no-cache"}
        return Response(manifest, headers=headers, media_type="application/manifest+json")

    @router.get(f"/{static}/{{name:path}}")
    async def read_asset(name: str) -> Response:
        if name not in assets:
            raise Refusal("not_found")
        headers = {"Cache-Control": "public, max-age=31536000, immutable"}
        return Response(assets[name], headers=headers, media_type=_TYPES[Path(name).suffix])

    return router


def _take_styles(assets: dict[str, bytes], folder: str) -> bytes:
    """Remove a folder's sheets, and give them as one."""
    names = [name for name in assets if name.startswith(folder) and name.endswith(".css")]
    return b"".join(map(assets.pop, names))


def _at_once(assets: dict[str, bytes]) -> list[str]:
    return [
        name for name in assets if not name.startswith(_ON_DEMAND) or name.endswith("/texts.js")
    ]


def _index(static: str, names: list[str]) -> str:
    links = [
        link.format(f"{static}/{name}")
        for suffix, link in _LINKS.items()
        for name in names
        if name.endswith(suffix) and name != "start.js"
    ]
    facts = {
        "lengths": {lang: list(lexicon(lang).secrets) for lang in LANGS},
        "program": PROGRAM,
    }
    return _fill("index.html", static=static, links="\n".join(links), facts=json.dumps(facts))


def _fill(template: str, **blanks: str) -> str:
    return Template((WEB / template).read_text(encoding="utf-8")).substitute(blanks)
