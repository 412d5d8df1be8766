"""Where the server listens and keeps its data."""

import re
from dataclasses import dataclass, field
from functools import lru_cache
from ipaddress import ip_address, ip_network
from pathlib import Path
from urllib.parse import urlsplit

from konigsberg import KonigsbergError
from konigsberg.game.text import quoted
from konigsberg.online.limits import ServerLimits

DEFAULT_HOST = "127.0.0.1"
DEFAULT_PORT = 1736  # The year of Euler's paper on the bridges.
_USUAL_PORTS = {"http": 80, "https": 443}


@dataclass(frozen=True)
class Settings:
    host: str = DEFAULT_HOST
    port: int = DEFAULT_PORT
    data: Path | None = None  # None: the user's data folder, if it can be used.
    public_url: str | None = None
    limits: ServerLimits = field(default_factory=ServerLimits)
    trusted_proxies: tuple[str, ...] = ()
    database: str | None = field(default=None, repr=False)  # PostgreSQL's URL, in place of `data`
    lobby: bool = True

    def __post_init__(self) -> None:
        if self.public_url is not None:
            object.__setattr__(self, "public_url", _tidy_url(self.public_url))

    @property
    def proxy_networks(self) -> list[str]:
        """Where X-Forwarded-For is believed from. A listener on :: sees IPv4 in its mapped form."""
        try:
            given = ("127.0.0.1", "::1", *self.trusted_proxies)
            networks = [ip_network(proxy.strip(), strict=False) for proxy in given]
        except ValueError as error:
            raise KonigsbergError(f"a trusted proxy is an address or a network: {error}") from None
        ipv4 = (each for each in networks if each.version == 4)
        mapped = (f"::ffff:{each.network_address}/{96 + each.prefixlen}" for each in ipv4)
        return [*map(str, networks), *mapped]

    @property
    def public_path(self) -> str:
        """What a proxy puts before every path, such as `/konigsberg`."""
        return urlsplit(self.public_url or "").path

    @property
    def loopback(self) -> bool:
        return is_loopback(self.host)

    @property
    def local_url(self) -> str:
        """The page's address for a browser on this machine."""
        host = {"0.0.0.0": DEFAULT_HOST, "": DEFAULT_HOST, "::": "::1"}.get(self.host, self.host)
        return f"http://{_bracketed(host)}:{self.port}/"


@lru_cache(maxsize=256)  # Every request asks.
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
