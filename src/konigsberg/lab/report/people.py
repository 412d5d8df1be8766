"""People's test games beside the computer's."""

from collections.abc import Iterator

from konigsberg import Game, Position
from konigsberg.diagrams import svg
from konigsberg.lab import measures
from konigsberg.lab.people import COMPUTER_GAMES
from konigsberg.lab.report.document import Figure, Finding, Section, Table
from konigsberg.lab.report.words import NO_VALUE, Words, code, number, percent
from konigsberg.lab.statistics import mean, share
from konigsberg.lab.study import PEOPLE, Played, Reviewed, Study

_RESULTS = {"win": "1-0", "draw": "1/2-1/2", "loss": "0-1"}
_REPLAYS = 4


def section(study: Study, say: Words) -> Section:
    findings, rows = list[Finding](), []
    for rules in dict.fromkeys(row.rules for row in study.reviews):
        reviews = {
            players: [row for row in study.reviews if row[:2] == (rules, players)]
            for players in (PEOPLE, *study.plan.fallible)
        }
        findings += _findings(rules, reviews, say)
        rows.append([code(rules)])
        for players, reviewed in reviews.items():
            games = reviewed if players == PEOPLE else study.between(rules, players, players)
            rows.append([say.level(players), *_results(games), percent(measures.errs(reviewed))])
    header = [say("column.players"), say("column.finished"), *(say(f"value.{v}") for v in _RESULTS)]
    header += [say("column.length"), say("column.mistakes")]
    theirs = [row for row in study.reviews if row.players == PEOPLE]
    columns = [say(f"column.{name}") for name in ("game", "rules", "result", "mistakes")]
    listed = [[str(row.number), code(row.rules), row.result, _mistakes(row)] for row in theirs]
    tables = [
        Table(None, say("people.table"), header, rows),
        Table("exact", say("people.games"), columns, listed, folded=True),
    ]
    figures = [_replay(row, say) for row in [row for row in theirs if "?" in row.signs][:_REPLAYS]]
    method = say("people.method", games=min(COMPUTER_GAMES, study.plan.games))
    return Section("people", say("people.title"), findings, [method], figures, tables)


def _findings(rules: str, reviews: dict[str, list[Reviewed]], say: Words) -> Iterator[Finding]:
    games = reviews[PEOPLE]
    counts = {value: sum(g.result == result for g in games) for value, result in _RESULTS.items()}
    signs = "".join(game.signs for game in games)
    moves = {"mistakes": signs.count("?"), "moves": len(signs) - signs.count("-")}
    yield Finding(
        "exact", say("people.counts", rules=code(rules), games=len(games), **counts, **moves)
    )
    rates = {players: rate for players, rows in reviews.items() if (rate := measures.errs(rows))}
    numbers = tuple((say.level(players), percent(rate)) for players, rate in rates.items())
    if (theirs := rates.pop(PEOPLE, None)) and rates:
        nearest = min(rates, key=lambda level: abs(rates[level].value - theirs.value))
        yield Finding("sampled", say("people.nearest", level=say.level(nearest)), numbers)


def _results(games: list[Reviewed] | list[Played]) -> list[str]:
    ended = [game for game in games if game.result != "*"]
    shares = (
        share(g.result == result for g in ended) if ended else None for result in _RESULTS.values()
    )
    length = mean(len(game.moves.split()) for game in ended)
    return [str(len(ended)), *map(percent, shares), number(length)]


def _mistakes(row: Reviewed) -> str:
    moves = enumerate(zip(row.moves.split(), row.signs, strict=True), start=1)
    return (
        " ".join(code(f"{ply}. {move}?") for ply, (move, sign) in moves if sign == "?") or NO_VALUE
    )


def _replay(row: Reviewed, say: Words) -> Figure:
    game = Game(Position(rules=row.rules), row.moves)
    caption = say("people.caption", number=row.number, rules=code(row.rules), result=row.result)
    return Figure(f"people-{row.number}", "exact", caption, svg(game.position), game, row.signs)
