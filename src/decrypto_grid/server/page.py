"""Serves the page.

Its files are read once, and their address holds a hash of them all. So a browser may keep them for
ever, and never mixes those of two versions.
"""

import hashlib
import json
import re
from dataclasses import asdict
from pathlib import Path
from string import Template

from fastapi import APIRouter, Response
from fastapi.responses import HTMLResponse

from decrypto_grid.messages import PROGRAM, Refusal
from decrypto_grid.rules.grid import LETTER_PLACES, LINES, POINT_PLACES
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
# It knows nothing of strings, so none may hold "/*", or a line that starts with "//".
_COMMENT_OR_INDENT = re.compile(rb"/\*.*?\*/|^ *//[^\n]*|^ +", re.DOTALL | re.MULTILINE)
# These folders load when their screen is opened; see web/on-demand.js.
_ON_DEMAND = ("alone/", "companion/", "paper/", "puzzles/", "review/")
# The rest loads at once, so a game needs no file later, when its tab may be offline or outdated.
_LINKS = {
    ".css": '<link rel="stylesheet" href="{}">',
    ".js": '<link rel="modulepreload" href="{}">',
    ".woff2": '<link rel="preload" as="font" type="font/woff2" crossorigin href="{}">',
}


def page_router() -> APIRouter:
    assets = {
        path.relative_to(WEB).as_posix(): _read(path)
        for path in sorted(WEB.rglob("*"))
        if path.suffix in _TYPES
    }
    # One style sheet rather than ten requests that each hold up the first paint.
    sheets = [assets.pop(name) for name in _at_once(assets) if name.endswith(".css")]
    assets["styles/all.css"] = b"".join(sheets)
    for folder in _ON_DEMAND:
        own = [name for name in assets if name.startswith(folder) and name.endswith(".css")]
        assets[f"{folder}style.css"] = b"".join(map(assets.pop, own))
    version = hashlib.sha256(repr(assets).encode()).hexdigest()[:12]
    static = f"static/{version}"
    index = _index(static, _at_once(assets))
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


def _read(path: Path) -> bytes:
    """Our own scripts and styles go without their comments, which no player needs."""
    content = path.read_bytes()
    if path.suffix not in (".js", ".css") or "vendor" in path.relative_to(WEB).parts:
        return content
    return _COMMENT_OR_INDENT.sub(b"", content)


def _at_once(assets: dict[str, bytes]) -> list[str]:
    return [name for name in assets if not name.startswith(_ON_DEMAND)]


def _index(static: str, names: list[str]) -> str:
    links = [
        link.format(f"{static}/{name}")
        for suffix, link in _LINKS.items()
        for name in names
        if name.endswith(suffix)
    ]
    facts = {
        "letters": LETTER_PLACES,
        "points": POINT_PLACES,
        "lines": [asdict(line) for line in LINES],
        "lengths": {lang: list(lexicon(lang).secrets) for lang in LANGS},
        "program": PROGRAM,
    }
    return _fill("index.html", static=static, links="\n".join(links), facts=json.dumps(facts))


def _fill(template: str, **blanks: str) -> str:
    return Template((WEB / template).read_text(encoding="utf-8")).substitute(blanks)
