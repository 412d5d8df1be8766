"""The proof format: five header lines, then a position and a move on each line."""

import gzip
import io
import zlib
from collections.abc import Iterator
from pathlib import Path

from konigsberg.files import replace_file
from konigsberg.game.board import Player
from konigsberg.game.errors import KonigsbergError
from konigsberg.game.move import Move
from konigsberg.game.position import Position
from konigsberg.game.rules import Rules
from konigsberg.game.text import MAX_LENGTH, quoted, text_stream, tidy
from konigsberg.proofs.proof import Claim, Proof, ProofError

VERSION = "1"
MAX_LINES = 10_000_000
_GZIP_MARK = b"\x1f\x8b"


def write(proof: Proof, path: Path | str) -> None:
    """Gzipped where the name ends in `.gz`. An older file stays until this one is whole."""
    path = Path(path)
    lines = [
        f"konigsberg-proof {VERSION}",
        f"rules {proof.position.rules}",
        f"position {proof.position}",
        f"player {proof.player:d}",
        f"claim {proof.claim}",
        *(f"{position} {move}" for position, move in proof.answers.items()),
    ]
    content = "".join(f"{line}\n" for line in lines).encode()
    if path.suffix.lower() == ".gz":
        content = gzip.compress(content, compresslevel=6, mtime=0)
    replace_file(path, content)


def read(path: Path | str) -> Proof:
    with Path(path).open("rb") as file:
        zipped = file.peek(2)[:2] == _GZIP_MARK
        lines = _Lines(io.BufferedReader(gzip.GzipFile(fileobj=file)) if zipped else file)
        try:
            return _parse(iter(lines))
        except (EOFError, zlib.error, gzip.BadGzipFile) as error:
            raise ProofError(f"{path} is cut off or damaged: {error}") from None
        except KonigsbergError as error:
            raise ProofError(f"{path}, line {max(lines.number, 1)}: {error}") from None


class _Lines:
    """Each line that is not blank, as its first word and the rest."""

    def __init__(self, source: io.BufferedReader) -> None:
        self.number = 0
        self._source = source

    def __iter__(self) -> Iterator[tuple[str, str]]:
        text = text_stream(self._source)
        while line := text.readline(MAX_LENGTH + 1):
            self.number += 1
            if len(line) > MAX_LENGTH or self.number > MAX_LINES:
                raise ProofError(f"the limit is {MAX_LINES:,} lines of {MAX_LENGTH} characters")
            if words := tidy(line).split():
                yield words[0], " ".join(words[1:])


def _parse(lines: Iterator[tuple[str, str]]) -> Proof:
    def header(name: str, *choices: str) -> str:
        key, value = next(lines, ("", ""))
        if key.lower() != name:
            found = quoted(key) if key else "the end of the file"
            raise ProofError(f"the header should go on with '{name}', not {found}")
        if choices and value.lower() not in choices:
            raise ProofError(f"{name} should be {' or '.join(choices)}, not {quoted(value)}")
        return value.lower()

    header("konigsberg-proof", VERSION)
    rules = Rules.parse(header("rules"))
    start = Position.parse(header("position"), rules)
    player = Player(int(header("player", "1", "2")))
    proof = Proof(start, player, Claim(header("claim", *Claim)), {})
    for position, move in lines:
        name = str(Position.parse(position, rules))
        answer = Move(move, rules.board)
        if proof.answers.setdefault(name, answer) != answer:
            raise ProofError(f"{name} has two answers, {proof.answers[name]} and {answer}")
    return proof
