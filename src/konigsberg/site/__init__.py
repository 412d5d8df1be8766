"""The built page, and the ways to hand it out with no server."""

from konigsberg.site.folder import write_folder
from konigsberg.site.one_file import replay_page, whole_page

__all__ = ["replay_page", "whole_page", "write_folder"]
