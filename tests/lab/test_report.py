"""One small real study, made by the installed command and read as its users would."""

import base64
import csv
import io
import json
import re
import zipfile
from collections import Counter
from xml.etree import ElementTree

import pytest

from konigsberg import Game, Player, Position, Rules
from konigsberg.lab.report.compose import command
from konigsberg.lab.study import Study
from konigsberg.records import Record, load, write
from tests.jobs.cluster import Cluster
from tests.support import run, run_json

SMALL = (
    *("--rules", "2025-01,wood=1", "--rules", "2025-06,wood=1"),
    *("--wood", "0-2", "--games", "2", "--lines", "2"),
)


def report(folder, *arguments):
    output = folder / "報告 1"
    [answer] = run_json("lab", "report", "-o", output, "--store", folder / "store", *arguments)
    assert answer == {"report": str(output / "report.html")}
    return output


def test_a_report_is_true_whole_and_the_same_on_a_cluster(tmp_path):
    folder = report(tmp_path / "local", *SMALL)
    study = Study.from_json(json.loads((folder / "data.json").read_text()))
    check_values(study)
    check_games(study)
    check_files(study, folder)

    with Cluster(tmp_path, workers=2) as cluster:
        cluster.wait_for_workers()
        own_command = command(study).split()[5:]
        twin = report(tmp_path / "remote", *own_command, "--scheduler", cluster.address)
    assert contents(twin) == contents(folder)


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


def check_values(study):
    assert study.supply_values("2025-01,wood=1") == {0: "loss", 1: "win", 2: "loss"}
    assert study.value("2025-01,wood=1") == study.start_values("2025-01,wood=1")["DG"] == "win"
    assert Counter(row.rules for row in study.first_moves) == dict.fromkeys(study.plan.rules, 802)
    for step in study.steps:
        position = Position.parse(step.position, step.rules)
        safe = [after for _, after in position.successors() if not after.can_capture()]
        assert (step.legal, step.safe) == (position.perft(1), len(safe))
        assert (step.good > 0) == (step.value != "loss")
        assert step.good <= step.safe
        if study.value(step.rules) == "win":
            assert step.value == ("win" if step.ply % 2 else "loss")


def check_games(study):
    assert len({row.seed for row in study.games}) == len(study.games) == 2 * (8 * 2 + 6)
    for row in study.games:
        game = row.game()
        assert (game.result, game.outcome.reason, len(game.moves)) == row[5:8]
        with_iron = [ply for ply, position in enumerate(game.positions) if position.iron]
        assert row.first_iron == min(with_iron, default=None)
        if row.first == "perfect" and study.value(row.rules) == "win":
            assert row.result == "1-0"


def check_files(study, folder):
    html = (folder / "report.html").read_text(encoding="utf-8")
    inside = re.findall(r'download="(.+?)" href="data:.+?base64,(.+?)"', html)
    carried = {name: base64.b64decode(content) for name, content in inside}
    archive = zipfile.ZipFile(io.BytesIO(carried.pop("data.zip")))
    carried |= {name: archive.read(name) for name in archive.namelist()}
    assert carried | {"report.html": html.encode()} == contents(folder)
    pictures = [ElementTree.fromstring(svg) for svg in re.findall("<svg.*?</svg>", html, re.S)]
    replays, frames = html.count('class="replay"'), html.count('class="frame"')
    assert len(pictures) - frames == html.count("<figure>") > 10
    shown = [record for record in load(folder / "examples.kgn") if record.rules.name == "2025-01"]
    assert (replays, frames) == (len(shown), sum(len(record.moves) + 1 for record in shown))
    assert not re.search(r'(src|href)="(?!#|data:)|<script|url\((?!#)', html)
    ids = re.findall(r' id="(.+?)"', html)
    assert len(ids) == len(set(ids))
    assert set(re.findall(r'(?:href="|url\()#([\w-]+)', html)) <= set(ids)
    assert set(re.findall(' for="(.+?)"', html)) <= set(ids)
    assert "Computer levels are not people" in html
    with (folder / "games.csv").open(newline="") as file:
        assert [row["moves"] for row in csv.DictReader(file)] == [g.moves for g in study.games]
    examples = load(folder / "examples.kgn")
    assert {" ".join(record.moves) for record in examples} <= {g.moves for g in study.games}
    assert {str(record.rules) for record in examples} == set(study.plan.rules)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (("--lang", "fr"), "choose from en, zh-Hant, zh-Hans"),
        ([f"--rules=2023,wood={wood}" for wood in range(9)], "from 1 to 8 rule sets"),
        (("--levels", "3,easy"), "two different levels"),
        (("--rules=2023", "--rules=2023,board=3-4-5-4-3"), "up to 13 islands"),
        (("--rules=2023,players=2v1",), "lab solve takes teams, but reports and searches"),
        ((), "a folder is needed"),
    ],
)
def test_bad_input_is_refused_before_any_work(tmp_path, arguments, message):
    (tmp_path / "file").write_text("mine")
    done = run("lab", "report", "-o", tmp_path / "file", "--store", tmp_path / "store", *arguments)
    assert done.returncode == 1
    assert message in done.stderr
    assert contents(tmp_path) == {"file": b"mine"}


def test_a_game_that_cannot_be_solved_is_left_out_and_does_not_choose_the_rules(tmp_path):
    large = Game(Position(rules="2025-01,board=3-4-5-4-3"), "HI")
    (file := tmp_path / "games.kgn").write_text(write(Record.from_game(large)))
    done = run("lab", "report", "-o", tmp_path, "--records", file)
    assert done.returncode == 1 and "none of the games was played" in done.stderr


def test_a_report_on_other_boards_with_peoples_games(tmp_path):
    small, short = "2025-06,board=2-3-2", "2025-01,board=3-2-3,wood=2,steps=2"
    # The third game is of other rules, and a fourth cannot be read.
    games = [
        Game(Position(rules=Rules.parse(small)), ["CADBEGF"]),
        Game(Position(rules=Rules.parse(small)), ["CD"]),
        Game(),
    ]
    games[1].resign(Player.CUBE)
    file = tmp_path / "試玩.kgn"
    file.write_text(write(map(Record.from_game, games)) + "\n1. ZZ *\n", encoding="utf-8")
    options = ["--rules", small, "--rules", short, "--full", "--wood=2,13", "--records", file]
    options += ["--games=2", "--lines=2", "--levels=9,2", "--workers=1", "--store", tmp_path]
    done = run("lab", "report", "-o", tmp_path, *options)
    assert done.returncode == 0 and "game 3 is left out" in done.stderr
    study = Study.from_json(json.loads((tmp_path / "data.json").read_text()))
    assert [list(study.supply_values(rules)) for rules in (small, short)] == [[2], [2, 13]]
    assert [len(study.start_values(rules)) for rules in (small, short)] == [7 * 6, 8 * 7]
    assert [row.players for row in study.reviews] == ["people"] * 2 + ["2"] * 2 + ["9"] * 2
    values = {row.move: row.value for row in study.first_moves if row.rules == small}
    for row in study.reviews:
        assert (row.signs[0] == "?") == (values[row.moves.split()[0]] != study.value(small))
    html = (tmp_path / "report.html").read_text(encoding="utf-8")
    opening = html[html.index("<main>") : html.index('id="findings"')]
    assert opening.index(small) < opening.index(short) and "Unofficial" in opening
    assert "Cube won 0, Cylinder won 1" in html and 'aria-label="1/1 CD?" checked' in html
    assert "level 9" in html and "--levels 2,9" in html and "share of each rule set" in html
