"""What tests in every folder share: vectors, random play and the installed command."""

import csv
import json
import random
import subprocess
import sys
import time
from pathlib import Path

import psutil
from hypothesis import strategies as st

from konigsberg import Game, Position, Rules
from konigsberg.game.board import ISLANDS
from konigsberg.game.rules import NAMES

ROOT = Path(__file__).parent.parent
COMMAND = str(Path(sys.executable).with_name("konigsberg"))


def wait_until(condition, seconds=120):
    """The condition's first true value, for what another process does and no event can tell."""
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < deadline, "the condition never came true"
        time.sleep(0.02)
    return value


def has_ended(process):
    """Whether a process, given by its id, is gone or is waiting only to be reaped."""
    try:
        return psutil.Process(process).status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


def vectors(name, folder="tests/vectors"):
    """The rows of a vector file, each as its position and then its other columns."""
    with (ROOT / folder / f"{name}.tsv").open(encoding="utf-8", newline="") as file:
        rows = list(csv.reader(file, delimiter="\t"))[1:]
    assert rows
    return [(Position.parse(position, rules), *rest) for rules, position, *rest in rows]


def run(*arguments, stdin="", timeout=300, **options):
    """Run the installed command. No input may ever show a traceback."""
    data = stdin.encode() if isinstance(stdin, str) else stdin
    command = [COMMAND, *map(str, arguments)]
    done = subprocess.run(command, input=data, capture_output=True, timeout=timeout, **options)
    done.stdout, done.stderr = done.stdout.decode(), done.stderr.decode()
    assert "Traceback" not in done.stderr, done.stderr
    return done


def run_json(*arguments, **options):
    done = run(*arguments, "--json", **options)
    assert done.returncode == 0, done.stderr
    return [json.loads(line) for line in done.stdout.splitlines()]


def random_game(seed, start=None, plies=40):
    """Random moves that offer no capture while there are any, so that the game lasts."""
    rng, game = random.Random(seed), Game(start)
    while len(game.moves) < plies and (moves := game.legal_moves()):
        rng.shuffle(moves)
        if rng.random() < 0.5:
            moves.sort(key=len)
        safe = (move for move in moves if not game.position.play(move).can_capture())
        game.play(next(safe, moves[0]))
    return game


rule_sets = st.builds(Rules, st.sampled_from(NAMES), st.integers(0, 19), st.booleans())


@st.composite
def games(draw):
    cube, cylinder = draw(st.permutations(ISLANDS))[:2]
    start = Position(cube, cylinder, rules=draw(st.just(Rules()) | rule_sets))
    return random_game(draw(st.integers(0, 2**32)), start, draw(st.integers(0, 16)))


positions = games().map(lambda game: game.position)
