"""Saved results: a folder with one small JSON file for each finished job."""

import hashlib
import json
import os
import time
from contextlib import suppress
from pathlib import Path
from typing import Any

from konigsberg.files import replace_file

KEPT_DAYS = 30
_KIND = "konigsberg-job "
_FORMAT = f"{_KIND}2"
_NAMES = "[0-9a-f]" * 64 + ".json"


class SavedResults:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        folder.mkdir(parents=True, exist_ok=True)

    def load(self, key: str) -> str | None:
        """The result as JSON text. A damaged file, or another job's, counts as absent."""
        saved = _read(self._path(key))
        result = json.dumps(saved.get("result"))
        if (saved.get("format"), saved.get("sha256")) != (_FORMAT, _checksum(key, result)):
            return None
        with suppress(OSError):
            os.utime(self._path(key))  # What is in use is not pruned.
        return result

    def save(self, key: str, version: str, description: str, result: str) -> None:
        value = json.loads(result)
        saved = {"format": _FORMAT, "version": version, "job": description, "result": value}
        saved["sha256"] = _checksum(key, json.dumps(value))
        replace_file(self._path(key), json.dumps(saved).encode())

    def prune(self, version: str) -> None:
        """Delete the results of other versions that have long lain unused, and nothing else."""
        oldest = time.time() - KEPT_DAYS * 86_400
        for path in self._folder.glob(_NAMES):
            with suppress(OSError):
                saved = _read(path) if path.stat().st_mtime < oldest else {}
                if str(saved.get("format")).startswith(_KIND) and saved.get("version") != version:
                    path.unlink()

    def _path(self, key: str) -> Path:
        return self._folder / f"{key}.json"


def _read(path: Path) -> dict[str, Any]:
    try:
        saved = json.loads(path.read_bytes())
    except (OSError, ValueError, RecursionError):
        return {}
    return saved if isinstance(saved, dict) else {}


def _checksum(key: str, result: str) -> str:
    return hashlib.sha256(f"{key} {result}".encode()).hexdigest()
