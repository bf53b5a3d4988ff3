"""Finds a Chromium. Run as a module, it downloads one if there is none."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from playwright.sync_api import Browser, Playwright, sync_playwright

_NAMES = (
    "chromium",
    "google-chrome",
    "chromium-browser",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
)


def find(playwright: Playwright) -> str | None:
    """The full browser."""
    if chosen := os.environ.get("DECRYPTO_CHROMIUM"):
        return chosen
    own = playwright.chromium.executable_path
    return next(filter(None, map(shutil.which, _NAMES)), own if Path(own).exists() else None)


def launch(playwright: Playwright) -> Browser:
    """Raises Playwright's `Error` when there is no browser that starts."""
    # The shell is the same engine without the browser's windows, which cost as much as the tests.
    lighter = os.environ.get("DECRYPTO_CHROMIUM") or shutil.which("chromium-headless-shell")
    program = lighter or find(playwright)
    return playwright.chromium.launch(executable_path=program, args=["--disable-quic"])


if __name__ == "__main__":
    with sync_playwright() as playwright:
        found = find(playwright)
    if not found:
        # If this fails too, the browser tests say so.
        subprocess.run([sys.executable, "-m", "playwright", "install", "chromium"], check=False)
