"""PNG and animated GIF, rendered from the SVG. Their libraries load only when they are used."""

import io
from collections.abc import Iterator

from konigsberg import Game, KonigsbergError, Move, Position
from konigsberg.diagrams.scene import MIN_WIDTH, draw, svg
from konigsberg.diagrams.themes import Palette, Theme, palette_of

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
) -> bytes:
    """The picture that `svg` gives, as a PNG."""
    return _render(svg(position, walk, theme=theme, width=width))


def gif(
    game: Game, *, theme: Theme | str = Theme.LIGHT, width: int = 480, seconds: float = 1.6
) -> bytes:
    """The game in a loop: each move shows its walk and then what it left. `seconds` is a move's."""
    from PIL import Image

    if len(game.moves) > MAX_GIF_MOVES:
        raise KonigsbergError(f"a GIF shows at most {MAX_GIF_MOVES} moves, not {len(game.moves)}")
    if not MIN_WIDTH <= width <= MAX_GIF_WIDTH:
        raise KonigsbergError(f"a GIF is {MIN_WIDTH} to {MAX_GIF_WIDTH} pixels wide, not {width}")
    if not MIN_SECONDS <= seconds <= MAX_SECONDS:
        raise KonigsbergError(f"a move takes {MIN_SECONDS} to {MAX_SECONDS} seconds, not {seconds}")

    def picture(scene: str) -> Image.Image:
        return Image.open(io.BytesIO(_render(scene))).convert("RGB")

    palette = palette_of(theme)
    flat_water = palette._replace(water=palette.deep_water)  # A gradient would show as bands.
    scenes = list(_scenes(game, flat_water, width))
    # One set of colours for every frame: nothing flickers, and only what changes is stored.
    samples = [picture(scene) for scene in (*scenes[:3], *scenes[-2:])]
    height = samples[0].height
    sheet = Image.new("RGB", (width, height * len(samples)))
    for index, sample in enumerate(samples):
        sheet.paste(sample, (0, height * index))
    colours = sheet.quantize(255, Image.Quantize.FASTOCTREE)
    first, *rest = (
        picture(scene).quantize(palette=colours, dither=Image.Dither.NONE) for scene in scenes
    )
    durations = [round(seconds * 1000 / _FRAMES_A_MOVE)] * len(scenes)
    durations[-1] += _FINAL_PAUSE_MS
    file = io.BytesIO()
    first.save(file, "GIF", save_all=True, append_images=rest, duration=durations, loop=0)
    return file.getvalue()


def _scenes(game: Game, palette: Palette, width: int) -> Iterator[str]:
    positions = game.positions
    yield draw(game.start, palette, width)
    for index, move in enumerate(game.moves):
        yield draw(positions[index], palette, width, walk=move)
        yield draw(positions[index + 1], palette, width, last_move=move)


def _render(scene: str) -> bytes:
    import resvg_py

    return bytes(resvg_py.svg_to_bytes(svg_string=scene, skip_system_fonts=True))
