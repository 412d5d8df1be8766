from collections import Counter

import numpy as np
import pytest

from konigsberg import Position
from konigsberg.adapters.steps import StepState
from konigsberg.arena.dataset import DRAWN, NOT_KNOWN, split_of
from konigsberg.arena.stages import BRIDGES
from konigsberg.engine import Engine
from konigsberg.game.symmetry import SYMMETRIES, canonical, mirror
from tests.support import run, run_json

LATE = ("dataset", "--count", 40, "--stage", "late", "--max-plies", 6, "--memory", 16)


@pytest.fixture(scope="module")
def file(tmp_path_factory):
    path = tmp_path_factory.mktemp("dataset") / "late.npz"
    (summary,) = run_json(*LATE, "--seed", 3, "--threads", 2, "-o", path)
    assert summary["train"] + summary["test"] == summary["count"] == 40
    return path


def test_every_row_is_what_the_solver_says(file):
    data, engine = dict(np.load(file, allow_pickle=False)), Engine(1, 16)
    kept = np.split(data["moves"], data["move_offsets"][1:-1])
    for row, position in enumerate(map(Position.parse, data["position"].tolist())):
        solution, plies = engine.solve_moves(position), engine.distance(position).plies
        assert data["value"][row] == solution.value.score
        assert kept[row].tolist() == [m for m, v in solution.moves.items() if v is solution.value]
        expected = DRAWN if plies is None else plies if plies <= 6 else NOT_KNOWN
        assert data["distance"][row] == expected
        observation = StepState.begin(position).observation(position.turn)
        assert np.array_equal(data["observation"][row], observation)
        assert len(position.bridges) in BRIDGES[data["stage"][row]]
    assert set(data["value"]) == {1, 0, -1}
    assert {DRAWN, NOT_KNOWN, 3} <= set(data["distance"])


def test_no_mirror_image_crosses_the_split(file):
    data = np.load(file)
    positions = [Position.parse(text) for text in data["position"].tolist()]
    assert len(set(map(canonical, positions))) == len(positions)
    assert set(data["split"]) == {"train", "test"}
    for p, split in zip(positions, data["split"], strict=True):
        exchanged = Position(p.cylinder, p.cube, p.turn.opponent, p.wood, p.iron)
        assert {split_of(mirror(exchanged, symmetry)) for symmetry in SYMMETRIES} == {split}


def test_the_seed_alone_decides_the_file(file, tmp_path):
    for seed in (3, 4):
        run(*LATE, "--seed", seed, "--threads", 1, "-o", tmp_path / "again.npz")
        assert ((tmp_path / "again.npz").read_bytes() == file.read_bytes()) == (seed == 3)


def test_the_usual_mix_has_every_stage_on_any_small_board(tmp_path):
    run_json("dataset", "--count", 16, "--rules", "2023,board=2-3-2", "-o", tmp_path / "small")
    data = np.load(tmp_path / "small")
    assert Counter(data["stage"]) == {"early": 1, "middle": 3, "late": 12}
    assert data["rules"] == "2023,board=2-3-2"


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (("--rules", "2025-01,board=4-5-4"), "give --stage late"),
        (("--rules", "2025-01,board=3-4-5-4-3"), "13 islands"),
        (("--rules", "2023,board=2-3-2,steps=1", "--stage", "early"), "no new early one"),
        (("-o", "missing/set.npz"), "missing/set.npz"),
    ],
)
def test_what_cannot_be_made_is_refused_and_leaves_no_file(tmp_path, arguments, cause):
    done = run("dataset", "-o", "set.npz", *arguments, cwd=tmp_path)
    assert done.returncode == 1
    assert cause in done.stderr
    assert not list(tmp_path.iterdir())
