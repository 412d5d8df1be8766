"""Estimates from samples, each with its 95% confidence interval."""

import math
from collections.abc import Iterable, Sequence
from typing import NamedTuple

import numpy as np

from konigsberg.intervals import CONFIDENCE, wilson_interval

_TAIL = (1 - CONFIDENCE) / 2
_RESAMPLES = 1000


class Estimate(NamedTuple):
    value: float
    low: float
    high: float
    size: int


def share(outcomes: Iterable[float]) -> Estimate:
    """Wilson's interval. With halves for draws it is wider than it need be, never narrower."""
    scores = list(outcomes)
    size, rate = len(scores), sum(scores) / len(scores)
    return Estimate(rate, *wilson_interval(rate, size), size)


def difference(one: Estimate, other: Estimate) -> Estimate:
    """One estimate less another that is independent of it, by Newcombe's method."""
    gap = one.value - other.value
    below = math.hypot(one.value - one.low, other.high - other.value)
    above = math.hypot(one.high - one.value, other.value - other.low)
    return Estimate(gap, gap - below, gap + above, one.size + other.size)


def rating_span(scores: Iterable[Estimate]) -> Estimate:
    """The Elo points that a chain of independent scores adds up to. Intervals join as above."""
    total, below, above, games = 0.0, 0.0, 0.0, 0
    for score in scores:
        # One more drawn game keeps a clean sweep finite.
        rate = (score.value * score.size + 0.5) / (score.size + 1)
        gap, low, high = map(_elo, (rate, *wilson_interval(rate, score.size)))
        total, games = total + gap, games + score.size
        below, above = math.hypot(below, gap - low), math.hypot(above, high - gap)
    return Estimate(total, total - below, total + above, games)


def _elo(score: float) -> float:
    return 400 * math.log10(score / (1 - score))


def mean(values: Iterable[float]) -> Estimate | None:
    return pooled_mean([[value] for value in values])


def pooled_mean(groups: Sequence[Sequence[float]]) -> Estimate | None:
    """The mean of all the values, or None where fewer than two groups have any.

    The interval is a percentile bootstrap over whole groups, as values in one may be alike.
    """
    sums = np.array([sum(group) for group in groups if group], dtype=float)
    sizes = np.array([len(group) for group in groups if group])
    if len(sums) < 2:
        return None
    # NumPy promises that this generator's stream never changes.
    picks = np.random.RandomState(0).randint(len(sums), size=(_RESAMPLES, len(sums)))
    low, high = np.quantile(sums[picks].sum(1) / sizes[picks].sum(1), [_TAIL, 1 - _TAIL])
    value = float(sums.sum() / sizes.sum())
    return Estimate(value, min(value, float(low)), max(value, float(high)), int(sizes.sum()))
