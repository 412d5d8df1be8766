"""The chapter on teams, three players and simultaneous moves, from the kept answers."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace

from konigsberg import Position, Rules
from konigsberg.diagrams import svg
from konigsberg.lab.cases import SIGNS, all_supplies
from konigsberg.lab.report import plots
from konigsberg.lab.report.document import Chapter, Figure, Finding, Section, Table
from konigsberg.lab.report.words import NO_VALUE, Words, code, number, percent
from konigsberg.lab.statistics import Estimate, difference, mean, pooled_mean, share
from konigsberg.lab.study import Study
from konigsberg.lab.variants import plan
from konigsberg.lab.variants.answers import Answers, Sample
from konigsberg.lab.variants.fairness import fairest

_VALUES = (*SIGNS, None)
_SIDES = (1, 2, 3)


def belongs_in(study: Study) -> bool:
    """The variants are built on the designer's game."""
    return study.plan.subject == plan.BY_TURNS


def chapter(answers: Answers, say: Words) -> Chapter:
    sizes = {"games": plan.GAMES, "top_games": plan.TOP_GAMES, "limit": plan.GAME_PLIES}
    method = say("variants.method", nodes=f"{plan.NODES:,}", **sizes)
    tell = _Telling(answers, say)
    sections = [tell.allies(), tell.three(), tell.pairs(), tell.together()]
    return Chapter("variants", say("variants.title"), [say("variants.why"), method], sections)


class _Telling:
    def __init__(self, answers: Answers, say: Words) -> None:
        self._answers, self._say = answers, say

    def allies(self) -> Section:
        answers, say = self._answers, self._say
        usual = [self._value(Rules.parse(rules)) for rules in plan.ALLIES]
        plain, sudden = (say(f"allies.{value}") for value in usual)
        starts = [(code(r), self._counted("allies", answers.tally([r]))) for r in plan.ALLIES]
        best, by_start = fairest(answers), answers.games_by_start("2v1")
        drawn = answers.value(best) == "draw"
        parts = {"rules": code(str(best.rules)), "pawns": code(best.pawns)}
        scores = [(self._named(start), percent(_score(g, 1))) for start, g in by_start.items()]
        found = [
            Finding("exact", say("allies.usual", plain=plain, sudden=sudden)),
            Finding("exact", say("allies.starts"), tuple(starts)),
            Finding("exact", say("allies.supplies"), self._supplies("allies", plan.ALLIES)),
            Finding("exact", say("allies.fair" if drawn else "allies.unfair", **parts)),
            Finding("sampled", say("allies.scores", **parts), tuple(scores)),
        ]
        figures = [
            self._supply_plot(),
            Figure("fairest", "sampled", say("allies.board", **parts), svg(best)),
        ]
        tables = [
            self._surveys(),
            self._others(),
            self._scores("allies", "2v1"),
        ]
        return self._section("allies", found, figures, tables)

    def three(self) -> Section:
        answers, say = self._answers, self._say
        plies = defaultdict[str, list[int | None]](list)
        for row in answers.ousted:
            plies[row.rules].append(row.plies)
        names = [say(f"three.pawn_{side}") for side in _SIDES]
        by_level = self._self_play(plan.THREE)
        games = [game for each in by_level.values() for game in each]
        left = [game for game in games if game.out_at]
        duels = [game.duel for game in left if game.duel]
        rest = {
            "before": number(mean(game.out_at for game in left if game.out_at)),
            "after": number(mean(game.plies - game.out_at for game in left if game.out_at)),
            "bridges": number(mean(game.bridges or 0 for game in left)),
            **{value: percent(share(duel == value for duel in duels)) for value in SIGNS},
        }
        seats = {level: [_score(each, s) for s in _SIDES] for level, each in by_level.items()}
        weak = [
            names[s - 1] for s in _SIDES if all(row[s - 1].high < 1 / 3 for row in seats.values())
        ]
        within = (say("three.within", plies=n) if n else NO_VALUE for n in plies[plan.THREE])
        found = [
            Finding(
                "exact",
                say("three.forced" if all(plies[plan.THREE]) else "three.not_shown"),
                tuple(zip(names, within, strict=True)),
            ),
            Finding("sampled", say("three.rest", **rest)),
            Finding(
                "sampled",
                say("three.edge", pawns=say.listed(weak)) if weak else say("three.no_edge"),
                tuple((n, percent(_score(games, s))) for s, n in zip(_SIDES, names, strict=True)),
            ),
        ]
        series = {name: [row[at] for row in seats.values()] for at, name in enumerate(names)}
        plot = plots.shares_by_level(list(seats), series, mark=1 / 3)
        out_first = [
            [level, *(percent(share(g.first_out == side for g in each)) for side in _SIDES)]
            for level, each in by_level.items()
        ]
        needed = [[code(rules), *(str(n or NO_VALUE) for n in row)] for rules, row in plies.items()]
        scores = [[level, *map(percent, row)] for level, row in seats.items()]
        levels = [say("column.level"), *names]
        tables = [
            Table("exact", say("three.table"), [say("column.rules"), *names], needed),
            Table("sampled", say("three.plot"), levels, scores, folded=True),
            Table("sampled", say("three.table_first"), levels, out_first, folded=True),
        ]
        figures = [Figure("seats", "sampled", say("three.plot"), plot)]
        return self._section("three", found, figures, tables)

    def pairs(self) -> Section:
        say, sudden = self._say, plan.PAIRS[1]
        small = [str(r) for each in plan.PAIRS for r in plan.on_small_boards(Rules.parse(each))]
        by_start = self._answers.games_by_start("2v2")
        scores = [(self._named(start), percent(_score(g, 1))) for start, g in by_start.items()]
        usual, value = self._value(Rules.parse(plan.PAIRS[0])), self._value(Rules.parse(sudden))
        verdict = "balanced" if usual == "draw" else "unbalanced"
        found = [
            Finding("exact", say(f"pairs.{verdict}", value=self._outcome("pairs", usual))),
            Finding(
                "exact",
                say("pairs.sudden", value=self._outcome("pairs", value)),
                self._supplies("pairs", [sudden]),
            ),
            Finding("exact", say("pairs.small"), self._supplies("pairs", small)),
            Finding("sampled", say("pairs.scores"), tuple(scores)),
        ]
        return self._section("pairs", found, [], [self._scores("pairs", "2v2")])

    def together(self) -> Section:
        answers, say = self._answers, self._say
        [(_, pairs, clashes)], by_level = answers.clashing, self._self_play(plan.TOGETHER)
        first = {
            "pairs": f"{pairs:,}",
            "clashes": f"{clashes:,}",
            "share": f"{clashes / pairs:.0%}",
        }
        rates = tuple((level, percent(_clash_rate(games))) for level, games in by_level.items())
        kinds = {say("together.at_once"): plan.TOGETHER, say("together.by_turns"): plan.BY_TURNS}
        tops = {
            kind: [self._tops_results(rules, level) for level in plan.CHALLENGERS]
            for kind, rules in kinds.items()
        }
        scores = {kind: list(map(share, each)) for kind, each in tops.items()}
        pooled = {kind: [s for results in each for s in results] for kind, each in tops.items()}
        gap = difference(*map(share, pooled.values()))
        verdict = "less" if gap.high < 0 else "more" if gap.low > 0 else "alike"
        skill = tuple(
            (kind, f"{percent(share(each))} / {percent(share(s == 0 for s in each))}")
            for kind, each in pooled.items()
        )
        found = [
            Finding("exact", say("together.first", **first)),
            Finding("sampled", say("together.clashes"), rates),
            Finding(
                "sampled", say.sentences_of(say(f"together.{verdict}"), say("together.top")), skill
            ),
        ]
        challengers = list(map(say.level, plan.CHALLENGERS))
        plot = plots.shares_by_level(challengers, scores, mark=0.5)
        rows = [[kind, *map(percent, row)] for kind, row in scores.items()]
        measures: Sequence[Callable[[list[Sample]], str]] = (
            lambda games: number(mean(game.plies for game in games)),
            lambda games: percent(_clash_rate(games)),
            lambda games: percent(share(game.drawn for game in games)),
        )
        own = [[level, *(each(games) for each in measures)] for level, games in by_level.items()]
        header = [say("column.level"), *say("together.header").split("|")]
        tables = [
            Table("sampled", say("together.table"), header, own),
            Table("sampled", say("together.plot"), [say("column.rules"), *challengers], rows, True),
        ]
        figures = [Figure("skill", "sampled", say("together.plot"), plot)]
        return self._section("together", found, figures, tables)

    def _section(
        self, name: str, found: list[Finding], figures: list[Figure], tables: list[Table]
    ) -> Section:
        say = self._say
        return Section(name, say(f"{name}.title"), found, [say(f"{name}.method")], figures, tables)

    def _value(self, rules: Rules) -> str | None:
        return self._answers.value(Position(rules=rules))

    def _named(self, start: Position) -> str:
        usual = start.pawns == start.rules.start
        return code(str(start.rules)) + ("" if usual else f" {code(start.pawns)}")

    def _outcome(self, topic: str, value: str | None) -> str:
        return self._say(f"{topic}.{value}" if value else "variants.unknown")

    def _counted(self, topic: str, tally: Counter[str | None]) -> str:
        told = (
            self._say(
                "variants.count", value=self._outcome(topic, value), count=f"{tally[value]:,}"
            )
            for value in _VALUES
            if tally[value]
        )
        return self._say.clauses(told)

    def _by_supply(self, rules: str) -> list[str | None]:
        parsed = Rules.parse(rules)
        return [self._value(replace(parsed, wood=n)) for n in all_supplies(parsed.board)]

    def _supplies(self, topic: str, rule_sets: Iterable[str]) -> tuple[tuple[str, str], ...]:
        def told(values: list[str | None]) -> Iterable[str]:
            for value in (value for value in _VALUES if value in values):
                woods = self._say.spans(n for n, each in enumerate(values) if each == value)
                yield self._say("variants.wood", value=self._outcome(topic, value), wood=woods)

        return tuple((code(r), self._say.clauses(told(self._by_supply(r)))) for r in rule_sets)

    def _supply_plot(self) -> Figure:
        say, usual = self._say, Rules()
        key = {f"{SIGNS[v]} {say(f'allies.key_{v}')}": plots.VALUE_COLOURS[v] for v in SIGNS}
        cells = {
            rules: {
                "": [
                    plots.value_cell(v, n == usual.wood)
                    for n, v in enumerate(self._by_supply(rules))
                ]
            }
            for rules in plan.ALLIES
        }
        columns = list(map(str, all_supplies(usual.board)))
        plot = plots.strips(key, columns, cells, say("supply.axis"))
        return Figure("allies-supply", "exact", say("variants.supply_plot"), plot)

    def _surveys(self) -> Table:
        say, rows = self._say, []
        for rules, woods in (
            pair for each in plan.ALLIES for pair in plan.surveys(Rules.parse(each))
        ):
            tally = self._answers.tally(str(replace(rules, wood=wood)) for wood in woods)
            rows.append([code(str(rules)), say.spans(woods), *(f"{tally[v]:,}" for v in SIGNS)])
        header = [say("column.rules"), say("column.wood"), *(say(f"allies.key_{v}") for v in SIGNS)]
        return Table("exact", say("allies.table_small"), header, rows)

    def _others(self) -> Table:
        say = self._say
        columns = [plan.with_other_rules(Rules.parse(rules)) for rules in plan.ALLIES]
        rows = [
            [code(name), *(self._outcome("allies", self._value(rules)) for rules in pair)]
            for name, *pair in zip(plan.OTHER_RULES, *columns, strict=True)
        ]
        header = [say("column.rules"), code("players=2v1"), code("sudden-death=yes")]
        return Table("exact", say("allies.table_others"), header, rows)

    def _scores(self, topic: str, players: str) -> Table:
        say, rows = self._say, []
        for start, games in self._answers.games_by_start(players).items():
            by_level = ([g for g in games if g.levels.split()[0] == each] for each in plan.LEVELS)
            scores = (percent(_score(each, 1)) for each in by_level)
            draws = percent(share(game.drawn for game in games))
            value = self._outcome(topic, self._answers.value(start))
            rows.append([self._named(start), value, *scores, draws])
        header = [say("column.rules"), say("column.value"), *map(say.level, plan.LEVELS)]
        return Table("sampled", say(f"{topic}.table"), [*header, say("column.draws")], rows)

    def _self_play(self, rules: str) -> dict[str, list[Sample]]:
        """By the level's name."""
        sides = len(Rules.parse(rules).lineup.sides)
        return {
            self._say.level(level): self._answers.between(rules, *[level] * sides)
            for level in (*plan.LEVELS, plan.TOP)
        }

    def _tops_results(self, rules: str, level: str) -> list[float]:
        first, second = (plan.TOP, level), (level, plan.TOP)
        seats = enumerate((first, second), start=1)
        return [g.score(side) for side, pair in seats for g in self._answers.between(rules, *pair)]


def _score(games: Iterable[Sample], side: int) -> Estimate:
    return share(game.score(side) for game in games)


def _clash_rate(games: Iterable[Sample]) -> Estimate | None:
    return pooled_mean([[1] * g.clashes + [0] * (g.plies - g.clashes) for g in games])
