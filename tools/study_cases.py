"""Rebuilds tests/vectors/study.json, which holds the page's analysis and review to Python's.

Run from the project's folder: python tools/study_cases.py
"""

import json
from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from random import Random

from konigsberg import Game, Position, Rules
from konigsberg.engine import Engine, Value
from konigsberg.study.analysis import analyse, best_move, winning_line
from konigsberg.study.review import review

CASES = Path(__file__).parent.parent / "tests" / "vectors" / "study.json"
RULE_SETS = ("2025-01", "2025-06", "2025-01,board=2-3-2", "2025-01,steps=3,through=no")
# In the first, DA wins the position and lets Cube repeat. In the second, DA saves a lost position.
REPEATING = (
    ("CA/1/AD,AE,BF,CF,DE,EH,FE,GC,GF,HI,JF,JI/AB,BC,EB,IE", "CFEH AD HI DA IH AD HI DA IH"),
    ("AI/2/AD,BA,BE,CF,CG,EF,EI,FG,FJ,GJ,HI,IF/HD,HE", "IF AD FI DA IF AD FI DA"),
)


def games() -> Iterator[Game]:
    for start, moves in REPEATING:
        yield from (Game(start, moves.split()[:plies]) for plies in range(6, moves.count(" ") + 2))
    for text in RULE_SETS:
        rng, rules = Random(text), Rules.parse(text)
        yield from islice(filter(None, (_late_game(rng, rules) for _ in range(1000))), 6)


def _late_game(rng: Random, rules: Rules) -> Game | None:
    """Safe moves on a nearly full board, going round in a circle where they can."""
    position = Position(rules=rules)
    while len(position.bridges) < len(rules.board.slots) - 4:
        safe = [after for _, after in position.successors() if not after.can_capture()]
        if not safe or Game(position).outcome:
            return None
        position = rng.choice(safe)
    game = Game(position)
    for _ in range(rng.randrange(6, 10)):
        moves = game.legal_moves()
        safe_moves = [move for move in moves if not game.position.play(move).can_capture()]
        back = [move for move in safe_moves if move[::-1] in game.moves[-2:]]
        if moves:
            game.play(rng.choice(back or [m for m in safe_moves if len(m) == 2] or moves))
    return game if len(game.moves) > 3 else None


def case(engine: Engine, game: Game) -> dict[str, object]:
    """Of equally quick wins either twin may choose any, so only a drawing move is named."""
    findings = {
        each.move: [each.value, each.plies, each.repeats, each.without_history]
        for each in analyse(engine, game)
    }
    drawn = not game.outcome and engine.value(game) is Value.DRAW
    reviewed = [each.as_json() for each in review(engine, game)]
    return {
        "rules": str(game.rules),
        "position": str(game.start),
        "moves": game.moves,
        "findings": dict(sorted(findings.items())),
        "draws_by": best_move(engine, game) if drawn else None,
        "won_by": _winner(Game(game.start, [*game.moves, *winning_line(engine, game)])),
        "review": [
            each | {"best": each["best"] if each["game_before"] is Value.DRAW else None}
            for each in reviewed
        ],
    }


def _winner(game: Game) -> int | None:
    return game.outcome.winner if game.outcome else None


def text(engine: Engine) -> str:
    return "[\n" + ",\n".join(json.dumps(case(engine, game)) for game in games()) + "\n]\n"


if __name__ == "__main__":
    CASES.write_text(text(Engine(threads=1)), encoding="utf-8")
