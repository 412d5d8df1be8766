"""Released import paths whose modules now live elsewhere. Each gives the very same module."""

import sys
from collections.abc import Sequence
from importlib import import_module
from importlib.machinery import ModuleSpec
from types import ModuleType

MOVED = {
    "konigsberg.adapters.grading": "konigsberg.arena.grading",
    "konigsberg.adapters.match": "konigsberg.arena.match",
    "konigsberg.adapters.terminal": "konigsberg.cli.terminal",
    "konigsberg.engine.analysis": "konigsberg.study.analysis",
    "konigsberg.engine.puzzles": "konigsberg.study.puzzles",
    "konigsberg.engine.review": "konigsberg.study.review",
}


class Forwarder:
    """An import hook: it finds a moved module, or one inside it, and loads it from its new home."""

    def find_spec(
        self, name: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        for old, new in MOVED.items():
            if f"{name}.".startswith(f"{old}."):
                return ModuleSpec(name, self, loader_state=new + name.removeprefix(old))  # type: ignore[arg-type]
        return None

    def create_module(self, spec: ModuleSpec) -> None:
        return None

    def exec_module(self, module: ModuleType) -> None:
        assert module.__spec__
        sys.modules[module.__name__] = import_module(module.__spec__.loader_state)


sys.meta_path.insert(0, Forwarder())
