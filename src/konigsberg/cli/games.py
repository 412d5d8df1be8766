import sys
import time
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from konigsberg import KonigsbergError, Player
from konigsberg.cli.common import warn
from konigsberg.cli.declare import Argument, Group, Option

if TYPE_CHECKING:
    from konigsberg.online.table import Table
    from konigsberg.records import Record

DataOption = Annotated[
    Path | None,
    Option(metavar="DIR", help="The server's data folder. Default: your data folder."),
]


def backup(
    file: Annotated[Path, Argument(metavar="FILE", help="The copy to write.")],
    data: DataOption = None,
) -> None:
    """Check the database and copy it to one file. The server may be running."""
    from konigsberg.online.database import default_folder
    from konigsberg.online.store import back_up

    folder = data or default_folder()
    _spare_databases(file, folder)
    print(f"Backed up {_games(back_up(folder, file))} to {file}")


def export(
    output: Annotated[
        Path | None,
        Option("--output", "-o", metavar="FILE", help="Default: standard output."),
    ] = None,
    data: DataOption = None,
) -> None:
    """Write every game that had two players as .kgn, oldest first. The server may be running."""
    from konigsberg.online.database import default_folder
    from konigsberg.online.store import played_games
    from konigsberg.records import save, write

    folder = data or default_folder()
    if output:
        _spare_databases(output, folder)
    records = [_record(table) for table in played_games(folder)]
    if not records:
        warn(f"no games have been played in {folder}, so nothing was written")
    elif output:
        save(records, output)
        print(f"Exported {_games(len(records))} to {output}")
    else:
        sys.stdout.write(write(records))


def _record(table: "Table") -> "Record":
    from konigsberg.records import Record

    tags = {
        "First": table.seats[Player.CUBE].name or "?",
        "Second": table.seats[Player.CYLINDER].name or "?",
        "Date": time.strftime("%Y.%m.%d", time.localtime(table.created)),
        "GameId": table.id,
    }
    if clock := table.clock:
        tags["TimeControl"] = f"{clock.initial:.10g}+{clock.increment:.10g}"
    return Record.from_game(table.game, tags)


def _spare_databases(target: Path, folder: Path) -> None:
    from konigsberg.online.database import belongs_to_a_server

    if target.is_dir():
        raise KonigsbergError(f"{target} is a folder: name a file to write")
    if belongs_to_a_server(target, folder):
        raise KonigsbergError(f"{target} is one of a server's own files: choose another name")


def _games(count: int) -> str:
    return "1 game" if count == 1 else f"{count:,} games"


command = Group("Back up or export a server's online games.", {"backup": backup, "export": export})
