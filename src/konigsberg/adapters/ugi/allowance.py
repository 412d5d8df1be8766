"""What a `go` line allows a search to spend."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from konigsberg.game.board import Player

_NUMBERED = ("movetime", "p1time", "p2time", "p1inc", "p2inc", "movestogo", "depth", "nodes")
_NUMBER = re.compile("-?[0-9]{1,18}")
# Games are short and the first moves are the costly ones, so a move may take a large share.
_CLOCK_SHARES = 8
# The overhead would swallow a short move's whole time, so a search keeps this share of it.
_SHORT_MOVE_MS, _SHARE_OF_A_SHORT_MOVE = 150, 0.8


@dataclass(frozen=True)
class Allowance:
    seconds: float | None = None
    depth: int | None = None
    nodes: int | None = None
    infinite: bool = False
    ignored: list[str] = field(default_factory=list)

    @classmethod
    def parse(cls, words: list[str], turn: Player, overhead_ms: int) -> "Allowance":
        """Faulty words are skipped and not refused, since every `go` needs its `bestmove`."""
        given: dict[str, int] = {}
        ignored, rest = [], words[::-1]
        while rest:
            word = rest.pop()
            if word in _NUMBERED and rest and _NUMBER.fullmatch(rest[-1]):
                given[word] = max(0, int(rest.pop()))
            elif word != "infinite":
                ignored.append(word)
        bounds = [each / 1000 for each in _milliseconds(given, turn, overhead_ms)]
        return cls(
            seconds=min(bounds, default=None),
            depth=given.get("depth"),
            nodes=given.get("nodes"),
            infinite="infinite" in words,
            ignored=ignored,
        )


def _milliseconds(given: dict[str, int], turn: Player, overhead: int) -> Iterator[float]:
    def less_overhead(time: float) -> float:
        return max(time - overhead, min(time, _SHORT_MOVE_MS) * _SHARE_OF_A_SHORT_MOVE)

    if "movetime" in given:
        yield less_overhead(given["movetime"])
    if (left := given.get(f"p{turn:d}time")) is not None:
        shares = min(given.get("movestogo") or _CLOCK_SHARES, _CLOCK_SHARES)
        yield less_overhead(left / shares + given.get(f"p{turn:d}inc", 0))
        # The increment comes only after the move, and on a clock lateness loses the game.
        yield max(0, left / 2 - overhead)
