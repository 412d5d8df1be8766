"""Our engine's end of UGI. Lines are answered as they come, while searches run in a thread."""

import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from importlib.metadata import version
from threading import Event, Lock
from typing import IO

from konigsberg.adapters.ugi.limits import Limits
from konigsberg.adapters.ugi.lines import MAX_LINE_BYTES, NO_MOVE, lines_of
from konigsberg.adapters.ugi.options import Options
from konigsberg.engine import Engine, Level, SearchStoppedError, Stop
from konigsberg.engine.players.timed import choose_in_time, quick_move
from konigsberg.game.board import Player
from konigsberg.game.errors import KonigsbergError
from konigsberg.game.game import Game
from konigsberg.game.position import Position
from konigsberg.game.text import quoted

# Compiling the search takes longer than some hosts will wait for `readyok`.
_SECONDS_TO_GET_READY = 5
_RESULTS = {"1-0": "p1win", "0-1": "p2win", "1/2-1/2": "draw", "*": "none"}
# Hosts know only centipawns and mates, and a value comes without its distance.
_CENTIPAWNS_FOR_A_WIN = 10_000


@dataclass
class _Search:
    engine: Engine
    game: Game
    options: Options
    limits: Limits
    stop: Stop
    released: Event = field(default_factory=Event)  # An infinite search answers only after this.
    answered: bool = False

    def end(self) -> None:
        self.stop.set()
        self.released.set()


class UgiServer:
    def __init__(self, options: Options, output: IO[str]) -> None:
        self._options, self._output = options, output
        self._engine = _engine_for(options)
        self._game = Game(Position(rules=options.rules))
        self._searches: list[_Search] = []
        self._worker = ThreadPoolExecutor(max_workers=1)
        self._sending = Lock()
        self._commands: dict[str, Callable[[list[str]], None]] = {
            "ugi": self._introduce,
            "isready": self._get_ready,
            "uginewgame": self._new_game,
            "setoption": self._set_option,
            "position": self._set_position,
            "query": self._answer_query,
            "go": self._go,
            "stop": self._stop,
        }

    def serve(self, source: IO[bytes]) -> None:
        """Until `quit`, or until the input has ended and so have the searches with a limit."""
        try:
            for line in lines_of(source):
                if line is None:
                    self._inform(f"error: a line has at most {MAX_LINE_BYTES} bytes")
                elif line.split()[:1] == ["quit"]:
                    return
                elif line.strip():
                    self._obey(*line.split())
            self._end_infinite_searches()
            self._worker.shutdown()
        finally:
            self._stop([])
            self._worker.shutdown()

    def _obey(self, name: str, *words: str) -> None:
        try:
            if name not in self._commands:
                raise KonigsbergError(f"unknown command {quoted(name)}")
            self._commands[name](list(words))
        except KonigsbergError as error:
            self._inform(f"error: {error}")

    def _introduce(self, _: list[str]) -> None:
        self._send(f"id name konigsberg {version('konigsberg')}")
        self._send("id author the konigsberg project")
        for declaration in self._options.declarations():
            self._send(declaration)
        self._send("ugiok")

    def _get_ready(self, _: list[str]) -> None:
        searching = any(not search.answered for search in self._searches)
        if not searching and self._options.level is not Level.EASY:
            try:
                self._engine.warm_up(Stop(_SECONDS_TO_GET_READY))
            except SearchStoppedError:
                self._inform("the search is still being compiled, and moves are weak until it is")
            except (KonigsbergError, MemoryError, OSError) as error:
                self._inform(f"error: the search cannot start: {error!r}")
        self._send("readyok")

    def _new_game(self, _: list[str]) -> None:
        self._game = Game(Position(rules=self._options.rules))

    def _set_option(self, words: list[str]) -> None:
        old, new = self._options, self._options.changed_by(words)
        self._options = new
        if (new.threads, new.memory_mb, new.book) != (old.threads, old.memory_mb, old.book):
            self._engine = _engine_for(new)
        if new.rules != old.rules:
            self._new_game([])

    def _set_position(self, words: list[str]) -> None:
        split = words.index("moves") if "moves" in words else len(words)
        match words[:split]:
            case ["startpos"] | ["fen", "startpos"]:
                start = Position(rules=self._options.rules)
            case ["fen", *text]:
                start = Position.parse(" ".join(text), self._options.rules)
            case _:
                raise KonigsbergError("the form is: position startpos|fen POSITION [moves ...]")
        self._game = Game(start, words[split + 1 :])

    def _answer_query(self, words: list[str]) -> None:
        match words:
            case ["p1turn"]:
                answer = str(self._game.position.turn is Player.CUBE).lower()
            case ["gameover"]:
                answer = str(self._game.outcome is not None).lower()
            case ["result"]:
                answer = _RESULTS[self._game.result]
            case _:
                raise KonigsbergError("the queries are p1turn, gameover and result")
        self._send(f"response {answer}")

    def _go(self, words: list[str]) -> None:
        limits = Limits.parse(words, self._game.position.turn, self._options.overhead_ms)
        stop = Stop(limits.seconds, limits.nodes)
        if limits.ignored:
            self._inform(f"error: go ignores {quoted(' '.join(limits.ignored))}")
        self._end_infinite_searches()
        search = _Search(self._engine, self._game.copy(), self._options, limits, stop)
        self._searches = [*(each for each in self._searches if not each.answered), search]
        self._worker.submit(self._run, search)

    def _stop(self, _: list[str]) -> None:
        for search in self._searches:
            search.end()

    def _end_infinite_searches(self) -> None:
        for search in self._searches:
            if search.limits.infinite:
                search.end()

    def _run(self, search: _Search) -> None:
        try:
            move = NO_MOVE if search.game.outcome else self._think(search)
        except Exception as error:  # Whatever went wrong, the host is waiting for a move.
            self._inform(f"error: the search failed: {error!r}")
            move = quick_move(search.game.position)
        if search.limits.infinite:
            search.released.wait()
        search.answered = True
        self._send(f"bestmove {move}")

    def _think(self, search: _Search) -> str:
        began, options = time.monotonic(), search.options
        answer = choose_in_time(
            search.engine,
            search.game,
            options.level,
            search.stop,
            seed=options.seed or None,
            depth=search.limits.depth,
        )
        score = f"score cp {answer.value.score * _CENTIPAWNS_FOR_A_WIN} " if answer.value else ""
        spent = f"nodes {search.stop.nodes} time {round((time.monotonic() - began) * 1000)}"
        self._send(f"info {score}{spent} pv {answer.move}")
        return answer.move

    def _inform(self, message: str) -> None:
        self._send(f"info string {message}")

    def _send(self, line: str) -> None:
        with self._sending:
            print(line, file=self._output, flush=True)


def _engine_for(options: Options) -> Engine:
    return Engine(options.threads, options.memory_mb, options.book)
