"""Turns chat, prose and untidy records into the parser's input.

It gives the game that the writer meant. Only where a careful person could read the text two ways
does it refuse, naming the line and the cause.
"""

from collections.abc import Iterator

from konigsberg import Rules
from konigsberg.records.problems import Notices
from konigsberg.records.salvage.fields import spell_out_tables
from konigsberg.records.salvage.games import GameFinder
from konigsberg.records.salvage.phrases import items_of
from konigsberg.records.salvage.rows import rows_of
from konigsberg.records.salvage.walks import Boards
from konigsberg.records.tokens import GameText


def salvage(text: str, assumed: Rules, notices: Notices) -> Iterator[GameText]:
    rows = rows_of(text)
    spell_out_tables(rows)
    texts = [row.text for row in rows] + [item.text for row in rows for item in row.kept]
    return GameFinder(items_of(rows, Boards(assumed.board, texts)), assumed, notices).games()
