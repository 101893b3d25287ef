"""What the commands that open the database have in common."""

from collections.abc import Iterator
from contextlib import AbstractContextManager, closing, contextmanager

import click
from alembic.util import CommandError
from limits.errors import ConfigurationError
from sqlalchemy.exc import DBAPIError, SQLAlchemyError

from webapp.config import Settings
from webapp.database import address_of, opened, revision_of
from webapp.storage import Store

_EXTRAS = "For PostgreSQL and Redis, install signpost[service]."
_SAME_SETTINGS = "Give this command the server's SIGNPOST_DATA_DIR or SIGNPOST_DATABASE_URL."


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


def used_store(what: str) -> AbstractContextManager[Store]:
    """The same, but never a new one: with the wrong settings, a change would seem to work and reach no server."""
    with explained(what), opened(Settings.from_environment().database()) as engine, engine.connect() as connection:
        revision_of(connection, f"no server has used {address_of(engine)}. {_SAME_SETTINGS}")
    return site_store(what)
