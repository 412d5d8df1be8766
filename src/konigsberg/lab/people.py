"""People's own test games, reviewed beside some of the computer's."""

from collections.abc import Mapping
from dataclasses import replace

from konigsberg import Game, Position, Rules
from konigsberg.jobs import Job, JobRunner
from konigsberg.lab import tasks
from konigsberg.lab.cases import plainest
from konigsberg.lab.study import PEOPLE, Plan, Reviewed, Study

COMPUTER_GAMES = 12  # Of each level. A review solves every position of a game.


def studied_rules(plan: Plan, game: Game) -> str | None:
    """The plan's name for the game's rules, or None if it was played otherwise or not at all."""
    if not game.moves or game.start != Position(rules=game.rules):
        return None
    same = (rules for rules in plan.rules if plainest(Rules.parse(rules)) == plainest(game.rules))
    return next(same, None)


def with_reviews(runner: JobRunner, study: Study, games: Mapping[int, Game]) -> Study:
    """`games` are by their numbers in the file."""
    rows = [
        Reviewed(rules, PEOPLE, number, game.result, " ".join(game.moves), "")
        for number, game in games.items()
        if (rules := studied_rules(study.plan, game))
    ]
    rows += [
        Reviewed(rules, level, game.seed, game.result, game.moves, "")
        for rules in dict.fromkeys(row.rules for row in rows)
        for level in study.plan.fallible
        for game in study.between(rules, level, level)[:COMPUTER_GAMES]
    ]
    signs = runner.stream((Job(tasks.mistakes, row.rules, row.moves) for row in rows), "reviews")
    return replace(study, reviews=[row._replace(signs=next(signs)) for row in rows])
