"""The names of games and clubs, as they stand in links."""

import re
import secrets

# No look-alikes and no punctuation, so that a link survives chat programs and retyping.
_LETTERS = "abcdefghjkmnpqrstuvwxyz23456789"
_LENGTH = 12
_ID = re.compile(f"[{_LETTERS}]{{{_LENGTH}}}")


def new_id() -> str:
    return "".join(secrets.choice(_LETTERS) for _ in range(_LENGTH))


def is_id(text: str) -> bool:
    """Other text never reaches a database, which might refuse it along with a whole batch."""
    return _ID.fullmatch(text) is not None
