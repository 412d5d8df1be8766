"""What the sampled games and lines say."""

from collections.abc import Callable, Iterable, Iterator
from itertools import groupby, product
from typing import Any

from konigsberg.lab.statistics import Estimate, mean, pooled_mean, share
from konigsberg.lab.study import Played, Reviewed, Step, Study

ENDINGS = ("capture", "trapped", "dead", "repetition", "unfinished")
MOVE_KINDS = ("legal", "safe", "good")
_CUBES_SCORE = {"1-0": 1.0, "0-1": 0.0}


def self_play(study: Study, rules: str, levels: Iterable[str], avoid: bool = True) -> list[Played]:
    return [game for level in levels for game in study.between(rules, level, level, avoid)]


def draws(games: list[Played]) -> Estimate:
    """The share with no winner, which counts the games stopped at the limit."""
    return share(game.result not in _CUBES_SCORE for game in games)


def ending(games: list[Played], reason: str) -> Estimate:
    return share(game.reason == reason for game in games)


def length(games: list[Played]) -> Estimate | None:
    return mean(game.plies for game in games)


def reach_iron(games: list[Played]) -> Estimate:
    return share(game.first_iron is not None for game in games)


def first_iron(games: list[Played]) -> Estimate | None:
    return mean(game.first_iron for game in games if game.first_iron is not None)


def errs(games: Iterable[Reviewed]) -> Estimate | None:
    """The share of mistakes among the moves of a player who was not lost already."""
    return pooled_mean([[sign == "?" for sign in game.signs if sign != "-"] for game in games])


def rung(study: Study, rules: str, weaker: str, stronger: str) -> Estimate:
    """The stronger level's score, with equally many games on each side."""
    scores = [_CUBES_SCORE.get(g.result, 0.5) for g in study.between(rules, stronger, weaker)]
    scores += [1 - _CUBES_SCORE.get(g.result, 0.5) for g in study.between(rules, weaker, stronger)]
    return share(scores)


def branching(study: Study, rules: str, kind: str) -> dict[int, Estimate]:
    """The mean number of moves of one kind, at each ply that two or more lines reach."""
    steps = [step for step in study.steps if step.rules == rules]
    means = {
        ply: mean(getattr(step, kind) for step in steps if step.ply == ply)
        for ply in sorted({step.ply for step in steps})
    }
    return {ply: estimate for ply, estimate in means.items() if estimate}


def good_share(study: Study, rules: str) -> Estimate | None:
    """The chance that a random legal move keeps the value."""
    return _where_choice_matters(study, rules, lambda step: step.good / step.legal)


def good_share_of_safe(study: Study, rules: str) -> Estimate | None:
    """The same for a player who never allows a capture."""
    return _where_choice_matters(study, rules, lambda step: step.good / step.safe)


def only_moves(study: Study, rules: str) -> Estimate | None:
    return _where_choice_matters(study, rules, lambda step: step.good == 1)


def _where_choice_matters(
    study: Study, rules: str, measure: Callable[[Step], float]
) -> Estimate | None:
    """A mean over the positions in which the mover has a choice and is not already lost."""
    steps = (step for step in study.steps if step.rules == rules and step.good and step.legal > 1)
    lines = groupby(steps, lambda step: step.seed)
    return pooled_mean([[measure(step) for step in line] for _, line in lines])


def estimates(study: Study) -> list[dict[str, Any]]:
    """The measures above as rows of one table."""
    return [
        {"rules": rules, "measure": measure, "group": group}
        | {name: round(number, 4) for name, number in estimate._asdict().items()}
        for rules in study.plan.rules
        for measure, group, estimate in _estimates(study, rules)
        if estimate
    ]


def _estimates(study: Study, rules: str) -> Iterator[tuple[str, str, Estimate | None]]:
    for level, avoid in product(study.plan.levels, (True, False)):
        games = self_play(study, rules, [level], avoid)
        group = f"{level}, {'avoiding' if avoid else 'ignoring'} repetition"
        for of_games in (draws, length, reach_iron, first_iron):
            yield of_games.__name__, group, of_games(games)
        for reason in ENDINGS:
            yield f"ending_{reason}", group, ending(games, reason)
    for weaker, stronger in study.plan.rungs:
        yield "score", f"{stronger} against {weaker}", rung(study, rules, weaker, stronger)
    for kind in MOVE_KINDS:
        for ply, estimate in branching(study, rules, kind).items():
            yield f"{kind}_moves", f"ply {ply}", estimate
    for of_lines in (good_share, good_share_of_safe, only_moves):
        yield of_lines.__name__, "faultless lines", of_lines(study, rules)
