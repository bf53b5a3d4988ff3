"""The time by which games' clocks run: it stands still while no server can store a move.

One row holds a count of seconds. Servers bring it forward in small steps, and it never runs more
than `LONGEST_STEP` past the last. So an outage, of the servers or of the database, costs a player
that much at most, and nothing has to be repaired after it. The database's own time is used, since
the servers' may differ.
"""

from typing import Any

import sqlalchemy as sa
from sqlalchemy.ext.compiler import compiles
from sqlalchemy.sql.functions import FunctionElement

from decrypto_grid.adapters.sql.tables import uptime

STEP = 0.5
LONGEST_STEP = 2.0


class _UnixTime(FunctionElement[float]):
    type = sa.Double()
    inherit_cache = True


@compiles(_UnixTime, "sqlite")
def _on_sqlite(*_: Any, **__: Any) -> str:  # noqa: ANN401
    return "((julianday('now') - 2440587.5) * 86400)"


@compiles(_UnixTime, "postgresql")
def _on_postgres(*_: Any, **__: Any) -> str:  # noqa: ANN401
    return "date_part('epoch', clock_timestamp())"


_since = _UnixTime() - uptime.c.stepped_at
_now = uptime.c.seconds + sa.case(
    (_since < 0, 0.0), (_since > LONGEST_STEP, LONGEST_STEP), else_=_since
)

NOW = sa.select(_now).scalar_subquery()
TAKE_STEP = uptime.update().values(seconds=_now, stepped_at=_UnixTime())
