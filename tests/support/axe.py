from axe_playwright_python.sync_playwright import Axe

EVERY_RULE = {"rules": {"target-size": {"enabled": True}}, "resultTypes": ["violations"]}


def check(tab):
    """The screen has no fault of accessibility, and does not scroll sideways."""
    # axe cannot judge contrast over the paper's grain, and would let those texts pass unseen.
    tab.page.evaluate("document.documentElement.style.backgroundImage = 'none'")
    results = Axe().run(tab.page, options=EVERY_RULE)
    assert results.violations_count == 0, results.generate_report()
    assert not scrolls_sideways(tab)


def scrolls_sideways(tab):
    return (
        tab.page.evaluate("document.documentElement.scrollWidth") > tab.page.viewport_size["width"]
    )
