"""A fingerprint of all that decides the engine's answers, for those who save them."""

from functools import cache
from pathlib import Path

_PACKAGE = Path(__file__).parent.parent


@cache
def engine_version() -> str:
    import hashlib  # Not sooner, for a quick start.

    digest = hashlib.sha256()
    for pattern in ("game/*.py", "engine/**/*.py", "engine/**/*.json"):
        for source in sorted(_PACKAGE.glob(pattern)):
            digest.update(source.read_bytes())
    return digest.hexdigest()[:12]
