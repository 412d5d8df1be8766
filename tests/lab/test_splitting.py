from konigsberg import Position
from konigsberg.jobs import JobRunner
from konigsberg.lab import splitting, tasks


def test_a_split_solve_gives_the_engine_s_values_and_resumes(engine, tmp_path):
    starts = [Position(rules=f"2025-01,board=2-3-2,wood={wood}") for wood in range(13)]
    expected = [engine.value(start) for start in starts]
    assert set(expected) == {"win", "draw", "loss"}
    for earlier in (False, True):
        seen = []
        with JobRunner(tasks.version, store=tmp_path, workers=1, progress=seen.append) as runner:
            assert [splitting.solve(runner, start) for start in starts] == expected
        assert all(now.resumed == (now.total if earlier else 0) for now in seen[:3])
        assert any("seeking a win in moves 3 to 4" in now.stage for now in seen)


def test_only_the_larger_boards_are_split():
    assert splitting.is_long(Position(rules="2025-01,board=4-5-4"))
    assert not splitting.is_long(Position(rules="2025-01,board=4-3-4"))
