"""Zero-sum matrix games, by the simplex method.

A library's solver could not give the page the very same mix. This does, since its twin makes the
same floating-point operations in the same order.
"""

from collections.abc import Sequence
from math import floor

WHOLE = 10_000
"""The weights of a mix add up to about this."""

_TINY = 1e-9


def equilibrium(payoffs: Sequence[Sequence[int]]) -> tuple[list[int], list[int]]:
    """The best mix of rows, for whom the payoffs are, and the best mix of columns."""
    import numpy as np  # Only here, so that other searches start without it.

    given = np.array(payoffs)
    (height, width), least = given.shape, given.min()
    table = np.zeros((height + 1, width + 1))
    table[:-1, :-1] = (given - least) / (given.max() - least + 1) + 1
    # The bounds differ a little, since ties could make the method go round in a circle.
    table[:-1, -1], table[-1, :-1] = 1 + np.arange(height) * 1e-7, -1
    # Each row and column is labelled by a pick: the rows' picks first, and then the columns'.
    down, across = list(range(height)), list(range(height, height + width))
    while table[-1, column := table[-1, :-1].argmin()] < -_TINY:
        factors = table[:, column].copy()
        [limits] = (factors > _TINY).nonzero()
        row = limits[(table[limits, -1] / factors[limits]).argmin()]
        table[:, column], table[row, column] = 0, 1
        table[row] /= factors[row]
        factors[row] = 0
        table -= factors[:, None] * table[row]
        down[row], across[column] = across[column], down[row]
    amounts = {pick: table[-1, at] for at, pick in enumerate(across) if pick < height}
    amounts |= {pick: table[at, -1] for at, pick in enumerate(down) if pick >= height}
    total = table[-1, -1]
    weights = [floor(amounts.get(pick, 0) / total * WHOLE + 0.5) for pick in range(height + width)]
    return weights[:height], weights[height:]
