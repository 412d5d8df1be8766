"""Install from a wheel and from a git URL, outside the checkout, play, and export the site.

The wheel's install is read-only and has no usable home, so the engine must work with no cache.
"""

import json
import os
import re
import subprocess
import sys
import tempfile
import venv
from pathlib import Path
from urllib.request import ProxyHandler, build_opener

ROOT = Path(__file__).resolve().parent.parent
NO_HOME = {"PATH": os.environ["PATH"], "HOME": "/dev/null/home", "PYTHONDONTWRITEBYTECODE": "1"}


def run(*command: object) -> None:
    subprocess.run([str(part) for part in command], check=True)


def files_in(folder: Path) -> dict[Path, float]:
    return {path: path.lstat().st_mtime for path in folder.rglob("*")}


def play(program: Path, settings: dict[str, str]) -> None:
    command = [program, "--no-browser", "--port", "0"]
    with subprocess.Popen(
        command, cwd="/", env=settings, stdout=subprocess.PIPE, text=True
    ) as server:
        try:
            found = (re.search(r"http://\S+:\d+", line) for line in server.stdout)
            address = next(filter(None, found))[0]

            def get(path: str) -> bytes:
                return build_opener(ProxyHandler({})).open(address + path, timeout=200).read()

            assets = re.findall(r'(?:src|href)="([\w/.-]+\.\w+)"', get("/").decode())
            assert assets
            assert all(get("/" + asset) for asset in assets)
            first_moves = json.loads(get("/api/v1/solve"))
            assert (first_moves["value"], first_moves["nodes"]) == ("draw", 0), (
                "the book is missing"
            )
            assert json.loads(get("/api/v1/puzzles/daily"))
            reply = json.loads(get("/api/v1/choose?level=perfect&moves=DHEIJGFBA"))["move"]
            assert reply in json.loads(get("/api/v1/state?moves=DHEIJGFBA"))["legal"]
            print(f"The computer answered {reply}.")
        finally:
            server.terminate()


def export_site(program: Path, folder: Path) -> None:
    """What an install exports must be what the checkout does, which the browser tests play."""
    exports = []
    for command in ([program], [sys.executable, "-m", "konigsberg"]):
        with tempfile.TemporaryDirectory(dir=folder) as name:
            for target in ("site", "game.html"):
                subprocess.run([*command, "site", "-o", target], cwd=name, check=True)
            files = (path for path in Path(name).rglob("*") if path.is_file())
            exports.append({path.relative_to(name): path.read_bytes() for path in files})
    assert exports[0] == exports[1], "an install exports another site than the checkout"
    assert any(path.name.startswith("kernel") for path in exports[0])


def main() -> None:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        home, program = folder / "venv", folder / "venv" / "bin" / "konigsberg"
        venv.create(home, with_pip=True)
        install = (home / "bin" / "pip", "install", "--quiet", "--no-compile")
        run(sys.executable, "-m", "build", "--wheel", "--outdir", folder, ROOT)
        run(*install, *folder.glob("*.whl"))
        run("chmod", "-R", "a-w", home)
        before = files_in(home)  # Root may write anywhere, so look for writes as well.
        play(program, NO_HOME)
        assert files_in(home) == before, "the program wrote into its install"
        run("chmod", "-R", "u+w", home)
        export_site(program, folder)

        run(*install, "--no-deps", "--force-reinstall", f"git+{ROOT.as_uri()}")
        play(program, os.environ | {"XDG_DATA_HOME": str(folder / "data")})
        export_site(program, folder)


if __name__ == "__main__":
    main()
