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
    height, width = len(payoffs), len(payoffs[0])
    least = min(map(min, payoffs))
    span = max(map(max, payoffs)) - least + 1
    # The bounds differ a little, since ties could make the method go round in a circle.
    table = [
        [*((payoff - least) / span + 1 for payoff in row), 1 + index * 1e-7]
        for index, row in enumerate(payoffs)
    ]
    table.append([-1.0] * width + [0.0])
    # Each row and column is labelled by a pick: the rows' picks first, and then the columns'.
    down, across = list(range(height)), list(range(height, height + width))
    while (lowest := min(table[-1][:width])) < -_TINY:
        column = table[-1].index(lowest)
        limits = (row for row in range(height) if table[row][column] > _TINY)
        row = min(limits, key=lambda row: table[row][-1] / table[row][column])
        _pivot(table, row, column)
        down[row], across[column] = across[column], down[row]
    amounts = {pick: table[-1][at] for at, pick in enumerate(across) if pick < height}
    amounts |= {pick: table[at][-1] for at, pick in enumerate(down) if pick >= height}
    total = table[-1][-1]
    weights = [floor(amounts.get(pick, 0) / total * WHOLE + 0.5) for pick in range(height + width)]
    return weights[:height], weights[height:]


def _pivot(table: list[list[float]], row: int, column: int) -> None:
    pivot = table[row][column]
    table[row][column] = 1.0
    table[row] = scaled = [entry / pivot for entry in table[row]]
    for index, line in enumerate(table):
        if index != row:
            factor, line[column] = line[column], 0.0
            table[index] = [entry - factor * part for entry, part in zip(line, scaled, strict=True)]
