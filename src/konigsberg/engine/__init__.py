"""The exact engine: values, distances and computer players for every rule set."""

from konigsberg.engine.engine import DEFAULT_MEMORY_MB, Engine
from konigsberg.engine.players.ladder import LADDER, RATINGS, Level
from konigsberg.engine.results import Choice, Distance, Solution, Value
from konigsberg.engine.stop import SearchStoppedError, Stop
from konigsberg.engine.version import ENGINE_VERSION

__all__ = [
    "DEFAULT_MEMORY_MB",
    "ENGINE_VERSION",
    "LADDER",
    "RATINGS",
    "Choice",
    "Distance",
    "Engine",
    "Level",
    "SearchStoppedError",
    "Solution",
    "Stop",
    "Value",
]
