"""Problems that people report."""

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"


def upgrade() -> None:
    op.create_table(
        "reports",
        sa.Column("id", sa.Integer, primary_key=True),
        sa.Column("key", sa.String(64), nullable=False, unique=True),
        sa.Column("received", sa.DateTime(timezone=True), nullable=False),
        sa.Column("message", sa.Text, nullable=False),
        sa.Column("attachment", sa.Text),
        sa.Column("knowledge_version", sa.Text, nullable=False),
        sa.Column("reviewed_by", sa.Text),
        sa.Column("expires", sa.DateTime(timezone=True), nullable=False, index=True),
        # The access log names reports by number, so a deleted one's must not be used again.
        sqlite_autoincrement=True,
    )
