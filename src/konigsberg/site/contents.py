"""What `npm run build` put in the bundle."""

import json
from dataclasses import dataclass
from pathlib import Path

BUNDLE = Path(__file__).parent / "bundle"
LISTING = "konigsberg-site.json"


@dataclass(frozen=True)
class Contents:
    screens: list[str]
    assets: dict[str, str]
    """Each asset's path, by its name."""
    files: dict[str, str]
    """Each file's SHA-256, by its path. A file comes after those that it names."""


def contents() -> Contents:
    return Contents(**json.loads(bundled_text(LISTING)))


def bundled_text(path: str) -> str:
    return (BUNDLE / path).read_text(encoding="utf-8")
