"""Anonymous profiles, and their notifications."""

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"


def _profile_id(primary_key: bool) -> sa.Column[str]:
    owner = sa.ForeignKey("profiles.id", ondelete="CASCADE")
    return sa.Column("profile_id", sa.String, owner, primary_key=primary_key, nullable=False)


def upgrade() -> None:
    op.create_table(
        "profiles",
        sa.Column("id", sa.String, primary_key=True),
        sa.Column("version", sa.Integer, nullable=False),
        sa.Column("used_at", sa.DateTime, nullable=False),
    )
    op.create_table(
        "profile_passes",
        sa.Column("hash", sa.String, primary_key=True),
        _profile_id(False),
        sa.Column("kind", sa.String, nullable=False),
        sa.Column("seals", sa.JSON, nullable=False),
        sa.Column("made_at", sa.DateTime, nullable=False),
        sa.Column("used_by", sa.String),
        sa.Column("subscription", sa.JSON(none_as_null=True)),
    )
    op.create_index("profile_passes_profile", "profile_passes", ["profile_id"])
    op.create_table(
        "profile_entries",
        _profile_id(True),
        sa.Column("name", sa.String, primary_key=True),
        sa.Column("rank", sa.BigInteger, nullable=False),
        sa.Column("version", sa.Integer, nullable=False),
        sa.Column("sealed", sa.String, nullable=False),
    )
    op.create_table(
        "profile_seats",
        sa.Column(
            "game_id", sa.String, sa.ForeignKey("games.id", ondelete="CASCADE"), primary_key=True
        ),
        _profile_id(True),
        sa.Column("seat", sa.Integer, nullable=False),
        sa.Column("alerted", sa.Integer, nullable=False),
    )
    op.create_index("profile_seats_profile", "profile_seats", ["profile_id"])
    op.create_table(
        "server_keys",
        sa.Column("name", sa.String, primary_key=True),
        sa.Column("value", sa.String, nullable=False),
    )
