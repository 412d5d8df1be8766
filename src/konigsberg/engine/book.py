"""The opening book: the value of every move, in the positions that cost most to solve.

The file is gzipped text: a version, the rules and a checksum of the rest, then a line for each
position, with w, d or l for each of its legal moves in alphabetical order.
"""

import functools
import gzip
import hashlib
import logging
import zlib
from collections.abc import Mapping
from pathlib import Path

from konigsberg.engine.results import Value
from konigsberg.game.move import Move
from konigsberg.game.position import Position
from konigsberg.game.rules import DEFAULT_RULES
from konigsberg.game.symmetry import canonical, mirror, mirror_move

SHIPPED = Path(__file__).with_name("book.txt.gz")
_HEADER = f"konigsberg-book 1\nrules {DEFAULT_RULES}\nsha256 "
_VALUES = {value[0]: value for value in Value}


class Book:
    def __init__(self, path: Path | None) -> None:
        self._path = path

    @property
    def entries(self) -> Mapping[str, str]:
        return _read(self._path) if self._path else {}

    def entry(self, position: Position) -> tuple[Position, str] | None:
        """The position as the book has it, which may be a mirror image, and its letters."""
        if position.rules != DEFAULT_RULES or not self.entries:
            return None
        standard = canonical(position)
        letters = self.entries.get(str(standard))
        return (standard, letters) if letters else None

    def move_values(self, position: Position) -> dict[Move, Value] | None:
        if not (entry := self.entry(position)):
            return None
        standard, letters = entry
        symmetries = position.rules.board.symmetries
        back = next(s for s in symmetries if _plays_as(mirror(standard, s), position))
        pairs = zip(standard.legal_moves(), letters, strict=True)
        return {mirror_move(move, back): _VALUES[letter] for move, letter in pairs}


def letters_for(values: Mapping[Move, Value]) -> str:
    return "".join(values[move][0] for move in sorted(values))


def pack(entries: Mapping[str, str]) -> bytes:
    body = "".join(f"{position} {entries[position]}\n" for position in sorted(entries))
    text = f"{_HEADER}{hashlib.sha256(body.encode()).hexdigest()}\n{body}"
    return gzip.compress(text.encode(), mtime=0)


def _plays_as(image: Position, position: Position) -> bool:
    pawns = position.pawn(position.turn), position.pawn(position.turn.opponent)
    same_bridges = (image.wood, image.iron) == (position.wood, position.iron)
    return same_bridges and (image.cube, image.cylinder) == pawns


@functools.cache
def _read(path: Path) -> dict[str, str]:
    try:
        text = gzip.decompress(path.read_bytes()).decode()
        if not text.startswith(_HEADER):
            raise ValueError("it is of another version or for other rules")
        checksum, _, body = text.removeprefix(_HEADER).partition("\n")
        if hashlib.sha256(body.encode()).hexdigest() != checksum:
            raise ValueError("its checksum is wrong")
        return dict(line.split() for line in body.splitlines())
    except (OSError, EOFError, ValueError, zlib.error) as error:
        logging.getLogger("konigsberg").warning(
            "The opening book %s is damaged, and is left unused: %s", path, error
        )
        return {}
