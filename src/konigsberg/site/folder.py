"""The page as a folder for a file host. The folder may hold other people's files too."""

import hashlib
import json
import os
import re
from itertools import count
from pathlib import Path

from konigsberg import KonigsbergError
from konigsberg.files import replace_file
from konigsberg.site.contents import BUNDLE, LISTING, contents

_OUR_PATH = re.compile(r"(static/)?\w[\w.-]*")


def write_folder(folder: str | os.PathLike[str]) -> list[Path]:
    """Write or update the site. Returns the copies kept of our files that someone had edited."""
    folder, files = Path(folder), contents().files
    current, earlier = _listed_in(folder)
    changed = [path for path in files if _digest(folder / path) != files[path]]
    in_the_way = [path for path in changed if os.path.lexists(folder / path)]
    if strangers := [path for path in in_the_way if path not in current | earlier]:
        raise KonigsbergError(
            f"{folder / strangers[0]} is not ours and would be replaced; choose another folder"
        )
    (folder / "static").mkdir(parents=True, exist_ok=True)
    written = earlier | current
    copies = [_keep(folder / p) for p in in_the_way if _digest(folder / p) != written[p]]
    for path in changed:
        replace_file(folder / path, (BUNDLE / path).read_bytes())

    # The version before this one stays, for pages that are open or cached.
    if current != files:
        for path in earlier.keys() - files.keys() - current.keys():
            if _digest(folder / path) == earlier[path]:
                (folder / path).unlink()
        earlier = {path: digest for path, digest in current.items() if path not in files}
    listing = json.dumps({"files": files, "earlier": earlier}, indent=2)
    replace_file(folder / LISTING, f"{listing}\n".encode())
    return copies


def _listed_in(folder: Path) -> tuple[dict[str, str], dict[str, str]]:
    """The digests of what we wrote there last time, and of what is left from the time before."""
    try:
        listing = json.loads((folder / LISTING).read_bytes())
        current, earlier = (
            {path: digest for path, digest in part.items() if _OUR_PATH.fullmatch(path)}
            for part in (listing["files"], listing.get("earlier", {}))
        )
    except FileNotFoundError:
        return {}, {}
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
        raise KonigsbergError(f"{folder / LISTING} is damaged; choose another folder") from None
    return current, earlier


def _digest(path: Path) -> str | None:
    return hashlib.sha256(path.read_bytes()).hexdigest() if path.is_file() else None


def _keep(path: Path) -> Path:
    names = (path.with_name(f"{path.name}.edited-{number}") for number in count(1))
    return path.rename(next(name for name in names if not os.path.lexists(name)))
