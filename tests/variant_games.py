"""Random games of teams, three players and simultaneous moves."""

import random

from konigsberg import Game, Position
from konigsberg.arena.stages import random_walk

VARIANTS = (
    "players=2v1",
    "players=2v2",
    "players=2v2,sudden-death=yes",
    "players=3",
    "turns=together",
)
_SETTINGS = (
    "2025-01",
    "2025-01,board=2-3-2",
    "2025-06,wood=5,early-capture=yes",
    "2023,board=4-5-4,steps=3",
    "2025-01,wood=2,through=no",
)


def random_move(rng, position):
    sides = (1, 2) if position.rules.together else (position.turn,)
    return "+".join(random_walk(rng, position.view(side)) for side in sides)


def variant_game(seed):
    """The first 25 seeds pair each variant with each setting. Players may leave or agree."""
    rng, (setting, variant) = random.Random(seed), divmod(seed % 25, 5)
    game = Game(Position(rules=f"{_SETTINGS[setting]},{VARIANTS[variant]}"))
    for _ in range(rng.randrange(30)):
        if game.outcome:
            break
        if (chance := rng.random()) < 0.08:
            rng.choice([game.resign, game.lose_on_time])(rng.choice(game.position.sides_in))
        elif chance < 0.1:
            game.agree_draw()
        else:
            game.play(random_move(rng, game.position))
    return game
