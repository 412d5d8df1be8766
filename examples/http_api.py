"""Play a game over HTTP. Start `konigsberg serve`, then pass the address that it prints."""

import json
import sys
from typing import Any
from urllib.parse import urlencode
from urllib.request import urlopen

if len(sys.argv) != 2:
    sys.exit(__doc__)
server = sys.argv[1].rstrip("/")
moves: list[str] = []


def get(route: str, **query: object) -> Any:
    with urlopen(
        f"{server}/api/v1/{route}?{urlencode({'moves': ','.join(moves), **query})}"
    ) as reply:
        return json.load(reply)


while (state := get("state"))["legal"]:
    moves.append(get("choose", level="medium" if len(moves) % 2 else "easy", seed=1)["move"])
print(*moves, f"{state['result']} ({state['reason']})")
