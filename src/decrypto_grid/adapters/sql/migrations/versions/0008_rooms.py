"""Rooms, and the round that a hunt belongs to."""

import sqlalchemy as sa
from alembic import op

revision = "0008"
down_revision = "0007"


def upgrade() -> None:
    op.create_table(
        "rooms",
        sa.Column("code", sa.String, primary_key=True),
        sa.Column("content", sa.Text, nullable=False),
        sa.Column("changed_at", sa.DateTime, nullable=False, server_default=sa.func.now()),
    )
    op.add_column("games", sa.Column("room", sa.String))
    op.add_column("games", sa.Column("round", sa.Integer))
    op.add_column("games", sa.Column("player", sa.Integer))
    op.create_index("games_round", "games", ["room", "round"])
