"""Serves a folder from scripts/build-site as the page."""

import hashlib
import re
from pathlib import Path

from fastapi import APIRouter

from decrypto_grid.messages import Refusal, cause_of
from decrypto_grid.server.page import TYPES, WEB, facts, serve_files

STAMP = "decrypto-version.txt"


def fingerprint() -> str:
    """Of the whole package: the page's routes are private, and change under one version number."""
    digest = hashlib.sha256()
    for name in sorted(path.relative_to(WEB.parent).as_posix() for path in WEB.parent.rglob("*")):
        if name.endswith((".py", ".toml", ".tsv", ".gz", ".json", ".html", *TYPES)):
            digest.update(name.encode() + (WEB.parent / name).read_bytes())
    return digest.hexdigest()


def read_site(folder: Path) -> dict[str, bytes]:
    """Or a refusal, unless it was built from this very version."""
    try:
        if not (folder / STAMP).is_file():
            raise Refusal("not_a_site", path=folder)
        if (folder / STAMP).read_bytes().strip() != fingerprint().encode():
            raise Refusal("site_of_another_version", path=folder)
        built = [*folder.glob("static/**/*.*"), *folder.glob("engine/*")]
        names = ["index.html", "manifest.webmanifest", "service-worker.js", "licences.txt"]
        names += [path.relative_to(folder).as_posix() for path in built if path.suffix in TYPES]
        return {name: (folder / name).read_bytes() for name in names}
    except OSError as error:
        raise Refusal("cannot_read_site", path=folder, cause=cause_of(error)) from error


def site_router(folder: Path) -> APIRouter:
    files = read_site(folder)
    index = files.pop("index.html").decode()
    return serve_files(re.sub(r'(?<=id="facts">)[^<]*', lambda _: facts(server=True), index), files)
