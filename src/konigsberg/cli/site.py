from pathlib import Path
from typing import Annotated

from konigsberg.cli.declare import Option
from konigsberg.cli.streams import warn
from konigsberg.files import replace_file
from konigsberg.site import whole_page, write_folder


def command(
    output: Annotated[
        Path, Option("-o", "--output", metavar="DIR|FILE.html", help="A folder, or one HTML file.")
    ],
) -> None:
    """Write the whole game for a file host, or as one file. Neither needs a server."""
    if output.suffix.lower() in (".html", ".htm") and not output.is_dir():
        output.parent.mkdir(parents=True, exist_ok=True)
        replace_file(output, whole_page().encode())
        print(f"{output}: open it in a browser, or send it to someone")
    else:
        for copy in write_folder(output):
            warn(f"a file had been edited since we wrote it, and is kept as {copy}")
        print(f"{output}: upload this folder to any file host, and open its index.html there")
