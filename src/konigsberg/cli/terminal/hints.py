"""Advice that is exact for the game in hand, or says that it is not."""

from contextlib import suppress

from konigsberg import Game
from konigsberg.engine import Engine, Level, SearchStoppedError, Stop
from konigsberg.engine.players.timed import choose_in_time, get_ready

MOST_SECONDS = 30


def hint(engine: Engine, game: Game, side: int, seed: int) -> str:
    get_ready(engine, game.rules)
    stop = Stop(MOST_SECONDS)
    move, value = choose_in_time(engine, game, Level.PERFECT, stop, seed, side=side)
    if value is None:
        why = "could not be solved" if game.rules.solvable else "has no single value"
        return f"Try {move}. The position {why}, so this is a guess."
    advice = f"Try {move}. With best play this is a {value} for you."
    with suppress(SearchStoppedError):
        if (fresh := engine.value(game.position, stop)) is not value:
            advice += f" The position alone is a {fresh}, but a third repetition draws."
    return advice
