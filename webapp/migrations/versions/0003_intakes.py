"""Intakes and handovers."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.create_table(
        "intakes",
        sa.Column("id", sa.Integer, primary_key=True),
        sa.Column("version", sa.Integer, nullable=False),
        sa.Column("mode", sa.String(8), nullable=False),
        sa.Column("arrived", sa.DateTime(timezone=True), nullable=False, index=True),
        sa.Column("closed", sa.DateTime(timezone=True)),
        sa.Column("confirmed", sa.Text),
        sa.Column("confirmed_rank", sa.Integer),
        sa.Column("engine_level", sa.String(16)),
        sa.Column("suggested", sa.Integer),
        sa.Column("chosen", sa.Integer),
        sa.Column("alerted", sa.Boolean),
        sa.Column("knowledge_version", sa.Text),
        sa.Column("line", sa.Text, nullable=False),
        sa.Column("state", sa.Text, nullable=False),
    )
    op.create_index(
        "ix_intakes_outcomes",
        "intakes",
        ["closed", "mode", "confirmed", "confirmed_rank", "engine_level", "suggested", "chosen", "alerted"],
    )
    op.create_table(
        "intake_terms",
        sa.Column("term", sa.String(40).with_variant(sa.String(40, collation="C"), "postgresql"), primary_key=True),
        sa.Column("intake_id", sa.Integer, sa.ForeignKey("intakes.id"), primary_key=True, index=True),
    )
    op.create_table(
        "handovers",
        sa.Column("key", sa.String(64), primary_key=True),
        sa.Column("owner", sa.String(64), nullable=False, index=True),
        sa.Column("snapshot", sa.Text, nullable=False),
        sa.Column("expires", sa.DateTime(timezone=True), nullable=False, index=True),
    )
