"""Patient accounts, their checks and their readings."""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"


def _belongs_to(name: str, table: str) -> sa.Column[str]:
    owner = sa.ForeignKey(f"{table}.id", ondelete="CASCADE")
    return sa.Column(name, sa.String(32), owner, nullable=False, index=True)


def upgrade() -> None:
    moment = sa.DateTime(timezone=True)
    op.create_table(
        "patient_accounts",
        sa.Column("id", sa.String(32), primary_key=True),
        sa.Column("name", sa.String(60), nullable=False, unique=True),
        sa.Column("password_hash", sa.Text, nullable=False),
        sa.Column("recovery_hash", sa.Text, nullable=False),
        sa.Column("created", moment, nullable=False),
        sa.Column("expires", moment, nullable=False, index=True),
    )
    op.create_table(
        "patient_sessions",
        sa.Column("key", sa.String(64), primary_key=True),
        _belongs_to("account_id", "patient_accounts"),
        sa.Column("started", moment, nullable=False),
        sa.Column("expires", moment, nullable=False, index=True),
    )
    op.create_table(
        "patient_profiles",
        sa.Column("id", sa.String(32), primary_key=True),
        _belongs_to("account_id", "patient_accounts"),
        sa.Column("name", sa.String(60), nullable=False),
        sa.Column("for_self", sa.Boolean, nullable=False),
        sa.Column("born", sa.Date, nullable=False),
        sa.Column("sex", sa.String(6)),
        sa.Column("standing", sa.Text, nullable=False),
        sa.UniqueConstraint("account_id", "name"),
    )
    op.create_table(
        "patient_checks",
        sa.Column("id", sa.String(32), primary_key=True),
        _belongs_to("profile_id", "patient_profiles"),
        sa.Column("version", sa.Integer, nullable=False),
        sa.Column("state", sa.Text, nullable=False),
        sa.Column("updated", moment, nullable=False),
        sa.Column("expires", moment, index=True),
    )
    op.create_table(
        "patient_readings",
        sa.Column("id", sa.Integer, primary_key=True),
        _belongs_to("profile_id", "patient_profiles"),
        sa.Column("time", moment, nullable=False),
        sa.Column("measure", sa.Text, nullable=False),
        sa.Column("value", sa.Double, nullable=False),
    )
