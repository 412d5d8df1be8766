"""What a `go` line allows a search to spend."""

import re
from dataclasses import dataclass, field

from konigsberg.game.board import Player

_NUMBERED = ("movetime", "p1time", "p2time", "p1inc", "p2inc", "movestogo", "depth", "nodes")
_NUMBER = re.compile("-?[0-9]{1,18}")
# Games are short and the first moves are the costly ones, so a move may take a large share.
_CLOCK_SHARES = 8


@dataclass(frozen=True)
class Limits:
    seconds: float | None = None
    depth: int | None = None
    nodes: int | None = None
    infinite: bool = False
    ignored: list[str] = field(default_factory=list)

    @classmethod
    def parse(cls, words: list[str], turn: Player, overhead_ms: int) -> "Limits":
        """Faulty words are skipped and not refused, since every `go` needs its `bestmove`."""
        given: dict[str, int] = {}
        ignored, rest = [], words[::-1]
        while rest:
            word = rest.pop()
            if word in _NUMBERED and rest and _NUMBER.fullmatch(rest[-1]):
                given[word] = max(0, int(rest.pop()))
            elif word != "infinite":
                ignored.append(word)
        bounds = [max(0, each - overhead_ms) / 1000 for each in _milliseconds(given, turn)]
        return cls(
            seconds=min(bounds, default=None),
            depth=given.get("depth"),
            nodes=given.get("nodes"),
            infinite="infinite" in words,
            ignored=ignored,
        )


def _milliseconds(given: dict[str, int], turn: Player) -> list[float]:
    bounds: list[float] = [given["movetime"]] if "movetime" in given else []
    if (left := given.get(f"p{turn:d}time")) is not None:
        shares = min(given.get("movestogo") or _CLOCK_SHARES, _CLOCK_SHARES)
        # The increment comes only after the move, so it cannot pay for more than is left.
        bounds += [left / shares + given.get(f"p{turn:d}inc", 0), left / 2]
    return bounds
