"""Turns questions into independent jobs, and their results into tables."""

import hashlib
import random
from collections.abc import Iterable, Iterator
from itertools import groupby
from typing import Any

from konigsberg import Position, Rules
from konigsberg.jobs import Job, JobRunner
from konigsberg.lab import splitting, tasks
from konigsberg.lab.cases import all_starts, cases, plainest, representative
from konigsberg.lab.study import FirstMove, Plan, Played, Start, Step, Study, Supply

_GAMES_A_JOB = 25


def solve(runner: JobRunner, positions: Iterable[Position]) -> Iterator[str]:
    """Each position's value, in order. Mirror images and equal rule sets are solved once."""
    for long, group in groupby(positions, splitting.is_long):
        if long:
            yield from (splitting.solve(runner, representative(position)) for position in group)
        else:
            yield from runner.stream(map(_value_job, group))


def conduct(runner: JobRunner, plan: Plan) -> Study:
    """Solve first, since the sampled lines begin with first moves that are known to be good."""
    first_moves, supplies, starts = _solve_exactly(runner, plan)
    steps, games = _follow_lines(runner, plan, first_moves), play_games(runner, plan)
    return Study(plan, tasks.version(), first_moves, supplies, starts, games, steps)


def _value_job(position: Position) -> Job[str]:
    same = representative(position)
    return Job(tasks.value, str(same.rules), str(same))


def _plain(rules: str) -> str:
    return str(plainest(Rules.parse(rules)))


def seed_for(seed: int, *names: object) -> int:
    """Each game has a seed of its own, so that samples are independent and can be extended."""
    return int.from_bytes(hashlib.sha256(repr((seed, *names)).encode()).digest()[:4])


def _solve_exactly(
    runner: JobRunner, plan: Plan
) -> tuple[list[FirstMove], list[Supply], list[Start]]:
    surveyed = {name: Rules.parse(name) for name in plan.surveyed}
    supplies = [(name, p) for name, r in surveyed.items() for p in cases(r, plan.supplies_of(name))]
    starts = [(name, p) for name, r in surveyed.items() for p in cases(r, (), all_starts(r.board))]
    jobs: list[Job[Any]] = [Job(tasks.first_moves, _plain(rules)) for rules in plan.rules]
    jobs += [_value_job(position) for _, position in supplies + starts]
    results = runner.stream(jobs, "exact (part 1 of 3)")
    return (
        [FirstMove(rules, *pair) for rules in plan.rules for pair in next(results).items()],
        [Supply(rules, p.rules.wood, next(results)) for rules, p in supplies],
        [Start(rules, p.pawns, next(results)) for rules, p in starts],
    )


def pairings(plan: Plan) -> Iterator[tuple[str, str, bool, int]]:
    """Cube's level, Cylinder's, the preference and the number of games. The slowest come first."""
    for level in reversed(plan.levels):
        yield level, level, True, plan.games
        yield level, level, False, plan.games
    for weaker, stronger in reversed(plan.rungs):
        yield stronger, weaker, True, plan.games_a_side
        yield weaker, stronger, True, plan.games_a_side


def play_games(runner: JobRunner, plan: Plan) -> list[Played]:
    matches = [(rules, *pairing) for rules in plan.rules for pairing in pairings(plan)]
    return play(runner, plan, matches, "games (part 3 of 3)")


def play(
    runner: JobRunner, plan: Plan, matches: Iterable[tuple[str, str, str, bool, int]], stage: str
) -> list[Played]:
    """A match is a rule set and a pairing. The plan gives the seed and the longest game."""
    jobs, batches = [], []
    for rules, first, second, avoid, count in matches:
        same = _plain(rules)
        seeds = [seed_for(plan.seed, same, first, second, avoid, index) for index in range(count)]
        for at in range(0, count, _GAMES_A_JOB):
            batch = seeds[at : at + _GAMES_A_JOB]
            batches.append((rules, first, second, avoid))
            jobs.append(Job(tasks.play, same, (first, second), avoid, plan.game_plies, batch))
    results = runner.stream(jobs, stage)
    return [Played(*batch, **game) for batch in batches for game in next(results)]


def _follow_lines(runner: JobRunner, plan: Plan, first_moves: list[FirstMove]) -> list[Step]:
    openings = [pair for rules in plan.rules for pair in _openings(plan, rules, first_moves)]
    jobs = (
        Job(tasks.follow_line, _plain(opening.rules), move, plan.line_plies, opening.seed)
        for opening, move in openings
    )
    steps = []
    for (opening, _), line in zip(
        openings, runner.stream(jobs, "lines (part 2 of 3)"), strict=True
    ):
        steps += [opening, *(Step(opening.rules, opening.seed, **step) for step in line)]
    return steps


def _openings(plan: Plan, rules: str, first_moves: list[FirstMove]) -> Iterator[tuple[Step, str]]:
    """For each line, the counts at the start and a random first move that keeps the value."""
    start = Position(rules=rules)
    values = {row.move: row.value for row in first_moves if row.rules == rules}
    value = next(best for best in ("win", "draw", "loss") if best in values.values())
    safe = [move for move in values if not start.play(move).can_capture()]
    good = [move for move in safe if values[move] == value]
    counts = len(values), len(safe), 0 if value == "loss" else len(good)
    for index in range(plan.lines):
        seed = seed_for(plan.seed, _plain(rules), "line", index)
        move = random.Random(f"opening {seed}").choice(good or list(values))
        yield Step(rules, seed, 1, str(start), value, *counts), move
