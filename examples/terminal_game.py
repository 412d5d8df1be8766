"""Type at `konigsberg play` from a script: a move, a hint, a change of mind and a win."""

import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

typed = ["DEF", "undo", "DABCFGJIEH", "hint", "GCBFIHED", "quit"]
with TemporaryDirectory() as folder:
    record = Path(folder, "game.kgn")
    play = [sys.executable, "-m", "konigsberg", "play", "--second", "human", "--save", record]
    subprocess.run(play, input="\n".join(typed), text=True, check=True)
    print(record.read_text(encoding="utf-8"))
