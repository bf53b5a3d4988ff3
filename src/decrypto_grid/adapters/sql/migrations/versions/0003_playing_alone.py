"""Playing alone: a hunt's difficulty, the daily word, and challenges."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.add_column("games", sa.Column("difficulty", sa.String))
    op.add_column("games", sa.Column("day", sa.Date))
    op.add_column("games", sa.Column("par", sa.Integer))
    op.add_column("games", sa.Column("archive", sa.Boolean))
    op.add_column("games", sa.Column("challenge_id", sa.String))
    op.create_index("games_challenge", "games", ["challenge_id"])
    op.create_table(
        "challenges",
        sa.Column("id", sa.String, primary_key=True),
        sa.Column("lang", sa.String, nullable=False),
        sa.Column("secret", sa.String, nullable=False),
        sa.Column("spelling", sa.String, nullable=False),
        sa.Column("token_hash", sa.String, nullable=False),
        sa.Column("request_hash", sa.String, nullable=False),
        sa.Column("name", sa.String),
        sa.Column("created_at", sa.DateTime, nullable=False, server_default=sa.func.now()),
    )
