"""A seat: a player's name, and the hashes of the secrets that prove the seat is theirs.

Such a hash is called an owner. A seat's own token opens that seat and its rematches. A player's
key, which is random text that a browser or a program makes for itself, opens all their seats.
"""

import hashlib
import secrets
import unicodedata
from dataclasses import dataclass

from konigsberg.online.errors import InvalidNameError

MAX_NAME_LENGTH = 40

# These would turn round the text that follows a name.
_DIRECTION_CONTROLS = frozenset("\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069")


@dataclass(frozen=True, slots=True)
class Seat:
    name: str
    token_hash: str
    player: str | None = None  # the hash of the player's key

    @classmethod
    def taken_by(cls, name: str, token: str, player: str | None = None) -> "Seat":
        return cls(clean_name(name), digest(token), player)

    @property
    def owners(self) -> tuple[str, ...]:
        return (self.token_hash, self.player) if self.player else (self.token_hash,)


def new_token() -> str:
    return secrets.token_hex(32)


def token_from(secret: str, game_id: str) -> str:
    """The same secret gives the same token, so a guest who missed the answer can ask again."""
    return digest(f"{game_id} {secret}")


def clean_name(text: str) -> str:
    """One line of text, which may be empty."""
    name = unicodedata.normalize("NFC", " ".join(text.split()))
    if len(name) > MAX_NAME_LENGTH:
        raise InvalidNameError(
            f"a name has at most {MAX_NAME_LENGTH} characters", limit=MAX_NAME_LENGTH
        )
    for char in name:
        if unicodedata.category(char) in ("Cc", "Cs") or char in _DIRECTION_CONTROLS:
            raise InvalidNameError(
                f"a name may not hold the control character U+{ord(char):04X}",
                limit=MAX_NAME_LENGTH,
            )
    return name


def digest(text: str) -> str:
    # A token is 256 random bits, so a quick hash without salt is enough.
    return hashlib.sha256(text.encode(errors="backslashreplace")).hexdigest()
