"""`decrypto prune`."""

from contextlib import closing
from typing import Annotated

import typer

from decrypto_grid.cli import home
from decrypto_grid.cli.serve import Database
from decrypto_grid.messages import Refusal
from decrypto_grid.terminal.language import tell


def prune(
    days: Annotated[int, typer.Option(metavar="N", min=1, max=36_500, help=tell("help_days"))] = 90,
    database: Database = None,
    dry_run: Annotated[bool, typer.Option("--dry-run", help=tell("help_dry_run"))] = False,
) -> None:
    from sqlalchemy.exc import OperationalError

    from decrypto_grid.store import pruning
    from decrypto_grid.store.games import Store

    with closing(Store(database or home.default_database(), create=False)) as store:
        try:
            if dry_run:
                print(tell("would_prune", count=pruning.count_abandoned(store, days)))
            else:
                print(tell("pruned", count=pruning.prune(store, days)))
        except OperationalError as error:
            raise Refusal("database_unavailable") from error
