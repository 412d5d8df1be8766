"""Where the server listens and keeps its data."""

import re
from dataclasses import dataclass, field
from ipaddress import ip_address
from pathlib import Path
from urllib.parse import urlsplit

from platformdirs import user_data_path

from konigsberg import KonigsbergError
from konigsberg.game.text import quoted

DEFAULT_HOST = "127.0.0.1"
DEFAULT_PORT = 1736  # The year of Euler's paper on the bridges.
_USUAL_PORTS = {"http": 80, "https": 443}


def default_data_folder() -> Path:
    return user_data_path("konigsberg", appauthor=False)


@dataclass(frozen=True)
class Settings:
    host: str = DEFAULT_HOST
    port: int = DEFAULT_PORT
    data: Path = field(default_factory=default_data_folder)
    public_url: str | None = None

    def __post_init__(self) -> None:
        if self.public_url is not None:
            object.__setattr__(self, "public_url", _tidy_url(self.public_url))

    @property
    def loopback(self) -> bool:
        return is_loopback(self.host)

    @property
    def local_url(self) -> str:
        """The page's address for a browser on this machine."""
        host = {"0.0.0.0": DEFAULT_HOST, "": DEFAULT_HOST, "::": "::1"}.get(self.host, self.host)
        return f"http://{_bracketed(host)}:{self.port}/"


def is_loopback(host: str) -> bool:
    try:
        return ip_address(host).is_loopback
    except ValueError:
        return host.lower().removesuffix(".") == "localhost"


def _bracketed(host: str) -> str:
    return f"[{host}]" if ":" in host else host


def _tidy_url(url: str) -> str:
    """The address as a browser writes it, so that it can be compared with an Origin header."""
    refusal = KonigsbergError(
        f"the public URL is an address such as https://games.example.org, not {quoted(url)}"
    )
    try:
        parts = urlsplit(url.strip())
        host, port = (parts.hostname or "").encode("idna").decode(), parts.port
    except ValueError:
        raise refusal from None
    extras = parts.query or parts.fragment or parts.username or re.search(r"\s", parts.path)
    if parts.scheme not in _USUAL_PORTS or not re.fullmatch(r"[\w.:-]+", host) or extras:
        raise refusal
    suffix = "" if port in (None, _USUAL_PORTS[parts.scheme]) else f":{port}"
    return f"{parts.scheme}://{_bracketed(host)}{suffix}{parts.path.rstrip('/')}"
