"""The rules library and the engine: play some moves, then ask what they were worth."""

from konigsberg import Game, IllegalMoveError
from konigsberg.engine import Engine, Level

game = Game(moves=["DABCFGJIEH"])
print(f"{game.position} has {len(game.legal_moves())} legal moves")

try:
    game.play("GJ")
except IllegalMoveError as error:
    print(f"Refused ({error.code}): {error}")

engine = Engine()
print(f"For {game.position.turn.label} it is a {engine.value(game.position)}")

while not game.outcome:
    game.play(engine.choose(game, Level.PERFECT, seed=1).move)
print(*game.moves, f"{game.result}: {game.outcome}")
