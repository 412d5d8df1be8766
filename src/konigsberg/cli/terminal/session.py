"""The conversation: show the board, read a line, do what it says."""

import random
from collections.abc import Callable, Iterator
from datetime import date
from itertools import islice
from pathlib import Path

from rich.console import Console
from rich.status import Status
from rich.text import Text

from konigsberg.adapters.text_board import text_board
from konigsberg.cli.output import defused
from konigsberg.cli.terminal.hints import hint
from konigsberg.cli.terminal.saving import GameFiles
from konigsberg.engine import Engine, Level
from konigsberg.game.errors import KonigsbergError, MalformedMoveError
from konigsberg.game.game import Game
from konigsberg.game.lineup import GONE, Pawn
from konigsberg.game.move import Move
from konigsberg.game.position import MAX_LISTED_MOVES, Position, game_over
from konigsberg.game.text import quoted, tidy
from konigsberg.records import Record, load, write
from konigsberg.records.format import SEAT_TAGS

HUMAN = "human"
Seats = dict[Pawn, Level | None]  # None for a human.
Reader = Callable[[str], str]  # Shows a prompt and reads a line, as `input` does.

_MOST_MOVES_LISTED = 60
_HELP = """\
Walk along arrows or over empty slots, which builds bridges.
Each wooden bridge that you cross turns round afterwards.
{goal}

  DEF           a move: the islands of your walk, from the one where you stand
  moves [DE]    the legal moves, or those that begin so
  hint          a best move, and what the game is worth
  undo          take back your last move
  save [FILE]   write the game as .kgn; save! replaces another file
  load FILE     go on with the last game in a file
  board, resign, new, help, quit"""
_GOALS = {
    "two": "Win by reaching the other pawn without building, or by leaving it no move.",
    "more": "Put an opponent out by reaching it without building, or by leaving it no move.\n"
    "The last side with a pawn wins, or under sudden death the first to put one out.",
    "together": "Both pick unseen. Reaching the other pawn without building wins.\n"
    "Walks that share a slot or their end clash: those are barred, and both pick again.",
}


class TerminalGame:
    def __init__(
        self, game: Game, seats: Seats, engine: Engine, console: Console, seed: int | None = None
    ) -> None:
        self.seats, self._engine, self._console = seats, engine, console
        self._rng = random.Random(seed)
        self._commands: dict[str, Callable[[str], None]] = {
            "moves": self._list_moves,
            "hint": self._hint,
            "undo": self._undo,
            "save": self._save,
            "save!": lambda name: self._save(name, replace=True),
            "load": self._load,
            "board": lambda _: self._show(),
            "resign": self._resign,
            "new": self._new,
            "help": self._help,
            "?": self._help,
        }
        self._begin(game)

    @property
    def pawns(self) -> tuple[Pawn, ...]:
        return self._game.rules.lineup.pawns

    @property
    def _humans(self) -> int:
        return sum(not self.seats[pawn] for pawn in self.pawns)

    @property
    def _view(self) -> Position:
        """The position as the one who is asked next sees it."""
        return self._game.position.view(2 if self._pick else 1)

    def load(self, path: Path, encoding: str | None = None) -> None:
        """Go on with the file's last game, and with the players that it names."""
        reading = load(path, encoding=encoding, rules=self._game.rules)
        for warning in reading.warnings:
            self._say(f"warning: {warning}", "yellow")
        record = reading.records[-1]
        self._leave()
        self._begin(record.game(), record.tags)
        self._files.adopt(path, reading.records)
        for pawn, tag in zip(self.pawns, SEAT_TAGS, strict=False):
            if name := record.tags.get(tag, "").strip("?").lower():
                self.seats[pawn] = Level(name) if name in tuple(Level) else None

    def keep_in(self, path: Path) -> None:
        """Save there after every move, and not in the user's data folder."""
        if not self._files.is_free(path):
            raise KonigsbergError(f"{path} holds something else: choose another file")
        self._files.save(self._record(), path)
        self._files.autosave = path

    def run(self, lines: Reader, unseen: Reader) -> None:
        """Play until `quit` or the end of input. `unseen` reads what another person may not see."""
        try:
            lineup = self._game.rules.lineup
            seated = {pawn: f"{pawn.label} ({self.seats[pawn] or HUMAN})" for pawn in self.pawns}
            names = (
                " and ".join(map(seated.__getitem__, lineup.pawns_of(x))) for x in lineup.sides
            )
            rules = f"{self._game.rules}{' (unofficial)' * self._game.rules.unofficial}"
            self._say(f"{' against '.join(names)}, rules {rules}.\nType a move, or help.")
            self._show()
            for line in self._requests(lines, unseen):
                self._obey(line)
        except EOFError:
            self._say("")
        except KeyboardInterrupt:
            self._say("")
            raise
        finally:
            self._leave()

    def _requests(self, lines: Reader, unseen: Reader) -> Iterator[str]:
        while True:
            while not self._game.outcome and (level := self.seats[self._view.mover]):
                self._play(self._choose(level))
            if not self._humans:
                return
            if self._game.outcome:
                line = lines("> ")
            elif self._game.rules.together and self._humans > 1:
                line = unseen(f"{self._view.mover.label} (typed unseen)> ")
            else:
                line = lines(f"{self._view.mover.label}> ")
            if tidy(line).lower() in ("quit", "exit", "q"):
                return
            yield line

    def _obey(self, line: str) -> None:
        if not tidy(line):
            return
        word, *rest = line.split(maxsplit=1)
        try:
            if command := self._commands.get(tidy(word).lower()):
                command("".join(rest).strip())
            else:
                self._play(line)
        except MalformedMoveError as error:
            self._say(f"{error}. Type help for the commands.", "red")
        except OSError as error:
            self._say(f"{error.filename or 'the file'}: {error.strerror}", "red")
        except ValueError as error:  # Our refusals, and names that no file can have.
            self._say(str(error), "red")

    def _begin(self, game: Game, tags: dict[str, str] | None = None) -> None:
        self._game, self._files = game, GameFiles()
        self._tags = {"Date": f"{date.today():%Y.%m.%d}"} | (tags or {})
        self._changed = False
        self._pick: Move | None = None  # In simultaneous play, Cube's, until Cylinder's is in.

    def _play(self, move: str) -> None:
        view, game = self._view, self._game
        if not game.rules.together or game.outcome:
            game.play(move)
        else:
            view.play(move)
            if not self._pick:
                self._pick = view.read(move)
                return
            game.play(f"{self._pick}+{view.read(move)}")
        self._after_change(_news(game))

    def _help(self, _: str) -> None:
        kind = "together" if self._game.rules.together else "more" if self.pawns[2:] else "two"
        self._say(_HELP.format(goal=_GOALS[kind]))

    def _thinking(self) -> Status:
        loading = not (self._engine.ready or self._game.rules.unofficial)
        doing = "Loading the engine, which is slow only the first time" if loading else "Thinking"
        return self._console.status(doing, spinner="line")

    def _choose(self, level: Level) -> Move:
        with self._thinking():
            seed = self._rng.getrandbits(32)
            return self._engine.choose(self._game, level, seed, side=self._view.turn).move

    def _hint(self, _: str) -> None:
        if outcome := self._game.outcome:
            raise game_over(outcome)
        with self._thinking():
            advice = hint(self._engine, self._game, self._view.turn, self._rng.getrandbits(32))
        self._say(advice)

    def _list_moves(self, beginning: str) -> None:
        if outcome := self._game.outcome:
            raise game_over(outcome)
        prefix = "".join(filter(str.isalnum, tidy(beginning).upper()))
        moves = sorted(islice(self._view.walks(prefix), MAX_LISTED_MOVES), key=len)
        if not moves:
            raise KonigsbergError(f"no legal move begins with {quoted(prefix)}")
        self._console.print(Text(" ".join(moves[:_MOST_MOVES_LISTED])))
        if (more := len(moves) - _MOST_MOVES_LISTED) > 0:
            count = f"at least {more:,}" if len(moves) == MAX_LISTED_MOVES else f"{more:,}"
            self._say(f"... and {count} more. Narrow them down, as in: moves {moves[1]}")

    def _undo(self, _: str) -> None:
        if self._pick and not self.seats[Pawn.CUBE]:
            self._pick = None
            self._say("Cube's pick is taken back.")
            return
        game = self._game.copy()
        while game.undo() and not game.rules.together and self.seats[game.position.mover]:
            pass  # The computer's answer goes too, or it would only play again.
        self._game = game
        self._after_change("Taken back.")

    def _resign(self, _: str) -> None:
        view = self._view
        self._game.resign(view.turn)
        self._after_change(f"{view.mover.label} resigns.")

    def _new(self, _: str) -> None:
        self._leave()
        self._begin(Game(self._game.start))
        self._show()

    def _save(self, name: str, replace: bool = False) -> None:
        path = _path(name) if name else self._files.autosave
        if not replace and not self._files.is_free(path):
            raise KonigsbergError(f"{path} holds something else. To replace it: save! {name}")
        self._files.save(self._record(), path)
        self._say(f"Saved in {path}")

    def _load(self, name: str) -> None:
        if not name:
            raise KonigsbergError("name the file, as in: load game.kgn")
        self.load(_path(name))
        self._show()

    def _record(self) -> Record:
        tags = dict(self._tags)
        for pawn, tag in zip(self.pawns, SEAT_TAGS, strict=False):
            name = tags.get(tag, HUMAN)
            tags[tag] = self.seats[pawn] or (HUMAN if name.lower() in tuple(Level) else name)
        return Record.from_game(self._game, tags)

    def _after_change(self, news: str) -> None:
        # Saved before anything is shown, so that even a closed window loses nothing.
        self._changed, self._pick = True, None
        self._autosave()
        self._say(f"\n{news}", "bold")
        self._show()

    def _autosave(self) -> OSError | None:
        try:
            self._files.save(self._record(), self._files.autosave)
        except OSError as error:
            return error
        return None

    def _leave(self) -> None:
        if not self._changed:
            return
        if error := self._autosave():
            self._say(f"{self._files.autosave}: {error.strerror}. Here is the game:", "red")
            self._say(write(self._record()))
        else:
            self._say(f"The game is saved in {self._files.autosave}")

    def _show(self) -> None:
        game = self._game
        board = text_board(game.position, marked=game.moves[-1] if game.moves else "")
        self._console.print(Text.assemble("\n", board, "\n"), no_wrap=True, overflow="crop")
        self._say(str(game.position), "dim")
        if outcome := game.outcome:
            self._say(f"Game over, {game.result}: {outcome}.", "bold")
            if self._humans:
                self._say("Type new, undo, save FILE or quit.")
        elif game.position.must_build:
            self._say("This move must build a bridge.")

    def _say(self, message: str, style: str = "") -> None:
        self._console.print(Text(defused(message), style), soft_wrap=True)


def _news(game: Game) -> str:
    """What the last move did."""
    move, (before, after) = game.moves[-1], game.positions[-2:]
    if game.rules.together:
        picks = "Cube picks {} and Cylinder {}.".format(*move.walks)
        clash = before.clash(move)
        return f"{picks} They clash at {', '.join(clash)}: pick again." if clash else picks
    if not move.walks:
        return f"{Pawn(int(move[-1])).label} is out."
    news = [f"{before.mover.label} plays {move}."]
    for pawn in game.rules.lineup.pawns:
        if before.pawn(pawn) != after.pawn(pawn) == GONE:
            news.append(
                f"{pawn.label} is {'captured' if before.pawn(pawn) == move.end else 'trapped'}."
            )
    return " ".join(news)


def _path(name: str) -> Path:
    """As typed, or as a terminal pastes it: in quotes, or under ~."""
    path = Path(name[1:-1] if len(name) > 1 and name[0] == name[-1] in "'\"" else name)
    return path.expanduser() if path.parts[:1] == ("~",) else path
