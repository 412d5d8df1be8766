"""Pin a release, so that the tests hold all later code to it.

    PYTHONPATH=RELEASE/src python -m tools.pin_release

RELEASE is a checkout of the release. Its public names, commands, routes and answers, and a stored
file of each format, are written to tests/released/VERSION. A version is pinned only once.
"""

import json
import sys
import tempfile
import tomllib
from pathlib import Path
from typing import Any

import konigsberg
from tests.released import stored, surface, uses


def one_a_line(facts: dict[str, Any], depth: int) -> str:
    """JSON in which each thing has a line of its own."""
    if not depth:
        return json.dumps(facts, ensure_ascii=False)
    lines = (f"{json.dumps(name)}: {one_a_line(fact, depth - 1)}" for name, fact in facts.items())
    return "{\n" + ",\n".join(lines) + "\n}"


def main() -> None:
    project = Path(konigsberg.__file__).parents[2] / "pyproject.toml"
    version = tomllib.loads(project.read_text(encoding="utf-8"))["project"]["version"]
    folder = Path(surface.__file__).with_name(version)
    if folder.exists():
        sys.exit(f"{version} is pinned already, in {folder}")
    (folder / "files").mkdir(parents=True)
    stored.write(folder / "files")
    with tempfile.TemporaryDirectory() as scratch:
        parts = {
            "names": {module: surface.names(module) for module in surface.public_modules()},
            "commands": surface.commands(),
            "routes": surface.routes(),
            "answers": uses.answers(Path(scratch)),
            "contents": stored.contents(folder / "files", Path(scratch)),
        }
    for part, facts in parts.items():
        text = one_a_line(facts, depth=2 if part == "names" else 1)
        (folder / f"{part}.json").write_text(text + "\n", encoding="utf-8", newline="\n")
    print(f"Pinned {version} in {folder}")


if __name__ == "__main__":
    main()
