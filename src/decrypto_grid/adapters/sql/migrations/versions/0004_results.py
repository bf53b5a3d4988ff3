"""Each game's result, who is player 1 in a rematch, and the accents of proposals."""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"

# The rules as they stood, in SQL: a migration must not change when they do.
_OWN = "FROM moves WHERE moves.game_id = games.id"
_FINDS = f"""{_OWN} AND kind = 'propose' AND value = (
    SELECT secret FROM seats WHERE seats.game_id = moves.game_id AND seats.seat <> moves.seat
)"""
_LAST_TURN = f"SELECT seat {_OWN} AND kind <> 'letter' ORDER BY number DESC LIMIT 1"
# Each fills the games that those before it have left.
_RESULTS = (
    (
        "ending = 'cancelled'",
        "EXISTS (SELECT 1 FROM seats WHERE game_id = games.id AND seat = 1 AND secret IS NULL)",
    ),
    (
        f"ending = 'resignation', winner = (SELECT 1 - seat {_OWN} AND kind = 'resign')",
        f"EXISTS (SELECT 1 {_OWN} AND kind = 'resign')",
    ),
    ("ending = 'draw'", f"(SELECT count(*) {_FINDS}) = 2"),
    (
        f"ending = 'word', winner = (SELECT seat {_FINDS})",
        # With equal turns, the starter's find leaves the other one more.
        f'EXISTS (SELECT 1 {_FINDS}) AND NOT (equal_turns AND "first" = ({_LAST_TURN}))',
    ),
)
# A rematch gives seat 0 to whoever offered it. One whose origin was pruned starts afresh.
_SWAPPED = """
WITH RECURSIVE series (id, swaps) AS (
    SELECT id, coalesce(rematch_seat, 0) FROM games AS own
    WHERE NOT EXISTS (SELECT 1 FROM games WHERE games.id = own.rematch_of)
    UNION ALL
    SELECT games.id, swaps + rematch_seat FROM games JOIN series ON rematch_of = series.id
)
UPDATE games SET swapped = true WHERE id IN (SELECT id FROM series WHERE swaps % 2 = 1)
"""


def upgrade() -> None:
    op.add_column("games", sa.Column("ending", sa.String))
    op.add_column("games", sa.Column("winner", sa.Integer))
    op.add_column(
        "games", sa.Column("swapped", sa.Boolean, nullable=False, server_default=sa.false())
    )
    op.add_column("moves", sa.Column("spelling", sa.String))
    for result, condition in _RESULTS:
        op.execute(f"UPDATE games SET {result} WHERE ending IS NULL AND {condition}")
    op.execute(_SWAPPED)
