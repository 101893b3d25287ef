"""Making codes, and hashing passwords and codes with Argon2."""

import secrets
import textwrap
from functools import cache

from argon2 import PasswordHasher
from argon2.exceptions import VerificationError

SHORTEST, LONGEST = 12, 200
_HASHER = PasswordHasher()


def fault(password: str) -> str | None:
    """Why a new password cannot be used."""
    return None if SHORTEST <= len(password) <= LONGEST else f"Use a password of {SHORTEST} to {LONGEST} characters."


def random_code(letters: str, length: int) -> str:
    """In groups of four, so that it is easy to copy or read aloud."""
    return "-".join(textwrap.wrap("".join(secrets.choice(letters) for _ in range(length)), 4))


def hashed(password: str) -> str:
    return _HASHER.hash(password)


def matches(stored: str | None, password: str) -> bool:
    """With no such account, pass None: it takes as long, so the time does not show who has one."""
    try:
        return _HASHER.verify(stored or _decoy(), password) and stored is not None
    except VerificationError:
        return False


@cache
def _decoy() -> str:
    return hashed("")
