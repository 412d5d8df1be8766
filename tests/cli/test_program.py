"""The frame that every command stands in: finding, parsing, help, completion and safe output."""

import os
import random
import subprocess
import sys
from pathlib import Path

import pytest
import typer

from konigsberg import cli
from konigsberg.cli import program, shortcut
from konigsberg.cli.declare import UsageError
from tests.support import COMMAND, run

VALUES = ["1", "2", "0", "007", "1.5", "65", "-3", "1e3", "１", "", "-", "--", "easy", "7", "a.svg"]
ESCAPE = "\x1b]0;title\x07\x9b31m\r"


def leaves(command, path=()):
    for name, inner in getattr(command, "commands", {}).items():
        yield from leaves(inner, (*path, name))
    if not hasattr(command, "commands"):
        yield path, command


COMMANDS = dict(leaves(typer.main.get_command(program.build())))


@pytest.mark.parametrize("path", COMMANDS, ids=" ".join)
def test_the_shortcut_reads_a_line_as_typer_does_or_leaves_it(path, monkeypatch):
    monkeypatch.setenv("KONIGSBERG_STORE", "somewhere")
    rng, taken = random.Random(0), 0
    for _ in range(300):
        words = list(path)
        for each in COMMANDS[path].params:
            if each.required or rng.random() < 0.2:
                flag, value = rng.choice(each.opts + each.secondary_opts), rng.choice(VALUES)
                forms = [[flag], [flag, value], [flag, value] * 2, [f"{flag}={value}"]]
                words += rng.choice(forms) if flag.startswith("-") else [value]
        if quick := shortcut.parse(words):
            slow = program.parse(words)
            assert (quick.func, quick.keywords) == (slow.func, slow.keywords), words
            if (taken := taken + 1) == 12:
                break
    assert taken


def test_solve_starts_without_typer():
    line = "solve DG/1/AD,ED,HD/- --threads=1 --time-limit 0.5 --rules 2023 --no-book --json"
    loaded = run(*line.split(), env=os.environ | {"PYTHONPROFILEIMPORTTIME": "1"}).stderr
    assert "konigsberg.engine" in loaded
    assert not any(f" {name}\n" in loaded for name in ("typer", "rich", "pydantic", "numpy"))


def test_a_new_module_is_a_command(tmp_path, monkeypatch, capsys):
    (tmp_path / "greet.py").write_text("def command(name: str): print('hello', name)")
    monkeypatch.setattr(cli, "__path__", [*cli.__path__, str(tmp_path)])
    monkeypatch.setitem(sys.modules, "konigsberg.cli.greet", None)  # So that it is forgotten.
    del sys.modules["konigsberg.cli.greet"]
    shortcut.parse(["greet", "Euler"])()
    assert capsys.readouterr().out == "hello Euler\n"
    assert "greet" in typer.main.get_command(program.build()).commands
    with pytest.raises(UsageError, match="No such command 'common'"):
        program.parse(["common"])


def test_help_lists_every_command_and_the_module_is_the_same_program():
    listing = subprocess.check_output([sys.executable, "-m", "konigsberg", "--help"], text=True)
    assert listing == run("--help").stdout
    assert all(f" {path[0]} " in listing for path in COMMANDS)


def test_the_shell_completes_flags():
    asked = {"_KONIGSBERG_COMPLETE": "complete_bash", "COMP_WORDS": "konigsberg solve --th"}
    assert run(env=os.environ | asked | {"COMP_CWORD": "2"}).stdout.split() == ["--threads"]


@pytest.mark.parametrize(
    "line",
    [
        "replay missing{}",
        "verify missing{}",
        "moves {}",
        "moves --{}",
        "{}",
        "diagram -o missing/{}.svg",
        "prove DG/1/AD,ED,HD/- --player 2 -o {}",
        "match easy {}",
        "play --save {}",
    ],
)
def test_no_argument_can_command_the_terminal(line, tmp_path):
    done = run(*(word.format(ESCAPE) for word in line.split()), stdin="DA\n", cwd=tmp_path)
    shown = done.stdout + done.stderr
    assert "title" in shown
    assert not set(shown) & set("\x1b\x07\x9b\r"), shown


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs a full device")
@pytest.mark.parametrize(
    "line",
    [
        "moves",
        "replay -",
        "replay - -o full.kgn",
        "diagram -o full.svg",
        "prove DG/1/AD,ED,HD/- --player 2 -o full.txt",
        "match easy easy --opening-plies 0 -o full.kgn",
    ],
)
def test_a_write_error_names_its_file(line, tmp_path):
    name = line.partition("-o ")[2]
    full = tmp_path / (name or "output")
    full.symlink_to("/dev/full")
    with Path(os.devnull if name else full).open("w") as output:
        options = {"input": "DE GF", "stdout": output, "stderr": subprocess.PIPE, "text": True}
        done = subprocess.run([COMMAND, *line.split()], cwd=tmp_path, **options)
    expected = f"error: {name or 'standard output'}: No space left on device\n"
    assert (done.returncode, done.stderr) == (1, expected)
