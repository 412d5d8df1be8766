"""The opening book: the value of every move, in the positions that cost most to solve.

A volume is gzipped text: a version, the rules and a checksum of the rest, then a line for each
position, with a letter for each of its legal moves in alphabetical order. That is w, d or l, or
since version 2 a distance: the character so many plies after "0", with the move itself counted.
"""

import functools
import re
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from konigsberg.engine.results import Value
from konigsberg.game.move import Move
from konigsberg.game.position import Position
from konigsberg.game.rules import DEFAULT_RULES, Rules
from konigsberg.game.symmetry import canonical, mirror, mirror_move

SHIPPED = Path(__file__).with_name("books")
# A rule set's first volume has the positions with up to so many bridges. The second goes further.
BRIDGES = 3
_MOST_PLIES = 42
_HEADER = re.compile(r"konigsberg-book [12]\nrules (.+)\nsha256 (.+)\n")


class Verdict(NamedTuple):
    """A move's value for its player, and its distance if that is known."""

    value: Value
    plies: int | None = None


_VERDICTS = {value[0]: Verdict(value) for value in Value} | {
    chr(ord("0") + plies): Verdict(Value.WIN if plies % 2 else Value.LOSS, plies)
    for plies in range(1, _MOST_PLIES + 1)
}
_LETTERS = {verdict: letter for letter, verdict in _VERDICTS.items()}


class Volume(NamedTuple):
    rules: str
    entries: dict[str, str]


class Book:
    """The shipped folder of volumes, or one volume, or none. A volume is read at its first use."""

    def __init__(self, path: Path | None) -> None:
        self._path = path

    def entry(self, position: Position) -> tuple[Position, str] | None:
        """The position as the book has it, which may be a mirror image, and its letters."""
        path = self._path
        if path == SHIPPED:
            path = _shipped_volume(position.rules, len(position.bridges))
        if not path or (volume := read(path)).rules != str(position.rules):
            return None
        standard = canonical(position)
        letters = volume.entries.get(str(standard))
        return (standard, letters) if letters else None

    def verdicts(self, position: Position) -> dict[Move, Verdict]:
        """For every move, or for none."""
        if not (entry := self.entry(position)):
            return {}
        standard, letters = entry
        symmetries = position.rules.board.symmetries
        back = next(s for s in symmetries if _plays_as(mirror(standard, s), position))
        pairs = zip(standard.legal_moves(), letters, strict=True)
        return {mirror_move(move, back): _VERDICTS[letter] for move, letter in pairs}


def letters_for(verdicts: Mapping[Move, Verdict]) -> str:
    return "".join(_LETTERS.get(each, each.value[0]) for _, each in sorted(verdicts.items()))


def pack(entries: Mapping[str, str], rules: Rules = DEFAULT_RULES) -> bytes:
    import gzip

    body = "".join(f"{position} {entries[position]}\n" for position in sorted(entries))
    text = f"konigsberg-book 2\nrules {rules}\nsha256 {_checksum(body)}\n{body}"
    return gzip.compress(text.encode(), mtime=0)


@functools.cache
def read(path: Path) -> Volume:
    import zlib

    try:
        text = zlib.decompress(path.read_bytes(), wbits=31).decode()
        if not (header := _HEADER.match(text)):
            raise ValueError("it is of another version")
        body = text[header.end() :]
        if _checksum(body) != header[2]:
            raise ValueError("its checksum is wrong")
        return Volume(header[1], dict(line.split() for line in body.splitlines()))
    except (OSError, ValueError, zlib.error) as error:
        import logging

        logging.getLogger("konigsberg").warning(
            "The opening book %s is damaged, and is left unused: %s", path, error
        )
        return Volume("", {})


@functools.lru_cache
def _shipped_volume(rules: Rules, bridges: int) -> Path | None:
    path = SHIPPED / f"{rules}{'-further' * (bridges > BRIDGES)}.txt.gz"
    return path if bridges <= 3 * BRIDGES and path.exists() else None


def _checksum(body: str) -> str:
    import hashlib

    return hashlib.sha256(body.encode()).hexdigest()


def _plays_as(image: Position, position: Position) -> bool:
    pawns = position.pawn(position.turn), position.pawn(position.turn.opponent)
    same_bridges = (image.wood, image.iron) == (position.wood, position.iron)
    return same_bridges and (image.cube, image.cylinder) == pawns
