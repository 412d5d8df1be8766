"""The kept answers on the variants are those of the plan, the players, and a second solver."""

import json
import re
from dataclasses import replace
from math import perm

from benchmarks.check_findings import FINDINGS, read_answers, variant_claims
from konigsberg import Game, Position, Rules
from konigsberg.jobs import JobRunner
from konigsberg.lab.report import Words, write_report
from konigsberg.lab.variants import experiments, plan, tasks
from konigsberg.lab.variants.answers import PRESET, Sample, kept
from konigsberg.lab.variants.ousting import plies_to_oust
from tools.findings import data


def test_every_start_of_the_plan_has_a_row():
    for rules in map(Rules.parse, plan.ALLIES):
        for each, supplies in [(rules, [rules.wood]), *plan.surveys(rules)]:
            tally = kept().tally(str(replace(each, wood=wood)) for wood in supplies)
            assert tally.total() == len(supplies) * perm(len(each.board.islands), 3)
            assert None not in tally
    assert all(map(kept().value, plan.pairs_starts()))


def test_general_cpp_gave_the_same_values():
    answers, tables = read_answers(FINDINGS / "baseline.tsv"), variant_claims(kept())
    assert all(len(table) > 50 for table in tables.values()) and len(tables) == 2
    for table in tables.values():
        assert [(question, answers[question]) for question, _ in table] == table


def test_the_pages_preset_is_the_fairest_and_has_its_value():
    assert PRESET.read_text() == data.preset(kept())
    rules, start, value = json.loads(PRESET.read_text()).values()
    assert tasks.values(rules, [Position.parse(start, rules).pawns], plan.NODES) == [value]


def test_the_seeds_still_give_these_games():
    """If a level has changed, run python -m tools.findings --variants PART."""
    shortest = {}
    for game in sorted(kept().games, key=lambda game: -game.plies):
        shortest[game.rules, plan.TOP in game.levels, "hard" in game.levels] = game
    for game in shortest.values():
        [again] = tasks.play(*game[:3], plan.GAME_PLIES, [game.seed])
        assert Sample(*game[:3], *again) == game


def test_a_pair_needs_exactly_the_moves_that_were_found():
    for rules, victim, plies in kept().ousted:
        if "board" in rules or plies < 3:
            assert plies_to_oust(Position(rules=rules), victim, plies) == plies
    assert plies_to_oust(Position(rules=plan.THREE), 3, 1) is None
    assert Game(Position(rules=plan.THREE), "ADHIJGC GJIH").position.pawns == "CH-"


def test_one_experiment_is_redone_and_the_others_are_kept(monkeypatch):
    small = "2025-01,board=2-3-2,players=3"
    for name, value in {
        "OUSTING_RULES": [small],
        "THREE": small,
        "GAMES": 2,
        "TOP_GAMES": 0,
    }.items():
        monkeypatch.setattr(plan, name, value)
    with JobRunner(tasks.version, workers=1) as runner:
        redone = experiments.redone(runner, kept(), "3")
    assert redone.ousted == [row for row in kept().ousted if row.rules == small]
    assert [game for game in redone.games if game.rules != small] == [
        game for game in kept().games if "players=3" not in game.rules
    ]
    assert (redone.solved, len(redone.games_by_start("3"))) == (kept().solved, 1)


def test_the_report_on_the_designers_game_has_the_chapter(tmp_path):
    study = data.load_study()
    study = replace(study, plan=replace(study.plan, rules=study.plan.rules[:1]))
    html = write_report(study, Words("zh_CN"), tmp_path).read_text(encoding="utf-8")
    assert '<html lang="zh-Hans">' in html and re.search("<text[^>]*>木桥数量</text>", html)
    assert all(
        f'<section id="{name}">' in html for name in ("allies", "three", "pairs", "together")
    )
    assert json.loads((tmp_path / "variants.json").read_text()) == kept().to_json()
