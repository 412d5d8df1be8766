import os

from tests.support import run_json

LATE = "AC/2/AE,CG,ED,EF,FG,FI,GJ,HE,IH,JI/-"


def test_a_damaged_cache_is_compiled_again_and_then_needs_no_numba(engine, tmp_path):
    from konigsberg.engine.kernel import loader

    engine.warm_up()
    good = loader._cache_file()
    damaged = tmp_path / good.name
    damaged.write_bytes(good.read_bytes()[:-100])
    settings = os.environ | {"KONIGSBERG_CACHE": str(tmp_path)}
    assert run_json("solve", LATE, env=settings)[0]["value"] == "win"

    for package in ("numba", "numpy"):
        (tmp_path / f"{package}.py").write_text("raise ImportError")
    assert (
        run_json("solve", LATE, env=settings | {"PYTHONPATH": str(tmp_path)})[0]["value"] == "win"
    )
