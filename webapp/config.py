"""The operator's settings."""

import os
import secrets
from dataclasses import dataclass
from pathlib import Path
from typing import Self

import platformdirs


class SettingError(ValueError):
    """A setting that cannot be used."""


@dataclass(frozen=True)
class Settings:
    """docs/operating.md describes each."""

    data_dir: Path
    database_url: str = ""
    redis_url: str = ""
    secret_key: str = ""
    region: str = ""
    https: bool = False

    @classmethod
    def from_environment(cls) -> Self:
        https = os.environ.get("SIGNPOST_HTTPS") or "0"
        if https not in ("0", "1"):
            raise SettingError(f"SIGNPOST_HTTPS must be 0 or 1, not {https!r}.")
        return cls(
            data_dir=Path(os.environ.get("SIGNPOST_DATA_DIR") or platformdirs.user_data_dir("signpost")),
            database_url=os.environ.get("SIGNPOST_DATABASE_URL", ""),
            secret_key=os.environ.get("SIGNPOST_SECRET_KEY", ""),
            region=os.environ.get("SIGNPOST_REGION", "").lower(),
            https=https == "1",
        )

    def database(self) -> str:
        return self.database_url or f"sqlite:///{self._private_file('signpost.sqlite3')}"

    def secret(self) -> str:
        """The key that signs cookies, generated on first use."""
        if self.secret_key:
            return self.secret_key
        path = self._private_file("secret")
        if not path.read_text():
            path.write_text(secrets.token_hex(32))
        return path.read_text()

    def _private_file(self, name: str) -> Path:
        self.data_dir.mkdir(parents=True, exist_ok=True, mode=0o700)
        path = self.data_dir.resolve() / name
        path.touch(mode=0o600)
        return path
