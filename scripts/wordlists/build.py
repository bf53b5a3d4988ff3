"""The command line: sources in, four lists out."""

import argparse
import sys
from pathlib import Path

from wordlists import english, french, lists, modern
from wordlists.exclusions import Exclusions
from wordlists.sources import SourceError

_DATA = Path(__file__).parents[2] / "src" / "decrypto_grid" / "words" / "data"
_CACHE = Path.home() / ".cache" / "decrypto-grid" / "word-sources"


def main() -> None:
    parser = argparse.ArgumentParser(description="Rebuild the word lists from pinned sources.")
    parser.add_argument(
        "--sources", type=Path, default=_CACHE, metavar="DIR", help="where downloads are kept"
    )
    parser.add_argument(
        "--output", type=Path, default=_DATA, metavar="DIR", help="where the lists are written"
    )
    options = parser.parse_args()
    try:
        options.output.mkdir(parents=True, exist_ok=True)
        for lang, load in (("en", english.load), ("fr", french.load)):
            _build(lang, load(options.sources), options.output)
    except (SourceError, OSError) as error:
        sys.exit(str(error))


def _build(lang: str, spellings: lists.Spellings, output: Path) -> None:
    exclusions = Exclusions.load(lang)
    parts = spellings.core, modern.load(lang, spellings.core), spellings.rare
    if unknown := exclusions.unknown({form.spelling for forms in parts for form in forms}):
        sys.exit(
            f"the {lang} exclusions name words that are not in the source: {' '.join(unknown)}"
        )
    core, recent, rare = (lists.accepted_rows(forms, exclusions) for forms in parts)
    accepted = lists.widen(core, recent, rare)
    everyday = lists.everyday_rows(spellings.familiar, core, accepted, exclusions)
    print(f"{lang}: {len(core):,} core words, {len(recent.keys() - core.keys()):,} modern")
    for name, rows, flags in (("accepted", accepted, "hxr"), ("everyday", everyday, "ua")):
        lists.write(rows, output / f"{lang}-{name}.tsv.gz")
        counts = (f"{sum(flag in row.flags for row in rows.values()):,} {flag}" for flag in flags)
        print(f"{lang}-{name}: {len(rows):,} words, {', '.join(counts)}")
