"""Games between two people: their agreements, invites, names and rematches."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.add_column("games", sa.Column("words", sa.String, nullable=False, server_default="accepted"))
    op.add_column(
        "games", sa.Column("equal_turns", sa.Boolean, nullable=False, server_default=sa.false())
    )
    for seat in (0, 1):
        op.add_column(
            "games",
            sa.Column(f"hints_{seat}", sa.Boolean, nullable=False, server_default=sa.true()),
        )
        op.add_column(
            "games", sa.Column(f"wins_{seat}", sa.Integer, nullable=False, server_default="0")
        )
    op.add_column("games", sa.Column("invite_hash", sa.String))
    op.add_column("games", sa.Column("rematch_of", sa.String))
    op.add_column("games", sa.Column("rematch_number", sa.Integer))
    op.add_column("games", sa.Column("rematch_seat", sa.Integer))
    op.create_index("games_rematch_key", "games", ["rematch_of", "rematch_number"], unique=True)
    op.add_column("seats", sa.Column("name", sa.String))
    op.add_column("seats", sa.Column("seated_at", sa.DateTime))
