import os
import sys
import threading
import webbrowser
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from konigsberg.cli.common import ThreadsOption

if TYPE_CHECKING:
    from konigsberg.server import Settings


def command(
    host: Annotated[
        str, typer.Option(help="The address to listen on. 0.0.0.0 lets other devices in.")
    ] = "127.0.0.1",
    port: Annotated[
        int | None,
        typer.Option(min=0, max=65535, help="Default: 1736, or the next that is free. 0: any."),
    ] = None,
    data: Annotated[
        Path | None,
        typer.Option(metavar="DIR", help="Where online games are kept. Default: your data folder."),
    ] = None,
    no_browser: Annotated[bool, typer.Option("--no-browser", help="Do not open the page.")] = False,
    public_url: Annotated[
        str | None, typer.Option(metavar="URL", help="The page's address behind a proxy.")
    ] = None,
    threads: ThreadsOption = None,
) -> None:
    """Serve the page and the HTTP API, and open the page in a browser."""
    from konigsberg.engine import Engine
    from konigsberg.server.running import serve
    from konigsberg.server.settings import DEFAULT_PORT, Settings, default_data_folder

    def on_ready(settings: "Settings") -> None:
        print(f"Königsberg is at {settings.local_url}  (Ctrl-C stops it)", flush=True)
        if settings.public_url:
            print(f"Its public address is {settings.public_url}/", flush=True)
        if not no_browser and _has_screen():
            threading.Thread(target=webbrowser.open, args=[settings.local_url], daemon=True).start()

    wanted = Settings(
        host, DEFAULT_PORT if port is None else port, data or default_data_folder(), public_url
    )
    serve(wanted, Engine(threads=threads), any_port=port is None, on_ready=on_ready)


def _has_screen() -> bool:
    """Without one, a text browser would take over the terminal and could not show the page."""
    hints = ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER")
    return sys.platform in ("win32", "darwin") or any(os.environ.get(name) for name in hints)
