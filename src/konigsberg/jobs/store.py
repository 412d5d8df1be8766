"""Saved results: a folder with one small JSON file for each finished job."""

import json
import uuid
from pathlib import Path

_FORMAT = "konigsberg-job 1"


class Store:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        folder.mkdir(parents=True, exist_ok=True)

    def load(self, key: str) -> str | None:
        """The result as JSON text. A damaged file, or another job's, counts as absent."""
        try:
            saved = json.loads(self._path(key).read_bytes())
            if (saved["format"], saved["key"]) == (_FORMAT, key):
                return json.dumps(saved["result"])
        except (OSError, ValueError, KeyError, TypeError, RecursionError):
            pass
        return None

    def save(self, key: str, description: str, result: str) -> None:
        saved = {"format": _FORMAT, "key": key, "job": description, "result": json.loads(result)}
        draft = self._folder / f"{uuid.uuid4().hex}.part"
        try:
            draft.write_text(json.dumps(saved), encoding="utf-8")
            draft.replace(self._path(key))
        finally:
            draft.unlink(missing_ok=True)

    def _path(self, key: str) -> Path:
        return self._folder / f"{key}.json"
