"""What the commands that open the database have in common."""

from collections.abc import Iterator
from contextlib import closing, contextmanager

import click
from alembic.util import CommandError
from limits.errors import ConfigurationError
from sqlalchemy.exc import DBAPIError, SQLAlchemyError

from webapp.config import Settings
from webapp.storage import Store

_EXTRAS = "For PostgreSQL and Redis, install signpost[service]."


@contextmanager
def explained(what: str) -> Iterator[None]:
    """Turns a fault of the settings, the disk or the database into one line that begins with `what`."""
    try:
        yield
    except DBAPIError as error:
        raise click.ClickException(f"{what}: {error.orig}") from error
    except CommandError as error:
        raise click.ClickException(f"{what}: a newer Signpost wrote this database. {error}") from error
    except (ModuleNotFoundError, ConfigurationError) as error:
        raise click.ClickException(f"{what}: {error}. {_EXTRAS}") from error
    except (ValueError, OSError, SQLAlchemyError) as error:
        raise click.ClickException(f"{what}: {error}") from error


@contextmanager
def site_store(what: str) -> Iterator[Store]:
    """The database that the environment names."""
    with explained(what), closing(Store(Settings.from_environment().database())) as store:
        yield store
