"""Our engine's end of UGI. Lines are answered as they come, while searches run in a thread."""

import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from importlib.metadata import version
from threading import Event, Lock
from typing import IO

from konigsberg.adapters.ugi.allowance import Allowance
from konigsberg.adapters.ugi.lines import MAX_LINE_BYTES, NO_MOVE, lines_of
from konigsberg.adapters.ugi.options import UgiOptions
from konigsberg.engine import Engine, SearchStoppedError, Stop
from konigsberg.engine.players.timed import choose_in_time, get_ready, quick_move
from konigsberg.game.board import Player
from konigsberg.game.errors import KonigsbergError
from konigsberg.game.game import Game
from konigsberg.game.position import Position
from konigsberg.game.rules import Rules
from konigsberg.game.text import quoted

# Compiling the search takes longer than some hosts will wait for `readyok`.
_SECONDS_TO_GET_READY = 5
_RESULTS = {"1-0": "p1win", "0-1": "p2win", "1/2-1/2": "draw", "*": "none"}
# Hosts know only centipawns and mates, and a value comes without its distance.
_CENTIPAWNS_FOR_A_WIN = 10_000


@dataclass
class _Search:
    engine: Engine
    game: Game | None
    options: UgiOptions
    allowance: Allowance
    stop: Stop
    released: Event = field(default_factory=Event)  # An infinite search answers only after this.
    answered: bool = False

    def end(self) -> None:
        self.stop.set()
        self.released.set()


class UgiServer:
    def __init__(self, options: UgiOptions, output: IO[str]) -> None:
        self._options, self._output = options, output
        self._engine = _engine_for(options)
        self._game: Game | None = Game(Position(rules=options.rules))
        self._ready_for: tuple[Engine, Rules] | None = None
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
            for (name, *words), whole in lines_of(source):
                if name == "quit":
                    return
                self._obey(name, words, whole)
            self._end_infinite_searches()
            self._worker.shutdown()
        finally:
            self._stop([])
            self._worker.shutdown()

    def _obey(self, name: str, words: list[str], whole: bool) -> None:
        if name == "position":
            self._game = None  # If the line is refused, the earlier game is not the host's.
        try:
            if not whole:
                raise KonigsbergError(f"a line has at most {MAX_LINE_BYTES} bytes")
            if name not in self._commands:
                raise KonigsbergError(f"unknown command {quoted(name)}")
            self._commands[name](words)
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
        # Some hosts ask before every move.
        if not searching and self._ready_for != (wanted := (self._engine, self._options.rules)):
            try:
                get_ready(*wanted, Stop(_SECONDS_TO_GET_READY))
                self._ready_for = wanted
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
        self._game = game = Game(start)
        try:
            for move in words[split + 1 :]:
                game.play(move)
        except KonigsbergError:
            if not game.outcome:  # A host that leaves the rules to us must see the game end.
                game.resign(game.position.turn)
            raise

    def _answer_query(self, words: list[str]) -> None:
        game = self._game
        match words:
            case ["p1turn"]:
                answer = str(self._turn is Player.CUBE).lower()
            case ["gameover"]:
                answer = str(game is None or game.outcome is not None).lower()
            case ["result"]:
                answer = _RESULTS[game.result if game else "*"]
            case _:
                raise KonigsbergError("the queries are p1turn, gameover and result")
        self._send(f"response {answer}")

    @property
    def _turn(self) -> Player:
        return self._game.position.turn if self._game else Player.CUBE

    def _go(self, words: list[str]) -> None:
        allowance = Allowance.parse(words, self._turn, self._options.overhead_ms)
        stop = Stop(allowance.seconds, allowance.nodes)
        if allowance.ignored:
            self._inform(f"error: go ignores {quoted(' '.join(allowance.ignored))}")
        self._end_infinite_searches()
        search = _Search(self._engine, self._game, self._options, allowance, stop)
        self._searches = [*(each for each in self._searches if not each.answered), search]
        self._worker.submit(self._run, search)

    def _stop(self, _: list[str]) -> None:
        for search in self._searches:
            search.end()

    def _end_infinite_searches(self) -> None:
        for search in self._searches:
            if search.allowance.infinite:
                search.end()

    def _run(self, search: _Search) -> None:
        move = NO_MOVE
        if (game := search.game) and not game.outcome:
            try:
                move = self._think(search, game)
            except Exception as error:  # Whatever went wrong, the host is waiting for a move.
                self._inform(f"error: the search failed: {error!r}")
                move = quick_move(game.position)
        if search.allowance.infinite:
            search.released.wait()
        search.answered = True
        self._send(f"bestmove {move}")

    def _think(self, search: _Search, game: Game) -> str:
        began, options = time.monotonic(), search.options
        answer = choose_in_time(
            search.engine,
            game,
            options.level,
            search.stop,
            seed=options.seed or None,
            depth=search.allowance.depth,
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


def _engine_for(options: UgiOptions) -> Engine:
    return Engine(options.threads, options.memory_mb, options.book)
