import os
import shutil
import tempfile
from dataclasses import replace

import hypothesis
import pytest
from argon2 import PasswordHasher, profiles
from playwright.sync_api import expect
from threadpoolctl import threadpool_limits

from benchmarks.servers import Postgres, Redis, Signpost, running
from engine.kb import load
from tests.browser.phone import PATIENCE
from tests.service.helpers import add_account
from webapp import passwords
from webapp.app import create_app
from webapp.config import Settings
from webapp.storage import Store

hypothesis.settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    max_examples=40,
    database=None,
    suppress_health_check=list(hypothesis.HealthCheck),
)
hypothesis.settings.load_profile("seeded")

expect.set_options(timeout=PATIENCE)


def pytest_addoption(parser):
    parser.addoption("--servers", action="store_true", help="Run the app's tests on private PostgreSQL and Redis.")


def pytest_configure(config):
    config.addinivalue_line("markers", "sqlite_only: left out of a run with --servers")
    # No test may reach a database that the developer's own settings name.
    for name in [name for name in os.environ if name.startswith("SIGNPOST_") and name != "SIGNPOST_CACHE_DIR"]:
        del os.environ[name]


def pytest_collection_modifyitems(config, items):
    """With --servers, only the tests that use a database. Without, none that needs a server."""

    def wanted(item):
        if config.getoption("--servers"):
            return bool({"settings", "postgres", "redis"} & {*item.fixturenames}) and "sqlite_only" not in item.keywords
        return not {"postgres", "redis"} & {*item.fixturenames}

    config.hook.pytest_deselected(items=[item for item in items if not wanted(item)])
    items[:] = filter(wanted, items)


@pytest.fixture(scope="session", autouse=True)
def _private_and_quick():
    with tempfile.TemporaryDirectory() as folder, threadpool_limits(1), pytest.MonkeyPatch.context() as patch:
        os.environ.setdefault("SIGNPOST_CACHE_DIR", folder)
        patch.setattr(passwords, "_HASHER", PasswordHasher.from_parameters(profiles.CHEAPEST))
        yield


@pytest.fixture(scope="session")
def kb():
    return load()


@pytest.fixture(scope="session")
def postgres():
    with running(Postgres) as server:
        yield server


@pytest.fixture(scope="session")
def redis():
    with running(Redis) as server:
        yield server


@pytest.fixture
def settings(request, tmp_path):
    """An empty database: SQLite in `tmp_path`, or with --servers, PostgreSQL and Redis."""
    if not request.config.getoption("--servers"):
        yield Settings(tmp_path)
        return
    redis = request.getfixturevalue("redis")
    redis.empty()
    with request.getfixturevalue("postgres").database() as url:
        # After one slow reply the limiter would count for itself, and start again from nothing.
        patient = f"{redis.url}?socket_timeout=60&socket_connect_timeout=60"
        yield Settings(tmp_path, database_url=url, redis_url=patient)


@pytest.fixture
def make_app(kb, settings):
    """Starts another app on the same database, with any settings changed."""
    apps = []

    def make(**changes):
        apps.append(create_app(replace(settings, **changes)))
        return apps[-1]

    yield make
    for app in apps:
        app.extensions["store"].close()


@pytest.fixture
def app(make_app):
    return make_app()


@pytest.fixture(scope="session")
def site(kb, tmp_path_factory):
    """The address of `signpost serve`, with the accounts "nurse" and "admin"."""
    folder = tmp_path_factory.mktemp("site")
    store = Store(Settings(folder).database())
    for role in ("nurse", "admin"):
        add_account(store, role, role)
    store.close()
    with Signpost(folder) as server:
        yield server.url


@pytest.fixture(scope="session")
def browser_type_launch_args(browser_type_launch_args):
    return browser_type_launch_args | {"executable_path": shutil.which("chromium")}


@pytest.fixture(scope="session")
def browser_context_args(browser_context_args):
    # Once a service worker claims a page, Playwright may neither see nor hold its requests.
    return browser_context_args | {"service_workers": "block"}


@pytest.fixture
def new_context(new_context):
    def patient_context(**options):
        context = new_context(**options)
        context.set_default_timeout(PATIENCE)
        return context

    return patient_context
