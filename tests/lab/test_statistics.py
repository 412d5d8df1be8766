import random

import pytest

from konigsberg.lab.statistics import difference, mean, pooled_mean, share


def of(hits, size):
    return share([1] * hits + [0] * (size - hits))


def test_wilson_bounds_are_where_the_score_test_turns():
    for hits, size in ((81, 263), (1, 29), (0, 20), (20, 20)):
        estimate = of(hits, size)
        assert (estimate.value, estimate.size) == (hits / size, size)
        assert estimate.low <= estimate.value <= estimate.high > estimate.low
        for bound in estimate.low, estimate.high:
            gap = (bound - hits / size) ** 2
            assert gap == pytest.approx(1.959964**2 * bound * (1 - bound) / size, abs=1e-7)


def test_intervals_cover_the_truth_about_19_times_in_20():
    rng = random.Random(1)

    def sample(rate):
        return share(rng.random() < rate for _ in range(60))

    for truth, estimate in (
        (0.3, lambda: sample(0.3)),
        (0.2, lambda: difference(sample(0.5), sample(0.3))),
        (10, lambda: mean(rng.gauss(10, 3) for _ in range(40))),
    ):
        covered = sum(each.low <= truth <= each.high for each in (estimate() for _ in range(400)))
        assert 0.91 < covered / 400 < 0.98


def test_values_in_one_group_do_not_count_as_independent():
    groups = [[number] * 25 for number in range(10)]
    together, apart = pooled_mean(groups), mean(value for group in groups for value in group)
    assert together.value == apart.value == 4.5
    assert together.high - together.low > 4 * (apart.high - apart.low)


def test_one_value_gives_no_estimate():
    assert mean([]) is mean([3]) is pooled_mean([[1, 2], []]) is None
