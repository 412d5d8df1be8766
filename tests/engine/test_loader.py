import os
import shutil
import subprocess
import sys

import llvmlite.binding as llvm
import psutil
import pytest
from platformdirs import user_cache_path

from konigsberg.engine.hosts import linking, loader
from konigsberg.engine.kernel.interface import STANDARD
from tests.support import has_ended, run_json, wait_until

LATE = "AC/2/AE,CG,ED,EF,FG,FI,GJ,HE,IH,JI/-"
needs_a_linker = pytest.mark.skipif(
    sys.platform != "linux" or not shutil.which("ld"), reason="needs Linux's linker"
)


@pytest.fixture
def code(engine, tmp_path, monkeypatch):
    """The compiled kernel, and then an empty cache."""
    engine.warm_up()
    code = loader._read(loader.cache_file(STANDARD))
    monkeypatch.setenv("KONIGSBERG_CACHE", str(tmp_path))
    return code


def test_a_damaged_cache_is_replaced_and_then_needs_no_numba(code, tmp_path, monkeypatch):
    loader.cache_file(STANDARD).write_bytes(code[:-100] + bytes(8))
    monkeypatch.setattr(loader, "_compile", lambda shape: code)
    loader.KernelLoader(STANDARD).start().result()
    for package in ("numba", "numpy"):
        (tmp_path / f"{package}.py").write_text("raise ImportError")
    path = os.pathsep.join([str(tmp_path), os.environ.get("PYTHONPATH", "")])
    assert run_json("solve", LATE, env=os.environ | {"PYTHONPATH": path})[0]["value"] == "win"


@pytest.mark.parametrize("elsewhere", ["", "/var/tmp/caches"])
def test_the_cache_is_where_the_system_keeps_such_things(monkeypatch, elsewhere):
    monkeypatch.delenv("KONIGSBERG_CACHE", raising=False)
    monkeypatch.setenv("XDG_CACHE_HOME", elsewhere)
    assert loader.cache_file(STANDARD).parent == user_cache_path("konigsberg", appauthor=False)


def adding(number, library):
    """An object whose entry point adds this number to its argument."""
    text = f"define i64 @{linking.ENTRY}(i64 %0) {{ %sum = add i64 %0, {number} ret i64 %sum }}"
    return linking.target_machine(library).emit_object(llvm.parse_assembly(text))


@needs_a_linker
def test_the_library_is_preferred_and_the_object_serves_where_that_fails(tmp_path):
    package = linking.packed(linking.as_library(adding(1, library=True)), adding(2, library=False))
    (tmp_path / "kernel").write_bytes(package + b"checksum")
    files = tmp_path / "kernel", tmp_path / "gone", None
    assert [linking.load(package, file)(40) for file in files] == [41, 42, 42]


def test_a_kernel_loads_with_no_linker(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))
    package = linking.packed(linking.as_library(adding(1, library=True)), adding(2, library=False))
    (tmp_path / "kernel").write_bytes(package)
    assert linking.load(package, tmp_path / "kernel")(40) == 42


@needs_a_linker
def test_a_warm_start_needs_no_llvm(engine):
    engine.warm_up()
    command = [sys.executable, "-X", "importtime", "-m", "konigsberg", "solve", LATE]
    imports = subprocess.run(command, capture_output=True, text=True, check=True).stderr
    assert "llvmlite" in imports
    assert "llvmlite.binding" not in imports


def compilers(parent):
    return [c for c in parent.children() if "konigsberg.engine.hosts.build" in c.cmdline()]


def test_a_killed_compile_is_tried_again(code, monkeypatch, capsys):
    kernel = loader.KernelLoader(STANDARD)
    attempt = kernel.start()
    wait_until(lambda: compilers(psutil.Process()))
    compilers(psutil.Process())[0].kill()
    with pytest.raises(loader.KernelError, match="interrupted"):
        attempt.result()
    assert "Compiling the engine" in capsys.readouterr().err
    monkeypatch.setattr(loader, "_compile", lambda shape: code)
    assert kernel.start().result() is kernel.run


def test_the_compiler_ends_with_its_parent(code):
    with subprocess.Popen([sys.executable, "-m", "konigsberg", "solve", LATE]) as program:
        wait_until(lambda: compilers(psutil.Process(program.pid)))
        [compiler] = compilers(psutil.Process(program.pid))
        program.kill()
    wait_until(lambda: has_ended(compiler.pid))
    assert not list(loader.cache_file(STANDARD).parent.iterdir())


def test_only_the_kernels_used_last_are_kept(code, tmp_path):
    for age in range(12):
        (tmp_path / f"kernel-{age}.bin").touch()
        os.utime(tmp_path / f"kernel-{age}.bin", (0, 1000 - age))
    (tmp_path / "notes.txt").touch()
    loader._write(loader.cache_file(STANDARD), code)
    kept = {f"kernel-{age}.bin" for age in range(7)} | {loader.cache_file(STANDARD).name}
    assert {path.name for path in tmp_path.iterdir()} == kept | {"notes.txt"}
