"""Pictures of positions and games that look like the page's board and need no fonts."""

from konigsberg.diagrams.raster import gif, png
from konigsberg.diagrams.scene import svg
from konigsberg.diagrams.themes import Theme

__all__ = ["Theme", "gif", "png", "svg"]
