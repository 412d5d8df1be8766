"""Private links: each has a token of its own that stands in for a seat's token or a player's key.

The other device never learns the secret that it stands in for, so revoking a link really ends it.
"""

import secrets
from enum import StrEnum
from typing import NamedTuple

from konigsberg.online.errors import NotAllowedError
from konigsberg.online.ids import new_id
from konigsberg.online.seats import digest

# By this a revoked link is told from the key of a player who has no games.
TOKEN_PREFIX = "link-"
MOST_LINKS = 100  # for one maker


class Scope(StrEnum):
    GAME = "game"  # plays one game and its rematches
    PLAYER = "player"  # plays all of a player's games
    FEED = "feed"  # only reads which games wait


class Link(NamedTuple):
    id: str
    token_hash: str
    scope: str
    owner: str  # whose seats it opens
    maker: str  # who else may list and revoke it
    parent: str | None  # the link that it was made through, and ends with
    game: str | None
    created: float


class Bearer(NamedTuple):
    """Whom a request acts for, and through which link if any."""

    owner: str
    link: Link | None = None

    @property
    def link_id(self) -> str | None:
        return self.link.id if self.link else None

    def new_link(
        self, scope: Scope, today: float, *, owner: str, maker: str, game: str | None = None
    ) -> tuple[Link, str]:
        """A link and its token. A link can only make a narrower one."""
        if self.link and (self.link.scope != Scope.PLAYER or scope is Scope.PLAYER):
            raise NotAllowedError("make this link on the device that the games began on")
        token = TOKEN_PREFIX + secrets.token_hex(24)
        return Link(new_id(), digest(token), scope, owner, maker, self.link_id, game, today), token

    def manages(self, link: Link) -> bool:
        """So that a link in the wrong hands cannot lock its owner's other devices out."""
        if self.link:
            return self.link.id in (link.id, link.parent)
        return self.owner in (link.owner, link.maker)
