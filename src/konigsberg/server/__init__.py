"""The HTTP API and the page."""

from konigsberg.server.app import create_app
from konigsberg.server.settings import Settings

__all__ = ["Settings", "create_app"]
