"""Real uses of the commands and the server, whose answers are pinned by their fields."""

import json
import os
import subprocess
import sys

from fastapi.testclient import TestClient

from konigsberg.server import Settings, create_app

# Cylinder wins, in a search of a moment.
WON = "CA/1/AD,AE,BF,CF,DE,EH,FE,GC,GF,HI,JF,JI/AB,BC,EB,IE"
RECORD = f'[Position "{WON}"]\n[First "Ann"]\n\n1. CFEH {{slow}} AD *\n'
COMMANDS = (
    "moves FG/2/ED,FE/-",
    "perft 1",
    f"solve {WON} --moves --plies",
    f"prove {WON} --player 2 -o proof.txt",
    "verify proof.txt",
    "replay game.kgn",
    "review game.kgn",
    "lab solve --wood 0 --workers 1 --store store",
    f"match easy easy --games 1 --seed 1 --opening-plies 0 --position {WON}",
    "puzzles daily",
)
# The answers that OpenAPI does not describe.
REQUESTS = (
    "state?moves=DEF,GFEF",
    f"solve/stream?position={WON}",
    f"analysis/stream?position={WON}&seconds=0",
    f"review/stream?position={WON}&moves=CFEH",
)


def serving(folder):
    return TestClient(create_app(Settings(data=folder)), base_url="http://localhost/api/v1")


def command_answer(line, folder):
    (folder / "game.kgn").write_text(RECORD, encoding="utf-8")
    command = [sys.executable, "-m", "konigsberg", *line.split(), "--json"]
    paths = {"PYTHONPATH": os.pathsep.join(map(os.path.abspath, sys.path))}
    done = subprocess.run(command, cwd=folder, env=os.environ | paths, capture_output=True)
    assert done.returncode == 0, done.stderr.decode()
    return _fields_of_lines(done.stdout)


def answers(folder):
    facts = {f"konigsberg {line}": command_answer(line, folder) for line in COMMANDS}
    with serving(folder / "data") as client:
        facts |= {f"GET {path}": _fields_of_lines(client.get(path).content) for path in REQUESTS}
        game = client.post("games", json={"name": "Ann", "side": 1}).json()
        protocols = ["konigsberg", f"token.{game['token']}"]
        address = f"ws://localhost/api/v1/games/{game['id']}/socket"
        with client.websocket_connect(address, protocols) as socket:
            facts["the socket of a game"] = _fields_of_lines(socket.receive_text())
    return facts


def _fields_of_lines(text):
    return {path: {} for line in text.splitlines() for path in _fields(json.loads(line), "")}


def _fields(value, path):
    if isinstance(value, dict):
        for key, inner in value.items():
            yield f"{path}.{key}"
            yield from _fields(inner, f"{path}.{key}")
    elif isinstance(value, list):
        for inner in value:
            yield from _fields(inner, f"{path}[]")
