"""The four experiments. Each gives its own rows of the answers, so each can be redone alone."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from dataclasses import fields
from functools import cache

from konigsberg import Position, Rules
from konigsberg.game.symmetry import canonical
from konigsberg.jobs import Job, JobRunner
from konigsberg.lab.experiments import seed_for, solve
from konigsberg.lab.variants import plan, tasks
from konigsberg.lab.variants.answers import Answers, Clashing, Ousted, Sample, Solved

_STARTS_A_JOB, _GAMES_A_JOB = 100, 20

Match = tuple[Position, str, int]  # A start, the level of each side, and the number of games.


def allies(runner: JobRunner) -> Answers:
    asked = dict.fromkeys(plan.ALLIES) | plan.FAIR_CANDIDATES
    starts = (Position(pawns=pawns, rules=rules) for rules, pawns in asked.items())
    matches = [match for start in starts for match in _self_play(start)]
    return Answers(_solve(runner, plan.allies_starts()), [], [], _play(runner, matches))


def three(runner: JobRunner) -> Answers:
    asked = [(rules, victim) for rules in plan.OUSTING_RULES for victim in (1, 2, 3)]
    jobs = (Job(tasks.plies_to_oust, *each, plan.OUSTING_PLIES) for each in asked)
    found = zip(asked, runner.stream(jobs, "pairs against one"), strict=True)
    ousted, start = [Ousted(*each, plies) for each, plies in found], Position(rules=plan.THREE)
    return Answers([], ousted, [], _play(runner, _self_play(start, plan.TOP_GAMES)))


def pairs(runner: JobRunner) -> Answers:
    matches = [m for rules in plan.PAIRS for m in _self_play(Position(rules=rules))]
    usual = canonical(Position(rules=plan.PAIRS[0]))
    solved = [Solved(plan.PAIRS[0], usual.pawns, *solve(runner, [usual]))]  # With no limit.
    return Answers(solved + _solve(runner, plan.pairs_starts()), [], [], _play(runner, matches))


def together(runner: JobRunner) -> Answers:
    [counts] = runner.stream([Job(tasks.first_clashes, plan.TOGETHER)], "first picks")
    matches = _self_play(Position(rules=plan.TOGETHER), plan.TOP_GAMES)
    for start in (Position(rules=rules) for rules in (plan.TOGETHER, plan.BY_TURNS)):
        for level in plan.CHALLENGERS:
            seats = f"{plan.TOP} {level}", f"{level} {plan.TOP}"
            matches += [(start, levels, plan.TOP_GAMES // 2) for levels in seats]
    return Answers([], [], [Clashing(plan.TOGETHER, *counts)], _play(runner, matches))


# By the option `players` in its rows' rules.
PARTS: dict[str, Callable[[JobRunner], Answers]] = {
    "2v1": allies,
    "3": three,
    "2v2": pairs,
    "together": together,
}


def redone(runner: JobRunner, answers: Answers, part: str) -> Answers:
    """The answers with one experiment's rows made afresh."""
    fresh, tables = PARTS[part](runner), {}
    for name in (table.name for table in fields(Answers)):
        rows = [row for row in getattr(answers, name) if _part_of(row.rules) != part]
        rows += getattr(fresh, name)
        tables[name] = sorted(rows, key=lambda row: _part_of(row.rules))
    return Answers(**tables)


@cache
def _part_of(rules: str) -> str:
    players = Rules.parse(rules).players
    return players if players in PARTS else "together"


def _solve(runner: JobRunner, starts: Iterable[Position]) -> list[Solved]:
    """Mirror images are solved once, and kept once."""
    by_rules = defaultdict(list)
    for start in dict.fromkeys(map(canonical, starts)):
        by_rules[str(start.rules)].append(start.pawns)
    batches = [
        (rules, pawns[at : at + _STARTS_A_JOB])
        for rules, pawns in by_rules.items()
        for at in range(0, len(pawns), _STARTS_A_JOB)
    ]
    results = runner.stream((Job(tasks.values, *batch, plan.NODES) for batch in batches), "starts")
    return [
        Solved(rules, *pair)
        for (rules, pawns), values in zip(batches, results, strict=True)
        for pair in zip(pawns, values, strict=True)
    ]


def _self_play(start: Position, top_games: int = 0) -> list[Match]:
    counts = dict.fromkeys(plan.LEVELS, plan.GAMES) | {plan.TOP: top_games}
    sides = len(start.rules.lineup.sides)
    return [(start, " ".join([level] * sides), games) for level, games in counts.items()]


def _play(runner: JobRunner, matches: Iterable[Match]) -> list[Sample]:
    jobs, heads = [], []
    for start, levels, count in matches:
        head = str(start.rules), start.pawns, levels
        seeds = [seed_for(plan.SEED, *head, index) for index in range(count)]
        for at in range(0, count, _GAMES_A_JOB):
            heads.append(head)
            jobs.append(Job(tasks.play, *head, plan.GAME_PLIES, seeds[at : at + _GAMES_A_JOB]))
    results = zip(heads, runner.stream(jobs, "games"), strict=True)
    return [Sample(*head, *game) for head, games in results for game in games]
