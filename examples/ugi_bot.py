"""A UGI engine to build on. Try it: konigsberg match examples/ugi_bot.py easy"""

import random
import sys
from itertools import islice

from konigsberg import Game, Move, Player, Position

RESULTS = {"1-0": "p1win", "0-1": "p2win", "1/2-1/2": "draw", "*": "none"}


def choose(position: Position) -> Move:
    moves = list(islice(position.walks(), 2000))  # The largest board can have a million.
    safe = [move for move in moves if not position.after(move).can_capture()]
    return random.choice(position.captures() or safe or moves)


rules, game = "2025-01", Game()
sys.stdout.reconfigure(line_buffering=True)  # The host waits for each line.
for line in sys.stdin:
    match line.split():
        case ["ugi"]:
            print("id name example", f"option name Rules type string default {rules}", sep="\n")
            print("ugiok")
        case ["isready"]:
            print("readyok")
        case ["setoption", "name", "Rules", "value", name]:
            rules = name
        case ["position", "startpos", *moves]:
            game = Game(Position(rules=rules), moves[1:])
        case ["position", "fen", start, *moves]:
            game = Game(Position.parse(start, rules), moves[1:])
        case ["go", *_]:
            print("bestmove", choose(game.position))
        case ["query", "p1turn"]:
            print("response", "true" if game.position.turn is Player.CUBE else "false")
        case ["query", "gameover"]:
            print("response", "true" if game.outcome else "false")
        case ["query", "result"]:
            print("response", RESULTS[game.result])
        case ["quit"]:
            break
