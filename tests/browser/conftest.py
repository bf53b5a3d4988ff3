import pytest
from playwright.sync_api import Error, expect, sync_playwright

from tests.support import chromium
from tests.support.tab import Tab

expect.set_options(timeout=15_000)

DEVICES = {
    "desktop": {"viewport": {"width": 1280, "height": 800}},
    "phone": {"viewport": {"width": 320, "height": 568}, "has_touch": True, "is_mobile": True},
}


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        try:
            launched = chromium.launch(playwright)
        except Error as error:
            pytest.skip(
                "NO BROWSER, so the page was not tested. Install Chromium, or set "
                f"DECRYPTO_CHROMIUM to its path. ({error.message.splitlines()[0]})"
            )
        yield launched
        launched.close()


@pytest.fixture
def visit(browser, server):
    """Opens the home page in a new browser profile, which speaks French unless told."""
    contexts, faults = [], []

    def watch(page):
        page.on("pageerror", lambda error: faults.append(error.message))
        page.on("console", lambda said: "Security Policy" in said.text and faults.append(said.text))

    def open_tab(device="desktop", server=server, script=None, **options):
        options = {"locale": "fr-FR", "reduced_motion": "reduce", **DEVICES[device], **options}
        context = browser.new_context(**options)
        context.set_default_timeout(15_000)
        contexts.append(context)
        context.on("page", watch)
        if script:
            context.add_init_script(script)
        tab = Tab(context.new_page(), server)
        tab.page.goto(server.url)
        return tab

    yield open_tab
    for context in contexts:
        context.close()
    assert faults == []


@pytest.fixture
def tab(visit):
    return visit()
