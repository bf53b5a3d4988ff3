"""`decrypto prune`."""

from typing import Annotated

import typer

from decrypto_grid.cli import home
from decrypto_grid.cli.serve import Database
from decrypto_grid.terminal.language import tell


def prune(
    days: Annotated[int, typer.Option(metavar="N", min=1, max=36_500, help=tell("help_days"))] = 90,
    database: Database = None,
    dry_run: Annotated[bool, typer.Option("--dry-run", help=tell("help_dry_run"))] = False,
) -> None:
    from decrypto_grid.adapters.sql import pruning

    url = database or home.default_database()
    if dry_run:
        print(tell("would_prune", count=pruning.count_abandoned(url, days)))
    else:
        print(tell("pruned", count=pruning.prune(url, days)))
    if unused := pruning.prune_profiles(url, dry_run):
        print(tell("would_prune_profiles" if dry_run else "pruned_profiles", count=unused))
