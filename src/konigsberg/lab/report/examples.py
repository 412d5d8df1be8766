"""Example games: a typical one for each way that the sampled games ended."""

from collections.abc import Iterator

from konigsberg.diagrams import svg
from konigsberg.engine import Level
from konigsberg.lab.measures import ENDINGS
from konigsberg.lab.report.document import Figure
from konigsberg.lab.report.words import Words, code
from konigsberg.lab.study import Played, Study
from konigsberg.lab.tasks import UNFINISHED
from konigsberg.records import Record, write


def examples(study: Study, rules: str) -> Iterator[Played]:
    """For each ending, the game of middle length among those of the strongest players."""
    for reason in ENDINGS:
        games = [game for game in study.games if (game.rules, game.reason) == (rules, reason)]
        if games and reason != UNFINISHED:
            best = max(map(_strength, games))
            strongest = sorted((g for g in games if _strength(g) == best), key=lambda g: g.plies)
            yield strongest[len(strongest) // 2]


def _strength(game: Played) -> tuple[int, bool]:
    return Level(game.first).rung + Level(game.second).rung, game.avoid_repetition


def as_kgn(study: Study) -> str:
    return write([_record(game) for rules in study.plan.rules for game in examples(study, rules)])


def _record(game: Played) -> Record:
    tags = {"First": game.first, "Second": game.second, "Seed": str(game.seed)}
    tags["AvoidRepetition"] = "yes" if game.avoid_repetition else "no"
    return Record.from_game(game.game(), tags)


def figures(study: Study, say: Words) -> Iterator[Figure]:
    for example in examples(study, study.plan.subject):
        game = example.game()
        caption = say(
            "examples.caption",
            ending=say(f"reason.{example.reason}"),
            result=example.result,
            first=say.level(example.first),
            second=say.level(example.second),
            seed=example.seed,
            moves=code(example.moves),
        )
        # A capture is best seen as a walk, and the other endings as what is left.
        captured = example.reason == "capture"
        board = svg(game.positions[-2], game.moves[-1]) if captured else svg(game.position)
        yield Figure(f"example-{example.reason}", "sampled", caption, board, game)
