"""The board as text.

Plain ASCII, since terminals set up for Chinese draw arrows and box lines at double width.
Shape alone tells everything apart, and colour only repeats it.
"""

from collections.abc import Collection

from rich.text import Text

from konigsberg.game.board import Board
from konigsberg.game.lineup import GONE, Pawn
from konigsberg.game.position import Position

# Partners have brackets of a kind: angular, or round.
_PAWNS = {
    Pawn.CUBE: ("[]", "bold white on red"),
    Pawn.CYLINDER: ("()", "bold white on blue"),
    Pawn.PYRAMID: ("<>", "bold black on yellow"),
    Pawn.SPHERE: ("{}", "bold black on cyan"),
}
_BAR_STYLE = "bold red"
_WOOD_STYLE, _IRON_STYLE, _EMPTY_STYLE = "yellow", "cyan", "dim"

_STEP = 5  # Lines between rows of islands, and half the columns between neighbours in a row.
_LEGEND_LINE = 3

_Cell = tuple[str, str]  # A character and its style.


def text_board(position: Position, marked: Collection[str] = "") -> Text:
    """The board beside its legend. `marked` islands are underlined; `.plain` has no styles."""
    board = position.rules.board
    height, width = (len(board.rows) - 1) * _STEP + 1, 2 * (max(board.rows) - 1) * _STEP + 3
    grid: list[list[_Cell]] = [[(" ", "")] * width for _ in range(height)]
    for slot in board.slots:
        _draw_slot(grid, position, slot)
    for island in board.islands:
        line, column = _place(board, island)
        label, style = _island(position, island)
        grid[line][column - 1 : column + 2] = [(char, style) for char in label]
        if island in marked:
            grid[line][column] = (island, f"{style} underline")
    lines = [Text.assemble(*cells) for cells in grid]
    legend = _legend(position)
    top = min(_LEGEND_LINE, height - len(legend))
    for text, (sample, style, meaning) in zip(lines[top:], legend, strict=False):
        text.append("     ").append(sample, style).append(f" {meaning}")
    for text in lines:
        text.rstrip()
    return Text("\n").join(lines)


def _place(board: Board, island: str) -> tuple[int, int]:
    row, column = board.places[island]
    return row * _STEP, 1 + (max(board.rows) - 1 + column) * _STEP


def _island(position: Position, island: str) -> tuple[str, str]:
    # After a capture both pawns share an island, and the one that just moved is shown.
    for pawn in sorted(position.rules.lineup.pawns, key=lambda pawn: pawn is position.mover):
        if position.pawn(pawn) == island:
            brackets, style = _PAWNS[pawn]
            return island.join(brackets), style
    if island in position.bars:
        return f"x{island}x", _BAR_STYLE
    return f" {island} ", "bold"


def _draw_slot(grid: list[list[_Cell]], position: Position, slot: str) -> None:
    # A slot's first island is the left or the upper one.
    (line, column), (end_line, end_column) = (_place(position.rules.board, end) for end in slot)
    forward = slot in position.bridges
    if line == end_line:
        places = [(line, each) for each in range(column + 2, end_column - 1)]
        empty, shape, plank, head = " . . . ", "{0}{0}{1}{1}{1}{0}{0}", "-", "<>"[forward]
    else:
        slant = 1 if end_column > column else -1
        places = [(line + each, column + each * slant) for each in range(1, _STEP)]
        empty, shape, plank, head = "....", "{0}{1}{1}{0}", "/\\"[slant > 0], "^v"[forward]
    arrow = slot if forward else slot[::-1]
    if arrow in position.wood:
        drawing, style = shape.format(plank, head), _WOOD_STYLE
    elif arrow in position.iron:
        drawing, style = shape.format("#", head), _IRON_STYLE
    else:
        drawing, style = empty, _EMPTY_STYLE
    if slot in position.bars:
        drawing, style = f"x{drawing[1:-1]}x", _BAR_STYLE
    for (y, x), char in zip(places, drawing, strict=True):
        grid[y][x] = (char, style)


def _pawn_legend(position: Position, pawn: Pawn) -> tuple[str, str, str]:
    lineup, (brackets, style), island = position.rules.lineup, _PAWNS[pawn], position.pawn(pawn)
    partners = [each for each in lineup.pawns_of(lineup.side_of(pawn)) if each is not pawn]
    notes = ["out"] if island == GONE else [f"with {each.label}" for each in partners]
    return island.join(brackets), style, ", ".join([pawn.label, *notes])


def _legend(position: Position) -> list[tuple[str, str, str]]:
    return [
        *(_pawn_legend(position, pawn) for pawn in position.rules.lineup.pawns),
        ("->-", _WOOD_STYLE, f"wood, {position.wood_left} left"),
        ("#>#", _IRON_STYLE, f"iron, {position.iron_left} left"),
        ("...", _EMPTY_STYLE, "empty"),
        *([("x x", _BAR_STYLE, "barred")] if position.bars else []),
        *([("(!)", _EMPTY_STYLE, "unofficial")] if position.rules.unofficial else []),
    ]
