"""A round robin's table, with Elo ratings by the Bradley-Terry model."""

from collections import defaultdict
from collections.abc import Mapping
from math import log10
from statistics import fmean
from typing import NamedTuple

from konigsberg.arena.match.score import Score

_UNANCHORED_MEAN = 1500
_SETTLED = 1e-9


class Standing(NamedTuple):
    name: str
    rating: int
    score: Score


def standings(
    scores: Mapping[tuple[str, str], Score], anchors: Mapping[str, int]
) -> list[Standing]:
    """Best first. Each score is the first name's. The anchors keep their mean rating."""
    results: defaultdict[str, dict[str, Score]] = defaultdict(dict)
    for (one, other), score in scores.items():
        if score.games:
            results[one][other] = score
            results[other][one] = Score(score.losses, score.draws, score.wins)
    if not results:
        return []
    ratings = {name: 400 * log10(strength) for name, strength in _strengths(results).items()}
    known = {name: anchors[name] for name in ratings if name in anchors}
    known = known or dict.fromkeys(ratings, _UNANCHORED_MEAN)
    shift = fmean(rating - ratings[name] for name, rating in known.items())
    table = [
        Standing(name, round(ratings[name] + shift), sum(against.values(), Score()))
        for name, against in results.items()
    ]
    return sorted(table, key=lambda standing: -standing.rating)


def _strengths(results: Mapping[str, Mapping[str, Score]]) -> dict[str, float]:
    """Zermelo's iteration. Each pair gets one more draw, so that a clean sweep stays finite."""
    strengths, change = dict.fromkeys(results, 1.0), 1.0
    while change > _SETTLED:
        change = 0
        for name, against in results.items():
            points = sum(score.wins + (score.draws + 1) / 2 for score in against.values())
            expected = sum(
                (score.games + 1) * strengths[name] / (strengths[name] + strengths[other])
                for other, score in against.items()
            )
            strengths[name] *= points / expected
            change = max(change, abs(points / expected - 1))
    return strengths
