"""Ask `konigsberg ugi` for a move, as a program in any language would."""

import sys
from subprocess import PIPE, Popen

with Popen([sys.executable, "-m", "konigsberg", "ugi"], stdin=PIPE, stdout=PIPE, text=True) as ugi:

    def ask(request: str, answer: str) -> str:
        print(request, file=ugi.stdin, flush=True)
        return next(line for line in ugi.stdout if line.startswith(answer)).strip()

    print(ask("ugi", "ugiok"))
    print(ask("setoption name Level value hard\nisready", "readyok"))
    print(ask("position startpos moves DEF\nquery p1turn", "response"))
    print(ask("go movetime 500", "bestmove"))
