"""Rebuilds the cases that hold the page's engine to Python's: python -m tools.engine_cases"""

from collections.abc import Iterator
from pathlib import Path

from konigsberg import Game, Position
from konigsberg.engine import LADDER, Engine
from konigsberg.files import replace_file

CASES = Path(__file__).parents[1] / "tests" / "vectors" / "choices.tsv"
_RULES = ("2025-01,board=2-3-2", "2025-01", "2023,steps=3", "2025-06", "2025-06,board=2-3-4")
_TEAMS = [f"2025-01,board=2-3-2,players={players}" for players in ("2v1", "2v2", "2v2")]
_REPEATING = (
    Game("CA/1/AD,AE,BF,CF,DE,EH,FE,GC,GF,HI,JF,JI/AB,BC,EB,IE", "CFEH AD HI DA IH AD HI"),
    Game("AI/2/AD,BA,BE,CF,CG,EF,EI,FG,FJ,GJ,HI,IF/HD,HE", "IF AD FI DA IF AD FI"),
)


def rows(engine: Engine) -> Iterator[str]:
    """Each level plays itself to the end, from a start and the moves given."""
    yield "rules\tposition\tmoves\tlevel\tseed\tchoices\n"
    games = [Game(Position(rules=_RULES[n % len(_RULES)])) for n in range(len(LADDER))]
    games += [Game(Position(rules=rules)) for rules in _TEAMS]
    levels = [*LADDER, *LADDER[3::4], *[LADDER[-1]] * len(_REPEATING)]
    for index, (game, level) in enumerate(zip([*games, *_REPEATING], levels, strict=True)):
        played, choices, seed = game.copy(), [], (-7) ** index
        while not played.outcome:
            choice = engine.choose(played, level, seed)
            choices.append(f"{choice.move}={choice.value or ''}")
            played.play(choice.move)
        columns = game.rules, game.start, " ".join(game.moves), level, seed, " ".join(choices)
        yield "\t".join(map(str, columns)) + "\n"


if __name__ == "__main__":
    replace_file(CASES, "".join(rows(Engine())).encode())
