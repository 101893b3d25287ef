"""Learned overlays."""

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    op.create_table(
        "overlays",
        sa.Column("id", sa.Integer, primary_key=True),
        sa.Column("place", sa.Integer, unique=True),
        sa.Column("learned", sa.DateTime(timezone=True), nullable=False),
        sa.Column("origin", sa.Text, nullable=False),
        sa.Column("trial", sa.Text, nullable=False),
        sa.Column("text", sa.Text, nullable=False),
    )
