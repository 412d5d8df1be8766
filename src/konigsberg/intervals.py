"""The confidence interval that matches and the lab both give for a share of games."""

from math import sqrt
from statistics import NormalDist

CONFIDENCE = 0.95


def wilson_interval(share: float, trials: int) -> tuple[float, float]:
    """Unlike the usual mean and deviation, it keeps a width when every trial ends alike."""
    spread = NormalDist().inv_cdf((1 + CONFIDENCE) / 2) ** 2 / trials
    middle, half = share + spread / 2, sqrt(spread * share * (1 - share) + spread**2 / 4)
    low, high = (middle - half) / (1 + spread), (middle + half) / (1 + spread)
    return max(0.0, min(low, share)), min(1.0, max(high, share))
