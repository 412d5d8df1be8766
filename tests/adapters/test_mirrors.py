import numpy as np
import pytest

from konigsberg import KonigsbergError
from konigsberg.adapters.batch import Games
from konigsberg.adapters.mirrors import mirrors
from konigsberg.game.symmetry import mirror


@pytest.mark.parametrize(("rules", "count"), [("2025-06", 4), ("2025-01,board=2-3-4", 2)])
def test_mirrored_actions_give_mirrored_games(rules, count):
    assert len(mirrors(rules)) == count
    for index, image in enumerate(mirrors(rules)):
        games = Games(50, rules, seed=index)
        twins = Games(50, position=mirror(games.start, games.rules.board.symmetries[index]))
        for _ in range(60):
            actions = games.random_actions()
            observations, legal, *rest = games.step(actions)
            expected = image.observations(observations), image.masks(legal), *rest
            assert all(map(np.array_equal, twins.step(image.actions(actions)), expected))


def test_rows_of_another_board_are_refused():
    with pytest.raises(KonigsbergError, match="rows have 150 numbers"):
        mirrors()[1].observations(np.zeros((3, 201)))
