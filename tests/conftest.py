import os
import tempfile

import pytest
from hypothesis import HealthCheck, settings
from threadpoolctl import threadpool_limits

from engine.kb import load

settings.register_profile(
    "seeded", derandomize=True, deadline=None, max_examples=40, database=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


@pytest.fixture(scope="session", autouse=True)
def _private_cache():
    with tempfile.TemporaryDirectory() as folder, threadpool_limits(1):
        os.environ.setdefault("SIGNPOST_CACHE_DIR", folder)
        yield


@pytest.fixture(scope="session")
def kb():
    return load()
