"""PNG and animated GIF, rendered from the SVG. Their libraries load only when they are used."""

import io
from collections.abc import Iterator, Mapping

from konigsberg import Game, Move, Position
from konigsberg.diagrams.scene import MIN_WIDTH, check_range, draw, svg
from konigsberg.diagrams.themes import Theme, palette_of

# Every frame of a GIF is in memory at once.
MAX_GIF_MOVES = 200
MAX_GIF_WIDTH = 800
MIN_SECONDS, MAX_SECONDS = 0.1, 60
_FRAMES_A_MOVE = 2
_FINAL_PAUSE_MS = 2000


def png(
    position: Position,
    walk: Move | str | None = None,
    *,
    theme: Theme | str = Theme.LIGHT,
    width: int = 640,
    last_move: Move | str | None = None,
    before: Position | None = None,
) -> bytes:
    """The picture that `svg` gives, as a PNG."""
    return _render(
        svg(position, walk, theme=theme, width=width, last_move=last_move, before=before)
    )


def gif(
    game: Game,
    *,
    theme: Theme | str = Theme.LIGHT,
    width: int = 480,
    seconds: float = 1.6,
) -> bytes:
    """The game in a loop: each move shows its walk, then what it left. `seconds` is a move's."""
    from PIL import Image

    check_range("gif-moves", len(game.moves), 0, MAX_GIF_MOVES, "a GIF shows at most {1} moves")
    check_range("width", width, MIN_WIDTH, MAX_GIF_WIDTH, "a GIF is {0} to {1} pixels wide")
    check_range("seconds", seconds, MIN_SECONDS, MAX_SECONDS, "a move takes {0} to {1} seconds")

    def picture(scene: str) -> Image.Image:
        return Image.open(io.BytesIO(_render(scene))).convert("RGB")

    palette = palette_of(theme)
    flat_water = palette | {"water": palette["deep-water"]}  # A gradient would show as bands.
    scenes = list(_scenes(game, flat_water, width))
    # One set of colours for every frame: nothing flickers, and only what changes is stored.
    samples = [picture(scene) for scene in (*scenes[:3], *scenes[-2:])]
    height = samples[0].height
    sheet = Image.new("RGB", (width, height * len(samples)))
    for index, sample in enumerate(samples):
        sheet.paste(sample, (0, height * index))
    colours = sheet.quantize(255, Image.Quantize.FASTOCTREE)
    frames = (picture(each).quantize(palette=colours, dither=Image.Dither.NONE) for each in scenes)
    durations = [round(seconds * 1000 / _FRAMES_A_MOVE)] * len(scenes)
    durations[-1] += _FINAL_PAUSE_MS
    file = io.BytesIO()
    next(frames).save(file, "GIF", save_all=True, append_images=frames, duration=durations, loop=0)
    return file.getvalue()


def _scenes(game: Game, palette: Mapping[str, str], width: int) -> Iterator[str]:
    positions = game.positions
    yield draw(game.start, palette, width)
    for index, move in enumerate(game.moves):
        yield draw(positions[index], palette, width, walk=move)
        yield draw(positions[index + 1], palette, width, last_move=move, before=positions[index])


def _render(scene: str) -> bytes:
    import resvg_py

    return bytes(resvg_py.svg_to_bytes(svg_string=scene, skip_system_fonts=True))
