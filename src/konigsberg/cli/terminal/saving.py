"""Where a terminal game is kept, so that no way of leaving loses it or any other file."""

from datetime import datetime
from pathlib import Path
from secrets import token_hex

from platformdirs import user_data_path

from konigsberg.game.errors import KonigsbergError
from konigsberg.records import Record, save


def autosave_folder() -> Path:
    return user_data_path("konigsberg", appauthor=False) / "terminal"


def latest_autosave() -> Path:
    files = list(autosave_folder().glob("*.kgn"))
    if not files:
        raise KonigsbergError(f"there is no game to resume in {autosave_folder()}")
    return max(files, key=lambda file: file.stat().st_mtime_ns)


class GameFiles:
    """The files of one game: the one that follows every move, and any that the player names."""

    def __init__(self) -> None:
        self.autosave = autosave_folder() / f"{datetime.now():%Y%m%d-%H%M%S}-{token_hex(2)}.kgn"
        self._own: set[Path] = set()

    def adopt(self, path: Path, records: list[Record]) -> None:
        """Take on the file that the game came from, unless saving would drop games or notes."""
        first, *others = records
        if not others and first == Record.from_game(first.game(), first.tags):
            self._own.add(path.resolve())
            if path.parent == autosave_folder():
                self.autosave = path

    def is_free(self, path: Path) -> bool:
        """Whether writing there would replace nothing but an earlier state of this game."""
        return path.resolve() in self._own or not path.exists() or not path.stat().st_size

    def save(self, record: Record, path: Path) -> None:
        if path.parent == autosave_folder():
            path.parent.mkdir(parents=True, exist_ok=True)
        save(record, path)
        self._own.add(path.resolve())
