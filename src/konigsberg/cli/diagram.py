import re
from pathlib import Path
from typing import Annotated

from konigsberg import Game, KonigsbergError
from konigsberg.cli.common import DEFAULT_RULES, START, RulesOption, read_position, warn
from konigsberg.cli.declare import Argument, Option, UsageError
from konigsberg.cli.record_files import EncodingOption, read_records
from konigsberg.diagrams import Theme, gif, png, svg
from konigsberg.files import replace_file
from konigsberg.game.text import tidy

_LIKE_A_POSITION = re.compile(r"\w{1,3} ?/ ?\d+ ?/[^.]*")


def command(
    output: Annotated[Path, Option("--output", "-o", help="A .svg, .png or .gif file.")],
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
    """Draw a position as SVG or PNG, or a game as an animated GIF."""
    suffix = output.suffix.lower()
    if suffix not in (".svg", ".png", ".gif"):
        raise UsageError("--output: the name must end in .svg, .png or .gif")
    shown = _chosen_game(source, game, encoding, rules)
    if ply is not None and ply > len(shown.moves):
        raise KonigsbergError(f"--ply is {ply}, but the game has {len(shown.moves)} moves")
    shown = Game(shown.start, shown.moves[:ply])
    if suffix == ".gif":
        if walk:
            shown.play(walk)
        data = gif(shown, theme=theme, width=480 if width is None else width, seconds=seconds)
    else:
        draw = svg if suffix == ".svg" else png
        picture = draw(shown.position, walk, theme=theme, width=640 if width is None else width)
        data = picture.encode() if isinstance(picture, str) else picture
    replace_file(output, data)


def _chosen_game(source: str, number: int | None, encoding: str | None, rules: str) -> Game:
    if source == START or (_LIKE_A_POSITION.fullmatch(tidy(source)) and not Path(source).is_file()):
        return Game(read_position(source, rules))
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
    return reading.numbered()[chosen].game()
