"""Clocks, and the head start that two people agree on."""

import sqlalchemy as sa
from alembic import op

revision = "0007"
down_revision = "0006"


def upgrade() -> None:
    for name in ("head_start_0", "head_start_1"):
        op.add_column("games", sa.Column(name, sa.Integer, nullable=False, server_default="0"))
    for name in ("clock_seconds", "clock_increment"):
        op.add_column("games", sa.Column(name, sa.Integer))
    op.add_column("games", sa.Column("deadline", sa.Double))
    op.create_index("games_deadline", "games", ["deadline"])
    op.add_column("moves", sa.Column("seconds", sa.Double))
    uptime = op.create_table(
        "uptime",
        sa.Column("id", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("seconds", sa.Double, nullable=False),
        sa.Column("stepped_at", sa.Double, nullable=False),
    )
    op.bulk_insert(uptime, [{"id": 1, "seconds": 0, "stepped_at": 0}])
