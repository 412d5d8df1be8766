"""The six questions, each with its findings and its evidence."""

from collections import Counter
from collections.abc import Callable, Iterable
from typing import Any

from konigsberg import Position, Rules
from konigsberg.diagrams import svg
from konigsberg.lab import measures
from konigsberg.lab.cases import SIGNS
from konigsberg.lab.report import findings, plots
from konigsberg.lab.report.document import Figure, Finding, Section, Table
from konigsberg.lab.report.words import NO_VALUE, Words, code, number, percent
from konigsberg.lab.study import Played, Study

_VALUES = tuple(SIGNS)
_ENDING_COLOURS = ("#1478ab", "#b86f00", "#71828f", "#178563", "#b8508a")


class Questions:
    def __init__(self, study: Study, say: Words) -> None:
        self._study, self._plan, self._say = study, study.plan, say
        self._levels = [say.level(level) for level in study.plan.levels]
        self._value_key = {say(f"value.{value}"): plots.VALUE_COLOURS[value] for value in _VALUES}
        self._cell_key = {
            f"{sign} {say(f'value.{value}')}": plots.VALUE_COLOURS[value]
            for value, sign in SIGNS.items()
        }

    def sections(self) -> list[Section]:
        return [
            *(self._building(), self._draws(), self._supply()),
            *(self._starts(), self._endings(), self._depth()),
        ]

    def _section(
        self, name: str, found: Iterable[Finding], figures: list[Figure], tables: list[Table]
    ) -> Section:
        plan = self._plan
        sizes = {"games": plan.games, "lines": plan.lines, "rules": code(plan.subject)}
        sizes |= {
            "match": 2 * plan.games_a_side,
            "limit": plan.game_plies,
            "plies": plan.line_plies,
        }
        method = self._say(f"{name}.method", **sizes)
        return Section(name, self._say(f"{name}.title"), list(found), [method], figures, tables)

    def _header(self, *columns: str) -> list[str]:
        return [self._say(f"column.{column}") for column in columns]

    def _building(self) -> Section:
        study, say = self._study, self._say
        counts = {
            rules: [study.first_move_values(rules).count(value) for value in _VALUES]
            for rules in self._plan.rules
        }
        bars = plots.stacked_bars(
            self._value_key, {rules: {"": row} for rules, row in counts.items()}
        )
        rows = [
            [code(rules), say(f"value.{study.value(rules)}"), self._keeping(rules), *map(str, row)]
            for rules, row in counts.items()
        ]
        header = self._header("rules", "value", "keeping") + list(self._value_key)
        figures = [Figure("first-moves", "exact", say("building.plot"), bars), self._opening()]
        tables = [Table("exact", say("building.table"), header, rows)]
        section = self._section("building", findings.building(study, say), figures, tables)
        return (
            section._replace(title=say("building.dropping"))
            if findings.soundness(study)
            else section
        )

    def _keeping(self, rules: str) -> str:
        lost = self._study.value(rules) == "loss"
        return NO_VALUE if lost else findings.keeping(self._study, rules)

    def _opening(self) -> Figure:
        rules = self._plan.subject
        value, start = self._study.value(rules), Position(rules=rules)
        rows = (row for row in self._study.first_moves if (row.rules, row.value) == (rules, value))
        move = min((row.move for row in rows), key=len)
        caption = self._say(f"building.opening_{value}", move=code(move), rules=code(rules))
        return Figure("opening", "exact", caption, svg(start, move))

    def _by_level(self, rules: str, measure: Callable[..., Any], avoid: bool = True) -> list[Any]:
        return [
            measure(measures.self_play(self._study, rules, [each], avoid))
            for each in self._plan.levels
        ]

    def _draws(self) -> Section:
        say, figures, rows = self._say, [], []
        for name, avoid in (("avoiding", True), ("ignoring", False)):
            rates = {r: self._by_level(r, measures.draws, avoid) for r in self._plan.rules}
            plot = plots.shares_by_level(self._levels, rates)
            figures.append(Figure(f"draws-{name}", "sampled", say(f"draws.plot_{name}"), plot))
            rows.append([say(f"draws.heading_{name}")])
            rows += [[code(rules), *map(percent, row)] for rules, row in rates.items()]
        header = self._header("rules") + self._levels
        tables = [Table("sampled", say("draws.table"), header, rows, folded=True)]
        return self._section("draws", findings.draws(self._study, say), figures, tables)

    def _supply(self) -> Section:
        say, groups, rows = self._say, {}, []
        columns = sorted({row.wood for row in self._study.supplies})
        for rules in self._plan.surveyed:
            values, own = self._study.supply_values(rules), Rules.parse(rules).wood
            groups[rules] = {
                "": [plots.value_cell(values.get(wood), wood == own) for wood in columns]
            }
            woods = ([wood for wood in values if values[wood] == value] for value in _VALUES)
            rows.append([code(rules), *map(say.spans, woods)])
        plot = plots.strips(self._cell_key, list(map(str, columns)), groups, say("supply.axis"))
        figures = [Figure("supply", "exact", say("supply.plot"), plot)]
        header = self._header("rules") + list(self._value_key)
        tables = [Table("exact", say("supply.table"), header, rows)]
        return self._section("supply", findings.supply(self._study, say), figures, tables)

    def _starts(self) -> Section:
        say, figures, rows = self._say, [], []
        for index, rules in enumerate(self._plan.surveyed, start=1):
            board = Rules.parse(rules).board
            values, placement = self._study.start_values(rules), self._study.placement(rules)
            cells = {
                a: [
                    plots.value_cell(values.get(a + b), a + b == board.start) for b in board.islands
                ]
                for a in board.islands
            }
            name, caption = f"starts-{index}", say("starts.plot", rules=code(rules))
            plot = plots.matrix(self._cell_key, cells, say("starts.down"), say("starts.across"))
            figures.append(Figure(name, "exact", caption, plot))
            counts = Counter(values.values())
            picks = NO_VALUE if placement.value == "loss" else " ".join(placement.best_picks)
            verdict = [say(f"value.{placement.value}"), picks]
            rows.append([code(rules), *(str(counts[value]) for value in _VALUES), *verdict])
        figures.insert(1, self._placing())
        header = [*self._header("rules"), *self._value_key, *self._header("placement", "picks")]
        tables = [Table("exact", say("starts.table"), header, rows)]
        return self._section("starts", findings.starts(self._study, say), figures, tables)

    def _placing(self) -> Figure:
        rules = self._plan.subject
        placement = self._study.placement(rules)
        cube = min(placement.best_picks, key=lambda pick: len(placement.replies[pick]))
        cylinder = placement.replies[cube][0]
        parts = {"cube": cube, "cylinder": cylinder, "rules": code(rules)}
        caption = self._say("starts.board", value=self._say(f"outcome.{placement.value}"), **parts)
        board = svg(Position(cube, cylinder, rules=rules))
        return Figure("placement", "exact", caption, board)

    def _rows_by_level(self, measure: Callable[[list[Played]], Any]) -> dict[str, dict[str, Any]]:
        return {
            rules: dict(zip(self._levels, self._by_level(rules, measure), strict=True))
            for rules in self._plan.rules
        }

    def _endings(self) -> Section:
        say, rows = self._say, []
        names = [say(f"reason.{reason}") for reason in measures.ENDINGS]
        counts = self._rows_by_level(
            lambda games: [sum(g.reason == reason for g in games) for reason in measures.ENDINGS]
        )
        bars = plots.stacked_bars(dict(zip(names, _ENDING_COLOURS, strict=True)), counts)
        times = self._rows_by_level(
            lambda games: [measures.length(games), measures.first_iron(games)]
        )
        series = self._header("length", "first_iron")
        lengths = plots.interval_rows(series, times, say("endings.axis"))
        for rules, by_level in self._rows_by_level(_ending_cells).items():
            rows += [[code(rules)], *([level, *cells] for level, cells in by_level.items())]
        header = self._header("level") + names[:2] + self._header("length", "iron", "first_iron")
        figures = [
            Figure("endings", "sampled", say("endings.plot"), bars),
            Figure("lengths", "sampled", say("endings.plot_lengths"), lengths),
        ]
        tables = [Table("sampled", say("endings.table"), header, rows, folded=True)]
        return self._section("endings", findings.endings(self._study, say), figures, tables)

    def _depth(self) -> Section:
        study, say, subject = self._study, self._say, self._plan.subject
        kinds = [say(f"depth.{kind}") for kind in measures.MOVE_KINDS]
        counts = {
            rules: [measures.branching(study, rules, kind) for kind in measures.MOVE_KINDS]
            for rules in self._plan.rules
        }
        of_lines = measures.good_share, measures.good_share_of_safe, measures.only_moves
        narrow = {rules: [measure(study, rules) for measure in of_lines] for rules in counts}
        ladder = {r: [measures.rung(study, r, *pair) for pair in study.plan.rungs] for r in counts}
        narrow_names = self._header("good_share", "good_of_safe", "only_moves")
        drawn = {
            "branching": plots.curves(
                dict(zip(kinds, counts[subject], strict=True)), say("depth.axis")
            ),
            "path": plots.interval_rows(
                narrow_names[:2], {rules: {"": row} for rules, row in narrow.items()}, None
            ),
            "ladder": plots.shares_by_level(self._levels[1:], ladder, mark=0.5),
        }
        figures = [
            Figure(name, "sampled", say(f"depth.plot_{name}", rules=code(subject)), plot)
            for name, plot in drawn.items()
        ]
        by_move = []
        for rules, (legal, *others) in counts.items():
            by_move.append([code(rules)])
            by_move += [
                [str(ply), str(legal[ply].size), *(number(kind[ply]) for kind in (legal, *others))]
                for ply in legal
            ]
        rungs = [findings.rung_name(say, *pair) for pair in study.plan.rungs]
        contents = {
            "branching": (self._header("move", "positions") + kinds, by_move),
            "path": (self._header("rules") + narrow_names, _share_rows(narrow)),
            "ladder": (self._header("rules") + rungs, _share_rows(ladder)),
        }
        tables = [
            Table("sampled", say(f"depth.table_{name}"), header, rows, folded=True)
            for name, (header, rows) in contents.items()
        ]
        return self._section("depth", findings.depth(study, say), figures, tables)


def _share_rows(shares: dict[str, list[Any]]) -> list[list[str]]:
    return [[code(rules), *map(percent, row)] for rules, row in shares.items()]


def _ending_cells(games: list[Played]) -> list[str]:
    return [
        *(percent(measures.ending(games, reason)) for reason in measures.ENDINGS[:2]),
        number(measures.length(games)),
        percent(measures.reach_iron(games)),
        number(measures.first_iron(games)),
    ]
