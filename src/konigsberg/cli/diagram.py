import re
from dataclasses import replace
from pathlib import Path
from typing import Annotated

from konigsberg import Game, KonigsbergError
from konigsberg.cli.common import DEFAULT_RULES, START, RulesOption, read_position, warn
from konigsberg.cli.declare import Argument, Option, UsageError
from konigsberg.cli.record_files import EncodingOption, read_records
from konigsberg.diagrams import Theme, gif, png, svg
from konigsberg.diagrams.scene import last_played
from konigsberg.files import replace_file
from konigsberg.game.text import plain_signs
from konigsberg.records import Ply, Record, write
from konigsberg.records.format import SEAT_TAGS
from konigsberg.site import replay_page

_LIKE_A_POSITION = re.compile(r" ?[-\w]{1,5} ?/ ?\d+ ?/[^.]*")


def command(
    output: Annotated[Path, Option("--output", "-o", help="A .svg, .png, .gif or .html file.")],
    source: Annotated[
        str,
        Argument(
            metavar="POSITION|FILE", help="A position, a .kgn record, or - for standard input."
        ),
    ] = START,
    walk: Annotated[str, Option(help="A legal move to draw, such as DEF.")] = "",
    game: Annotated[int | None, Option(min=1, help="Which game of the file.")] = None,
    ply: Annotated[int | None, Option(min=0, help="Stop after this many moves.")] = None,
    theme: Annotated[Theme, Option(help="The colours.")] = Theme.LIGHT,
    width: Annotated[int | None, Option(help="Default: 640, or 480 for a GIF.")] = None,
    seconds: Annotated[float, Option(help="For each move of a GIF.")] = 1.6,
    encoding: EncodingOption = None,
    rules: RulesOption = DEFAULT_RULES,
) -> None:
    """Draw a position as SVG or PNG, or a game as an animated GIF or a page to replay."""
    suffix = output.suffix.lower()
    if suffix not in (".svg", ".png", ".gif", ".html"):
        raise UsageError("--output: the name must end in .svg, .png, .gif or .html")
    record = _cut(_chosen_record(source, game, encoding, rules), ply)
    shown = Game(record.start, record.moves)
    data: str | bytes
    if suffix == ".gif":
        if walk:
            shown.play(walk)
        data = gif(shown, theme=theme, width=480 if width is None else width, seconds=seconds)
    elif suffix == ".html":
        if walk:
            shown.play(walk)
            record = replace(record, plies=[*record.plies, Ply(shown.moves[-1])], declared=None)
        names = [record.tags[seat] for seat in SEAT_TAGS if record.tags.get(seat)]
        data = replay_page(write([record]), " – ".join(names) or "Königsberg")
    else:
        draw = svg if suffix == ".svg" else png
        width = 640 if width is None else width
        data = draw(shown.position, walk, theme=theme, width=width, **last_played(shown))
    replace_file(output, data.encode() if isinstance(data, str) else data)


def _cut(record: Record, ply: int | None) -> Record:
    if ply is None or ply == len(record.plies):
        return record
    if ply > len(record.plies):
        raise KonigsbergError(f"--ply is {ply}, but the game has {len(record.plies)} moves")
    return replace(record, plies=record.plies[:ply], declared=None)


def _chosen_record(source: str, number: int | None, encoding: str | None, rules: str) -> Record:
    typed = _LIKE_A_POSITION.fullmatch(plain_signs(source)) and not Path(source).is_file()
    if typed or source == START:
        return Record(read_position(source, rules))
    reading = read_records(source, encoding, rules)
    games, chosen = len(reading) + len(reading.errors), number or 1
    if chosen > games:
        raise KonigsbergError(f"--game is {number}, but the file has only {games}")
    if chosen in reading.errors:
        raise reading.errors[chosen]
    for error in reading.errors.values():
        warn(str(error))
    if number is None and games > 1:
        warn(f"drawing the first of {games} games; choose another with --game")
    return reading.numbered()[chosen]
