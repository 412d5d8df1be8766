"""Where the lab writes."""

import errno
import tempfile
from pathlib import Path


def prepare_folder(folder: Path) -> None:
    """Make the folder, or raise an OSError that names it if nothing can be written there."""
    if folder.exists() and not folder.is_dir():
        raise NotADirectoryError(errno.ENOTDIR, "it is a file, and a folder is needed", str(folder))
    try:
        folder.mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
    except OSError as error:
        raise OSError(error.errno, error.strerror, str(folder)) from None
