"""Games that every adapter must replay as the rules library does."""

from konigsberg import Game, Position
from tests.support import random_game

RULE_SETS = ["2025-01", "2025-06", "2023", "2025-06,wood=5,early-capture=yes", "2025-01,wood=0"]
RULE_SETS += ["2023,board=2-3-4", "2025-01,board=4-3-4,steps=3,through=no"]
LARGE = "2025-01,board=3-4-5-4-3"
REPETITION = ["DE", "GF", "ED", "FG", "DE", "GF", "ED", "FG", "DE", "GF"]
TRAP = ["DABCFGJIEH", "GCBFIHED"]
REWARDS = {"1-0": [1, -1], "0-1": [-1, 1], "1/2-1/2": [0, 0], "*": [0, 0]}


def sample_games(rules):
    games = [random_game(seed, Position(rules=rules), plies=60) for seed in range(3)]
    if rules == "2025-01":
        games += [Game(moves=REPETITION), Game(moves=TRAP)]
    return games
