"""A fingerprint of all that decides the engine's answers, for those who save them."""

import zlib
from functools import cache
from pathlib import Path

_PACKAGE = Path(__file__).parent.parent


def digest(content: bytes) -> bytes:
    """Eight bytes, against accidents only. `hashlib` would load OpenSSL at every start."""
    return zlib.crc32(content).to_bytes(4) + zlib.adler32(content).to_bytes(4)


@cache
def engine_version() -> str:
    patterns = ("game/*.py", "engine/**/*.py", "engine/**/*.json")
    sources = (source for pattern in patterns for source in sorted(_PACKAGE.glob(pattern)))
    return digest(b"".join(map(Path.read_bytes, sources))).hex()[:12]


ENGINE_VERSION = engine_version()
