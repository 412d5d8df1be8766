"""Time and memory to read and write files of 1,000 and 10,000 games. Both should grow linearly."""

import argparse
import random
import time
import tracemalloc

from konigsberg import Game
from konigsberg.game.board import NEIGHBOURS
from konigsberg.game.dead import is_dead
from konigsberg.records import Ply, Record, read, write

MOST_MOVES = 30


def random_walk(game: Game, rng: random.Random) -> str:
    position = game.position
    walk = position.pawn(position.turn)
    for _ in range(rng.randint(1, 5)):
        exits = [
            island
            for island in NEIGHBOURS[walk[-1]]
            if island not in walk and island + walk[-1] not in position.bridges
        ]
        walk += rng.choice(exits) if exits else ""
    return walk if walk[-1] != position.pawn(position.turn.opponent) else game.legal_moves()[0]


def random_record(number: int) -> Record:
    """A different game each time, with two names, a comment and a variation."""
    rng, game = random.Random(number), Game()
    while len(game.moves) < MOST_MOVES and not game.outcome:
        game.play(random_walk(game, rng))
    record = Record.from_game(game, {"First": f"立方 {number}", "Second": "Cylinder"})
    record.plies[0].comment = "好棋, though a shorter walk holds too"
    record.plies[0].variations.append([Ply("DE"), Ply("GF")])
    return record


def measure(records: list[Record]) -> tuple[float, ...]:
    """Megabytes of text, seconds to read, seconds to write, and peak megabytes while reading."""
    is_dead.cache_clear()
    began = time.perf_counter()
    data = write(records).encode()
    writing = time.perf_counter() - began
    is_dead.cache_clear()
    began = time.perf_counter()
    assert len(read(data)) == len(records)
    reading = time.perf_counter() - began
    is_dead.cache_clear()
    tracemalloc.start()
    read(data)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return len(data) / 1e6, reading, writing, peak / 1e6


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--quick", action="store_true", help="use 50 and 500 games")
    sizes = (50, 500) if parser.parse_args().quick else (1_000, 10_000)
    records = [random_record(number) for number in range(sizes[1])]
    print("| Games | Moves | File (MB) | Read (s) | Write (s) | Peak memory in reading (MB) |")
    print("| ---: " * 6 + "|")
    small, large = (measure(records[:size]) for size in sizes)
    for size, figures in zip(sizes, (small, large), strict=True):
        moves = sum(len(record.plies) for record in records[:size])
        print(f"| {size:,} | {moves:,} |", *(f"{figure:.2f} |" for figure in figures))
    print("| Growth | |", *(f"{b / a:.1f}× |" for a, b in zip(small, large, strict=True)))


if __name__ == "__main__":
    main()
