"""Imports point one way, in the order that docs/architecture.md gives."""

import ast
import re
from pathlib import Path

SOURCE = Path(__file__).parent.parent / "src" / "decrypto_grid"
WEB = SOURCE / "web"

# Each imports only from itself and from the rows above its own.
PACKAGES = """
    messages
    rules
    words
    logic
    bots
    analysis puzzles
    app
    adapters
    server terminal
    cli
"""
PAGE = """
    vendor
    display.js files.js grid.js icons.js
    storage.js word-field.js
    settings.js
    texts
    api.js masthead.js on-demand.js
    board
    game
    panels
    scenes
    screens
    alone companion puzzles review
    paper
    main.js
"""


def wrong_way(imports, order):
    rank = {name: row for row, line in enumerate(order.splitlines()) for name in line.split()}
    imports = [(path, target) for path, target in imports if path.parts[0] != target]
    assert len(imports) > 100
    return [
        f"{path} imports {target}"
        for path, target in imports
        if rank[target] >= rank[path.parts[0]]
    ]


def python_imports(path):
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        if isinstance(node, ast.Import | ast.ImportFrom):
            assert not getattr(node, "level", 0), f"{path} has a relative import"
            start = [node.module] if isinstance(node, ast.ImportFrom) else []
            for alias in node.names:
                package, *inside = ".".join([*start, alias.name]).split(".")
                if package == SOURCE.name:
                    yield inside[0]


def page_imports(path):
    """Those of types too."""
    for target in re.findall(r'(?:from |import[ (])"(\.[^"]+)"', path.read_text(encoding="utf-8")):
        yield (path.parent / target).resolve().relative_to(WEB.resolve()).parts[0]


def test_the_packages():
    imports = [
        (path.relative_to(SOURCE), target)
        for path in SOURCE.glob("*/**/*.py")
        for target in python_imports(path)
    ]
    assert wrong_way(imports, PACKAGES) == []


def test_the_page():
    imports = [
        (path.relative_to(WEB), target)
        for path in WEB.rglob("*.js")
        for target in page_imports(path)
    ]
    assert wrong_way(imports, PAGE) == []
