"""A UGI engine that goes wrong once, as told, and in later runs plays its first legal move."""

import os
import sys
import threading
import time
from pathlib import Path

from konigsberg import Game

fault, marker = sys.argv[1], Path(sys.argv[2])
if marker.exists():
    fault = None
else:
    marker.write_text(str(os.getpid()))
if fault == "no-start":
    sys.exit(3)

for line in sys.stdin:
    answer = {"ugi": "ugiok", "isready": "readyok"}.get(line.strip(), "info string noise")
    if line.startswith("position"):
        game = Game(moves=line.split()[3:])
    elif line.startswith("go"):
        if fault == "crash":
            sys.exit(3)
        while fault == "babble":
            print("readyok\n" * 50, end="", flush=True)
            time.sleep(0.01)
        if fault == "hang":
            threading.Event().wait()
        wrong = {"illegal": "JA", "garbage": "\x1b[2J}"}
        answer = f"bestmove {wrong.get(fault, game.legal_moves()[0])}"
    elif line.startswith("quit"):
        break
    print(answer, flush=True)
