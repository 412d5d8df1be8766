"""Turns what is claimed of a game's end into results, once it is known who played which side."""

from konigsberg.game.lineup import Lineup
from konigsberg.records.format import DRAW
from konigsberg.records.problems import fault
from konigsberg.records.salvage.claims import Claim, claims_in
from konigsberg.records.salvage.fields import field_named
from konigsberg.records.salvage.header import Header
from konigsberg.records.salvage.items import Item
from konigsberg.records.salvage.words import fold, has, is_a, is_name, pattern, side_named, trimmed
from konigsberg.records.tokens import Token


def _forms(name: str) -> tuple[str, ...]:
    """A player may go by their whole name or by its first word."""
    whole = fold(name).lower()
    return whole, whole.partition("(")[0].strip(), whole.partition(" ")[0]


class Players:
    """Who plays which pawn: by the tags, by who made the moves, or failing those by a title."""

    def __init__(self, header: Header) -> None:
        self._header = header
        self.named: dict[int, str] = {}
        self.seen: dict[int, str] = {}
        self.listed: dict[int, str] = {}

    @property
    def lineup(self) -> Lineup:
        return self._header.start.rules.lineup

    def note(self, field: Item) -> None:
        side = side_named(field.name) or {"White": 1, "Black": 2}.get(field.name)
        if side:
            (self.named if field.is_sure else self.listed).setdefault(side, field.text.strip())

    def side_of(self, name: str, guess: bool = False) -> int:
        """0 if it is not known."""
        if not name or side_named(name):
            return self._side(side_named(name))
        for table in (self.named, self.seen, *([self.listed] if guess else [])):
            sides = {self._side(at) for at, each in table.items() if name.lower() in _forms(each)}
            if sides:
                return sides.pop() if len(sides) == 1 else 0
        if guess and (is_a("usually-first", name) or is_a("usually-second", name)):
            return 1 if is_a("usually-first", name) else 2
        return 0

    def is_out_of_turn(self, name: str, turn: int) -> bool:
        """One who has made every move so far may be telling the game, and is never out of turn."""
        known = side_named(name) or name in self.named.values() or len(set(self.seen.values())) > 1
        return bool(known) and self.side_of(name) not in (0, turn)

    def is_onlooker(self, name: str) -> bool:
        all_seen = len(self.seen) == len(self.lineup.pawns) and len(set(self.seen.values())) > 1
        return bool(name) and all_seen and not self.side_of(name)

    def _side(self, pawn: int) -> int:
        return self.lineup.side_of(pawn) if pawn in self.lineup.pawns else 0


class Ending:
    def __init__(self, players: Players, turn: int, sides: tuple[int, ...], over: bool) -> None:
        """`sides` are still in. If the moves end the game, only plain claims are held to them."""
        self._players, self._turn, self._sides, self._over = players, turn, sides, over
        self._tokens: list[Token] = []
        self._reason = ""
        self._offer: Item | None = None
        self._could_be_result = False  # Of that offer.
        self._unknown: Item | None = None

    def take(self, item: Item) -> bool:
        """Whether the item was a claim or the answer to an offer. If not, it is a remark."""
        text = trimmed(fold(item.text)) or item.text.strip()
        if item.kind == "remark":
            return self._answer(item, text)
        if item.has_value and is_a("unfinished", text):
            return True
        claims, field = claims_in(text), field_named(item.name)
        if not claims and field in ("Winner", "Loser"):
            claims = [Claim("wins" if field == "Winner" else "loses", text)]
        taken = [self._claim(item, claim) for claim in claims]
        if item.has_value and not any(taken):
            is_tag = item.kind == "tag" and item.name == "Result"
            if is_tag or not (self._over or claims):
                self._add(text, item)  # The builder will refuse it.
        return any(taken)

    def withdrawal(self, item: Item) -> str:
        """The move, if the item says that one of three resigns or runs out of time."""
        for claim in claims_in(trimmed(fold(item.text))) if item.is_sure else ():
            if claim.says == "loses" and claim.reason and (side := self._subject(item, claim)):
                word = "time" if claim.reason == "time" else "resign"
                return f"{word}:{side:d}" if side in self._sides else ""
        if self._unknown:
            raise fault("who-left", item.line, text=trimmed(item.text))
        return ""

    def finish(self) -> list[Token]:
        results = {token.text for token in self._tokens} - {"*"}
        if not results and not self._over:
            if self._unknown:
                raise fault("who-won", self._unknown.line, text=trimmed(self._unknown.text))
            if self._offer and self._could_be_result:
                raise fault("draw-or-offer", self._offer.line, text=trimmed(self._offer.text))
        fits = results and any("/" in each for each in results) == (self._reason == "agreement")
        return [token._replace(name=self._reason if fits else "") for token in self._tokens]

    def _add(self, result: str, item: Item, reason: str = "") -> bool:
        self._tokens.append(Token("result", result, item.line))
        self._reason = self._reason or reason
        return True

    def _answer(self, item: Item, text: str) -> bool:
        if not self._offer or item.speaker in ("", self._offer.speaker):
            return False
        agrees = has("assent", text)
        if not agrees and has("dissent", text):
            self._offer = None
        return agrees and self._agree(item)

    def _agree(self, item: Item) -> bool:
        """Of three, a second voice is not enough."""
        self._could_be_result = True
        if len(self._sides) > 2:
            return False
        self._offer = None
        return self._add(DRAW, item, "agreement")

    def _other(self, side: int) -> int:
        """The one side that is in beside this one, or 0."""
        others = [each for each in self._sides if each != side]
        return others[0] if side and len(others) == 1 else 0

    def _claim(self, item: Item, claim: Claim) -> bool:
        says, asked, spoken = claim.says, not item.is_sure, item.speaker and not item.has_value
        if says == "offer" or (says == "draw" and (asked or spoken)):
            if self._over:
                return False
            if self._offer and self._offer.speaker != item.speaker and not asked:
                return self._agree(item)
            self._offer, self._could_be_result = item, says == "draw" and not asked
            return False
        if asked or (spoken and says == "0-0"):
            return False
        if not says:
            self._reason = self._reason or claim.reason
            return bool(self._tokens)
        if says not in ("wins", "loses"):
            return self._add(DRAW if says == "draw" else says, item, claim.reason)
        side = self._subject(item, claim)
        sides = self._players.lineup.sides
        if side and len(sides) > 2 and says == "loses":
            if self._over or side not in self._sides:
                return False  # It is true of two of the three.
            self._unknown = self._unknown if self._other(side) else item
        winner = side if says == "wins" else self._other(side)
        result = "-".join("01"[each == winner] for each in sides)
        return winner > 0 and self._add(result, item, claim.reason)

    def _subject(self, item: Item, claim: Claim) -> int:
        """The side that the claim is about, or 0 if it is a boast, an opinion or not known."""
        subject, players, speaker = claim.subject, self._players, item.speaker
        own, other = not subject or is_a("me", subject), is_a("you", subject)
        side = 0 if own and speaker else players.side_of(subject, guess=not self._over)
        if side or self._over:
            return side
        if not subject and side_named(speaker):
            return players.side_of(speaker)
        if speaker and (own or other) and not item.has_value:
            if own == (claim.says == "wins"):
                return 0
            side = players.side_of(speaker, guess=True)
            side = side or (self._other(min(players.seen)) if len(players.seen) == 1 else 0)
            side = self._other(side) if other else side
        elif own and claim.reason and claim.says == "loses" and item.kind != "tag":
            # After a result it only says why, as in `1-0 (resigned)`.
            scores = self._tokens[-1].text.split("-") if self._tokens else []
            if "1" in scores:
                return self._other(scores.index("1") + 1)
            # Whoever is to move, unless the sentence may be about the other side.
            before = item.row.text[max(0, item.start - 40) : item.start]
            named = pattern("side").findall(before)
            side = 0 if named and players.side_of(named[-1]) != self._turn else self._turn
        elif not (item.has_value or claim.reason or is_name(subject) or is_a("somebody", subject)):
            return 0
        self._unknown = self._unknown if side else self._unknown or item
        return side
