"""Who plays which pawn: by the tags, by who made the moves, or failing those by a title."""

from konigsberg.game.lineup import Lineup
from konigsberg.records.salvage.header import Header
from konigsberg.records.salvage.items import Item
from konigsberg.records.salvage.words import fold, is_a, is_name, side_named


def _forms(name: str) -> tuple[str, ...]:
    """A player may go by their whole name or by its first word."""
    whole = "me" if is_a("me", name) else fold(name).lower()
    return whole, whole.partition("(")[0].strip(), whole.partition(" ")[0]


class Players:
    def __init__(self, header: Header) -> None:
        self._header = header
        self.named: dict[int, str] = {}
        self.seen: dict[int, str] = {}
        self.listed: dict[int, str] = {}

    @property
    def lineup(self) -> Lineup:
        return self._header.start.rules.lineup

    @property
    def names(self) -> list[str]:
        """All that the players go by, the longest first."""
        given = (*self.named.values(), *self.seen.values(), *self.listed.values())
        forms = {form for name in given for form in _forms(name) if 1 < len(form) < 40}
        return sorted(forms, key=lambda form: (-len(form), form))

    def note(self, field: Item) -> None:
        side = side_named(field.name) or {"White": 1, "Black": 2}.get(field.name)
        if side:
            (self.named if field.is_sure else self.listed).setdefault(side, field.text.strip())

    def side_of(self, name: str, guess: bool = False) -> int:
        """0 if it is not known."""
        if not name or side_named(name):
            return self._side(side_named(name))
        form = _forms(name)[0]
        for table in (self.named, self.seen, *([self.listed] if guess else [])):
            sides = {self._side(at) for at, each in table.items() if form in _forms(each)}
            if sides:
                return sides.pop() if len(sides) == 1 else 0
        if guess and (is_a("usually-first", name) or is_a("usually-second", name)):
            return 1 if is_a("usually-first", name) else 2
        # One who tells of their own game calls the other player by any name.
        is_other = guess and form != "me" and (is_name(name) or is_a("someone", name))
        own = self.side_of("me", guess=True) if is_other and len(self.lineup.pawns) == 2 else 0
        return 3 - own if own else 0

    def is_out_of_turn(self, name: str, turn: int) -> bool:
        """One who has made every move so far may be telling the game, and is never out of turn."""
        known = side_named(name) or name in self.named.values() or len(set(self.seen.values())) > 1
        return bool(known) and self.side_of(name) not in (0, turn)

    def is_onlooker(self, name: str) -> bool:
        all_seen = len(self.seen) == len(self.lineup.pawns) and len(set(self.seen.values())) > 1
        return bool(name) and all_seen and not self.side_of(name)

    def _side(self, pawn: int) -> int:
        return self.lineup.side_of(pawn) if pawn in self.lineup.pawns else 0
