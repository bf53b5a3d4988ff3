"""Games, seats, moves, marks and hints."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def _game_id() -> sa.Column[str]:
    key = sa.ForeignKey("games.id", ondelete="CASCADE")
    return sa.Column("game_id", sa.String, key, primary_key=True)


def upgrade() -> None:
    op.create_table(
        "games",
        sa.Column("id", sa.String, primary_key=True),
        sa.Column("mode", sa.String, nullable=False),
        sa.Column("lang", sa.String, nullable=False),
        sa.Column("first", sa.Integer, nullable=False),
        sa.Column("expert", sa.Boolean, nullable=False),
        sa.Column("level", sa.String),
        sa.Column("seed", sa.BigInteger),
        sa.Column("created_at", sa.DateTime, nullable=False, server_default=sa.func.now()),
    )
    op.create_table(
        "seats",
        _game_id(),
        sa.Column("seat", sa.Integer, primary_key=True),
        sa.Column("secret", sa.String),
        sa.Column("spelling", sa.String),
        sa.Column("token_hash", sa.String),
        sa.Column("request_hash", sa.String),
        sa.Column("marks_version", sa.Integer, nullable=False, server_default="0"),
        sa.UniqueConstraint("token_hash", name="seats_token_hash_key"),
    )
    op.create_table(
        "moves",
        _game_id(),
        sa.Column("number", sa.Integer, primary_key=True),
        sa.Column("seat", sa.Integer, nullable=False),
        sa.Column("kind", sa.String, nullable=False),
        sa.Column("value", sa.String, nullable=False),
        sa.Column("thought", sa.JSON),
        sa.Column("played_at", sa.DateTime, nullable=False, server_default=sa.func.now()),
    )
    op.create_table(
        "marks",
        _game_id(),
        sa.Column("seat", sa.Integer, primary_key=True),
        sa.Column("number", sa.Integer, primary_key=True),
        sa.Column("content", sa.JSON, nullable=False),
    )
    op.create_table(
        "hints",
        _game_id(),
        sa.Column("seat", sa.Integer, primary_key=True),
        sa.Column("number", sa.Integer, primary_key=True),
        sa.Column("wish", sa.String, primary_key=True),
        sa.Column("subject", sa.String, primary_key=True),
    )
