import pytest

from webapp.config import SettingError, Settings
from webapp.database import connect


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("SUSPENDED", "yes"),
        ("HTTPS", "true"),
        ("TRUSTED_PROXY", "proxy.example"),
        ("REDIS_URL", "cache:6379"),
        ("REQUEST_LIMIT", "lots"),
        ("NEW_CHECK_LIMIT", "5"),
        ("BACKLOG", "0"),
        ("PROCESSES", "0"),
    ],
)
def test_a_bad_setting_is_named(monkeypatch, name, value):
    monkeypatch.setenv(f"SIGNPOST_{name}", value)
    with pytest.raises(SettingError, match=f"SIGNPOST_{name} must"):
        Settings.from_environment()


@pytest.mark.parametrize("scheme", ["postgres", "postgresql", "postgresql+psycopg"])
def test_each_spelling_of_postgresql_is_taken(scheme):
    url = connect(f"{scheme}://signpost@db.example/signpost?connect_timeout=2").url
    assert (url.drivername, url.query["connect_timeout"]) == ("postgresql+psycopg", "2")


def test_another_kind_of_database_is_refused():
    with pytest.raises(SettingError, match="must start with postgresql"):
        connect("mysql://db.example/signpost")
