import gc
import os
import sys
import threading
import webbrowser
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from konigsberg.cli.common import ThreadsOption
from konigsberg.cli.declare import Option
from konigsberg.cli.games import DatabaseOption, database_url
from konigsberg.online.limits import ServerLimits

if TYPE_CHECKING:
    from konigsberg.server import Settings


def command(
    host: Annotated[
        str, Option(help="The address to listen on. 0.0.0.0 lets other devices in.")
    ] = "127.0.0.1",
    port: Annotated[
        int | None,
        Option(min=0, max=65535, help="Default: 1736, or the next that is free. 0: any."),
    ] = None,
    data: Annotated[
        Path | None,
        Option(metavar="DIR", help="Where online games are kept. Default: your data folder."),
    ] = None,
    database: DatabaseOption = None,
    no_browser: Annotated[bool, Option("--no-browser", help="Do not open the page.")] = False,
    public_url: Annotated[
        str | None, Option(metavar="URL", help="The page's address behind a proxy.")
    ] = None,
    trusted_proxy: Annotated[
        list[str] | None,
        Option(metavar="ADDRESS", help="A proxy on another machine, which names visitors."),
    ] = None,
    limit: Annotated[
        list[str] | None,
        Option(metavar="NAME=N", help=f"Change a limit: {', '.join(ServerLimits.names())}."),
    ] = None,
    no_lobby: Annotated[
        bool, Option("--no-lobby", help="List no games in public: play is by invitation only.")
    ] = False,
    threads: ThreadsOption = None,
) -> None:
    """Serve the page and the HTTP API, and open the page in a browser."""
    gc.disable()  # These imports leave no garbage, and looking for it would slow the start.
    from konigsberg.engine import Engine
    from konigsberg.server.addresses import network_urls
    from konigsberg.server.running import serve
    from konigsberg.server.settings import DEFAULT_PORT, Settings

    gc.freeze()
    gc.enable()

    def on_ready(settings: "Settings") -> None:
        print(f"Königsberg is at {settings.local_url}  (Ctrl-C stops it)", flush=True)
        if settings.public_url:
            print(f"Its public address is {settings.public_url}/", flush=True)
        elif urls := network_urls(settings):
            print(f"Other devices on this network can open {urls[0]}", flush=True)
        if not no_browser and _has_screen():
            threading.Thread(target=webbrowser.open, args=[settings.local_url], daemon=True).start()

    wanted = Settings(
        host=host,
        port=DEFAULT_PORT if port is None else port,
        data=data,
        database=database_url(data, database),
        lobby=not no_lobby,
        public_url=public_url,
        limits=ServerLimits.parse(limit or ()),
        trusted_proxies=tuple(trusted_proxy or ()),
    )
    serve(wanted, Engine(threads=threads), any_port=port is None, on_ready=on_ready)


def _has_screen() -> bool:
    """Without one, a text browser would take over the terminal and could not show the page."""
    hints = ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER")
    return sys.platform in ("win32", "darwin") or any(os.environ.get(name) for name in hints)
