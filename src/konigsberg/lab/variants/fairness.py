"""Which `2v1` is the fairest?"""

from statistics import fmean

from konigsberg import Position
from konigsberg.lab.variants.answers import Answers


def fairest(answers: Answers) -> Position:
    """A draw with best play if there is one, and of those, the most even at its worst level."""
    played = answers.games_by_start("2v1")

    def unfairness(start: Position) -> tuple[bool, float]:
        games = played[start]
        levels = {game.levels for game in games}
        scores = (fmean(game.score(1) for game in games if game.levels == each) for each in levels)
        return answers.value(start) != "draw", max(abs(score - 0.5) for score in scores)

    return min(played, key=unfairness)
