"""Kinds of plot, as SVG that is narrow enough for a phone.

Text stays text, so the browser's fonts draw it. Matplotlib may know no Chinese font and so cannot
measure it: that is why the margins are fixed and each label is one line.
"""

import io
import re
import warnings
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any

from matplotlib import style
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.patches import Patch
from matplotlib.ticker import MaxNLocator, NullLocator, PercentFormatter

from konigsberg.lab.cases import SIGNS
from konigsberg.lab.statistics import Estimate

# The page's style sheet replaces these three in a dark theme.
INK, GRID, PAPER = "#22303c", "#dde3e8", "#fffffe"
VALUE_COLOURS = {"win": "#d9432b", "draw": "#71828f", "loss": "#7561e3"}
SERIES_COLOURS = (
    *("#1b8ac2", "#d98a00", "#1fa37a", "#d1609f"),
    *("#8493a0", "#a9713b", "#7561e3", "#d9432b"),
)
_MARKERS = "osD^vPX*"
_WIDTH, _EDGE, _LEGEND_ROW = 4.4, 0.08, 0.22  # Inches.
_FONTS = "system-ui, 'Segoe UI', Roboto, 'PingFang TC', 'Microsoft JhengHei', sans-serif"
_STYLE: dict[Any, Any] = {
    "svg.fonttype": "none",
    "svg.hashsalt": "konigsberg",  # The same ids from run to run.
    "font.family": "DejaVu Sans",
    "font.size": 10.5,
    "figure.facecolor": PAPER,
    "axes.facecolor": "none",
    "axes.edgecolor": GRID,
    "axes.axisbelow": True,
    "grid.color": GRID,
    "legend.frameon": False,
    "legend.handlelength": 1.0,
    "legend.handletextpad": 0.4,
    "legend.labelspacing": 0.4,
    **dict.fromkeys(("text.color", "axes.labelcolor", "xtick.color", "ytick.color"), INK),
    **dict.fromkeys(("axes.spines.top", "axes.spines.right", "axes.spines.left"), False),
    **dict.fromkeys(("xtick.major.size", "ytick.major.size"), 0),
}

Key = Mapping[str, str]  # A legend: each label with its colour.
Groups = Mapping[str, Mapping[str, Any]]  # Headings, each with its labelled rows.


class _Canvas:
    def __init__(self, height: float, left: float, bottom: float, legend_rows: int) -> None:
        total = bottom + height + legend_rows * _LEGEND_ROW + 3 * _EDGE
        self._figure = Figure((_WIDTH, total))
        box = left / _WIDTH, bottom / total, 1 - (left + 3 * _EDGE) / _WIDTH, height / total
        self.axes = self._figure.add_axes(box)

    def legend(self, key: Key | None = None, columns: int = 1) -> None:
        handles: Sequence[Any] = self.axes.get_legend_handles_labels()[0]
        if key:
            handles = [Patch(color=colour, label=label) for label, colour in key.items()]
        box = 0, 0, 0.92, 1
        self._figure.legend(
            handles=handles, loc="upper left", bbox_to_anchor=box, ncols=columns, mode="expand"
        )

    def svg(self) -> str:
        text = io.StringIO()
        nothing = dict.fromkeys(("Creator", "Date", "Format", "Type"))
        self._figure.savefig(text, format="svg", metadata=nothing)
        svg = text.getvalue().partition("<svg")[2].replace("'DejaVu Sans'", _FONTS)
        svg = re.sub(r"<defs>\s*<style.*?</defs>", "", svg, count=1, flags=re.S)
        return "<svg" + re.sub(r"\s+", " ", re.sub(r'<g id="[^"]*"', "<g", svg)).rstrip()


@contextmanager
def _canvas(height: float, left: float, bottom: float, legend_rows: int = 1) -> Iterator[_Canvas]:
    with style.context(["default", _STYLE]), warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Glyph .* missing|Matplotlib currently does not support")
        yield _Canvas(height, left, bottom, legend_rows)


def _row_count(groups: Groups) -> int:
    return sum(len(rows) + 1 for rows in groups.values())


def _lay_out_rows(axes: Axes, groups: Groups) -> list[tuple[int, Any]]:
    """Write the headings and labels down the side, and give each row's height and data."""
    placed, labels, y = [], [], 0
    for heading, rows in groups.items():
        place: dict[str, Any] = {"xycoords": ("figure fraction", "data"), "annotation_clip": False}
        axes.annotate(heading, (0.03, y + 0.12), va="center", weight="bold", size=10, **place)
        for label, row in rows.items():
            y += 1
            placed.append((y, row))
            labels.append(label)
        y += 1
    axes.set_yticks([height for height, _ in placed], labels)
    axes.set_ylim(y - 0.4, -0.5)
    return placed


def _inscribe(axes: Axes, x: float, y: float, text: str) -> None:
    axes.text(x, y, text, color="white", ha="center", va="center_baseline", size=9.5)


def stacked_bars(key: Key, groups: Groups) -> str:
    """Each row is a count for each entry of the key."""
    columns, labelled = 3, any(any(rows) for rows in groups.values())
    height, left = _row_count(groups) * (0.2 if labelled else 0.27), 0.8 if labelled else 0.14
    with _canvas(height, left, 0.3, -(-len(key) // columns)) as canvas:
        axes = canvas.axes
        for y, counts in _lay_out_rows(axes, groups):
            start = 0.0
            for count, colour in zip(counts, key.values(), strict=True):
                if width := count / sum(counts):
                    axes.barh(y, width, 0.86, start, color=colour)
                    if width > 0.026 * len(str(count)):
                        _inscribe(axes, start + width / 2, y, str(count))
                    start += width
        axes.set_xlim(0, 1)
        axes.xaxis.set_major_formatter(PercentFormatter(1))
        canvas.legend(key, columns)
        return canvas.svg()


def interval_rows(series: Sequence[str], groups: Groups, unit: str | None) -> str:
    """Each row is an estimate, or None, for each series. With no unit they are shares."""
    labelled = any(any(rows) for rows in groups.values())
    height, left = _row_count(groups) * (0.2 if labelled else 0.27), 0.8 if labelled else 0.2
    with _canvas(height, left, 0.5 if unit else 0.3, len(series)) as canvas:
        axes = canvas.axes
        rows = _lay_out_rows(axes, groups)
        for index, label in enumerate(series):
            shift = (index - (len(series) - 1) / 2) * 0.36
            points = [(y + shift, row[index]) for y, row in rows if row[index]]
            for y, each in points:
                axes.plot(each[1:3], [y, y], color=SERIES_COLOURS[index], lw=1.4, clip_on=False)
            values, heights = [each.value for _, each in points], [y for y, _ in points]
            axes.plot(values, heights, label=label, linestyle="none", **_look(index))
        if unit:
            axes.set_xlim(left=0)
            axes.set_xlabel(unit)
        else:
            axes.set_xlim(0, 1)
            axes.xaxis.set_major_formatter(PercentFormatter(1))
        axes.grid(axis="x")
        canvas.legend()
        return canvas.svg()


def _look(index: int) -> dict[str, Any]:
    shape = {"marker": _MARKERS[index], "markersize": 5, "clip_on": False, "zorder": 3}
    return shape | {"color": SERIES_COLOURS[index]}


def shares_by_level(
    levels: Sequence[str],
    series: Mapping[str, Sequence[Estimate]],
    mark: float | None = None,
) -> str:
    with _canvas(2.2, 0.6, 0.35, len(series)) as canvas:
        axes = canvas.axes
        for index, (label, estimates) in enumerate(series.items()):
            shift = (index - (len(series) - 1) / 2) * min(0.14, 0.8 / len(series))
            places = [place + shift for place in range(len(levels))]
            values, lows, highs, _ = zip(*estimates, strict=True)
            axes.vlines(places, lows, highs, color=SERIES_COLOURS[index], linewidth=1.4)
            axes.plot(places, values, label=label, linestyle="none", **_look(index))
        if mark:
            axes.axhline(mark, color=INK, linewidth=0.8, linestyle=(0, (4, 3)))
        axes.set_xticks(range(len(levels)), levels)
        axes.tick_params("x", pad=7)
        axes.set(xlim=(-0.5, len(levels) - 0.5), ylim=(0, 1))
        axes.yaxis.set_major_formatter(PercentFormatter(1))
        axes.grid(axis="y")
        canvas.legend()
        return canvas.svg()


def curves(series: Mapping[str, Mapping[int, Estimate]], unit: str) -> str:
    """Counts with their intervals, on a scale that is logarithmic above 1."""
    with _canvas(2.4, 0.6, 0.55, len(series)) as canvas:
        axes = canvas.axes
        for index, (label, points) in enumerate(series.items()):
            values, lows, highs, _ = zip(*points.values(), strict=True)
            axes.fill_between(
                list(points), lows, highs, color=SERIES_COLOURS[index], alpha=0.2, lw=0
            )
            axes.plot(list(points), values, label=label, **_look(index))
        axes.set_yscale("symlog", linthresh=1, linscale=0.3)
        most = max(each.high for points in series.values() for each in points.values())
        ticks = (0, *(10**power for power in range(len(str(int(most))) + 1)))
        axes.set_yticks(ticks, map(str, ticks))
        axes.yaxis.set_minor_locator(NullLocator())
        axes.xaxis.set_major_locator(MaxNLocator(8, integer=True, min_n_ticks=1))
        axes.set(ylim=(0, ticks[-1]), xlabel=unit)
        axes.grid(axis="y")
        canvas.legend()
        return canvas.svg()


Cell = tuple[str, str, bool]  # Its sign, its colour, and whether it is ringed.


def value_cell(value: str | None, ringed: bool) -> Cell | None:
    return (SIGNS[value], VALUE_COLOURS[value], ringed) if value else None


def _draw_cells(axes: Axes, y: int, cells: Sequence[Cell | None]) -> None:
    for x, cell in enumerate(cells):
        if cell:
            sign, colour, ringed = cell
            ring: dict[str, Any] = {"edgecolor": INK, "lw": 2, "zorder": 2} if ringed else {}
            axes.barh(y, 0.9, 0.9, x - 0.45, color=colour, clip_on=False, **ring)
            _inscribe(axes, x, y, sign)
    axes.set_xlim(-0.5, len(cells) - 0.5)
    axes.spines["bottom"].set_visible(False)


def strips(key: Key, columns: Sequence[str], groups: Groups, unit: str) -> str:
    """Each row is a cell for each column."""
    with _canvas(_row_count(groups) * 0.27, 0.14, 0.5) as canvas:
        for y, cells in _lay_out_rows(canvas.axes, groups):
            _draw_cells(canvas.axes, y, cells)
        canvas.axes.set_xticks(range(len(columns)), columns, size=9 if len(columns) < 22 else 7)
        canvas.axes.set_xlabel(unit)
        canvas.legend(key, len(key))
        return canvas.svg()


def matrix(key: Key, rows: Mapping[str, Sequence[Cell | None]], down: str, across: str) -> str:
    """A square of cells, with the same names down the side and across the foot."""
    with _canvas(3.0, 0.6, 0.5) as canvas:
        axes = canvas.axes
        for y, cells in enumerate(rows.values()):
            _draw_cells(axes, y, cells)
        axes.set_xticks(range(len(rows)), rows)
        axes.set_yticks(range(len(rows)), rows)
        axes.set(ylim=(len(rows) - 0.5, -0.5), xlabel=across, ylabel=down)
        canvas.legend(key, len(key))
        return canvas.svg()
