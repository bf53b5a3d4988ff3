import argparse
import sys
from pathlib import Path
from urllib.parse import urlsplit

from decrypto_grid.server.site import STAMP
from site_build.folder import build


def address(text: str) -> str:
    parts = urlsplit(text)
    if parts.scheme not in ("http", "https") or not parts.netloc:
        raise argparse.ArgumentTypeError("give a whole address, such as https://example.org/game/")
    return parts._replace(path=f"{parts.path.rstrip('/')}/", query="", fragment="").geturl()


parser = argparse.ArgumentParser("scripts/build-site", description="Write the static site.")
parser.add_argument("folder", metavar="DIR", type=Path, help="new, empty, or an earlier build")
parser.add_argument("--url", type=address, help="where it will be, for the preview card's image")
options = parser.parse_args()
folder = options.folder
try:
    if folder.exists() and any(folder.iterdir()) and not (folder / STAMP).exists():
        sys.exit(
            f"{folder} holds other files. Name a new folder, an empty one or an earlier build."
        )
    build(folder, options.url or "")
except OSError as error:
    sys.exit(f"The site could not be written: {error}")
print(f"The site is in {folder}")
