"""The board's symmetries, for the observations and actions of `steps`."""

from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from konigsberg.adapters.steps import action_names, observation_parts
from konigsberg.game.board import Symmetry
from konigsberg.game.errors import KonigsbergError
from konigsberg.game.rules import DEFAULT_RULES, Rules, as_rules

__all__ = ["Mirror", "mirrors"]


@dataclass(frozen=True, eq=False)
class Mirror:
    """One symmetry, which is its own inverse. Its two orders index any library's arrays."""

    observation_order: NDArray[np.int64]
    action_order: NDArray[np.int64]

    def observations(self, observations: ArrayLike) -> NDArray[Any]:
        return _reordered(observations, self.observation_order)

    def masks(self, masks: ArrayLike) -> NDArray[Any]:
        """Also for anything else with a number for each action, such as a policy."""
        return _reordered(masks, self.action_order)

    def actions(self, actions: ArrayLike) -> NDArray[np.int64]:
        return np.asarray(self.action_order[np.asarray(actions)])


def mirrors(rules: Rules | str = DEFAULT_RULES) -> tuple[Mirror, ...]:
    """In the order of `board.symmetries`, so the first changes nothing."""
    rules = as_rules(rules)
    return tuple(_mirror(rules, symmetry) for symmetry in rules.board.symmetries)


def _mirror(rules: Rules, symmetry: Symmetry) -> Mirror:
    board = rules.board

    def images(names: list[str]) -> list[int]:
        return [names.index(name.translate(symmetry)) for name in names]

    by_size = {
        len(names): images(names) for names in ([*board.islands], sorted(board.arrows), [""])
    }
    order: list[int] = []
    for size in observation_parts(rules).values():
        order += [len(order) + image for image in by_size[size]]
    return Mirror(np.array(order, np.int64), np.array(images([*action_names(board)]), np.int64))


def _reordered(rows: ArrayLike, order: NDArray[np.int64]) -> NDArray[Any]:
    array = np.asarray(rows)
    if array.shape[-1:] != order.shape:
        raise KonigsbergError(f"rows have {len(order)} numbers here, not the shape {array.shape}")
    return array[..., order]
