"""Who can play in a match: one of our levels, a random mover, or a command that speaks UGI."""

import os
import random
import shlex
import shutil
import sys
from dataclasses import dataclass, field
from pathlib import Path
from typing import Protocol

from konigsberg.adapters.ugi.client import UgiClient
from konigsberg.arena.stages import pick, random_walk
from konigsberg.engine import LADDER, Engine, Level, Stop
from konigsberg.engine.players.timed import choose_in_time, get_ready
from konigsberg.game.errors import KonigsbergError
from konigsberg.game.game import Game
from konigsberg.game.rules import DEFAULT_RULES, Rules
from konigsberg.game.text import quoted


class Contestant(Protocol):
    name: str

    def prepare(self, rules: Rules) -> None:
        """Get ready for a new game."""

    def move(self, game: Game, side: int, seed: int) -> str:
        """The side's move, or in simultaneous play its pick."""

    def close(self) -> None:
        """Let go of everything. A later `prepare` starts afresh."""


@dataclass
class LevelContestant:
    name: str
    engine: Engine
    level: Level
    milliseconds: int | None = None

    def prepare(self, rules: Rules) -> None:
        if self.milliseconds is not None:
            get_ready(self.engine, rules)

    def move(self, game: Game, side: int, seed: int) -> str:
        if self.milliseconds is None:
            return self.engine.choose(game, self.level, seed, side=side).move
        stop = Stop(self.milliseconds / 1000)
        return choose_in_time(self.engine, game, self.level, stop, seed, side=side).move

    def close(self) -> None:
        """The engine is the caller's."""


@dataclass
class RandomContestant:
    """Each legal move is as likely as another. Where they are too many to list, each step is."""

    name: str

    def prepare(self, rules: Rules) -> None:
        """It needs nothing."""

    def move(self, game: Game, side: int, seed: int) -> str:
        rng, view = random.Random(seed), game.position.view(side)
        if game.rules.board.large:
            return random_walk(rng, view)
        return pick(rng, view.legal_moves())

    def close(self) -> None:
        """It holds nothing."""


@dataclass
class OutsideContestant:
    name: str
    command: list[str]
    milliseconds: int
    margin_ms: int
    startup_seconds: float
    has_started: bool = field(default=False, init=False)
    _client: UgiClient | None = field(default=None, init=False)

    def prepare(self, rules: Rules) -> None:
        if not self._client:
            self._client = UgiClient(self.command)
            options = {} if rules == DEFAULT_RULES else {"Rules": str(rules)}
            self._client.greet(options, self.startup_seconds)
            self.has_started = True
        self._client.new_game(self.startup_seconds)

    def move(self, game: Game, side: int, seed: int) -> str:
        assert self._client, "prepare comes first"
        return self._client.best_move(game, self.milliseconds, self.margin_ms)

    def close(self) -> None:
        client, self._client = self._client, None
        if client:
            client.close()


def split_command(text: str) -> list[str]:
    """A program and its arguments, quoted as in a shell. No shell ever runs it."""
    if shutil.which(text):  # A path, which may have spaces in it.
        return [text]
    try:
        # On Windows a backslash is part of a path.
        words = shlex.split(text.replace("\\", "\\\\") if os.name == "nt" else text)
    except ValueError as error:
        raise KonigsbergError(f"{quoted(text)} is not a command: {str(error).lower()}") from None
    if words and shutil.which(words[0]):
        return words
    if words and words[0].endswith(".py") and Path(words[0]).is_file():
        return [sys.executable, *words]  # The Python on the path may lack our library.
    raise KonigsbergError(
        f"{quoted(text)} is neither a level (such as random, hard, or 1 to {len(LADDER)}) "
        "nor a program that can be run, such as ./bot, bot.py or 'node bot.js'"
    )
