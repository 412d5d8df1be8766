"""Turns what is claimed of a game's end into results, once it is known who played which side."""

from konigsberg.records.format import RESULTS
from konigsberg.records.problems import fault
from konigsberg.records.salvage.claims import Claim, claims_in
from konigsberg.records.salvage.fields import field_named
from konigsberg.records.salvage.items import Item, Odds
from konigsberg.records.salvage.words import fold, has, is_a, is_name, side_named, trimmed
from konigsberg.records.tokens import Token


def _forms(name: str) -> tuple[str, ...]:
    """A player may go by their whole name or by its first word."""
    whole = fold(name).lower()
    return whole, whole.partition("(")[0].strip(), whole.partition(" ")[0]


class Players:
    """Who plays which side: by the tags, by who made the moves, or failing those by a title."""

    def __init__(self) -> None:
        self.named: dict[int, str] = {}
        self.seen: dict[int, str] = {}
        self.listed: dict[int, str] = {}

    def side_of(self, name: str, guess: bool = False) -> int:
        """1 or 2, or 0 if that is not known."""
        if not name or side_named(name):
            return side_named(name)
        for table in (self.named, self.seen, *([self.listed] if guess else [])):
            sides = [side for side, each in table.items() if name.lower() in _forms(each)]
            if sides:
                return sides[0] if len(sides) == 1 else 0
        if guess and (is_a("usually-first", name) or is_a("usually-second", name)):
            return 1 if is_a("usually-first", name) else 2
        return 0

    def is_out_of_turn(self, name: str, turn: int) -> bool:
        """One who has made every move so far may be telling the game, and is never out of turn."""
        known = side_named(name) or name in self.named.values() or len(set(self.seen.values())) > 1
        return bool(known) and self.side_of(name) == 3 - turn

    def is_onlooker(self, name: str) -> bool:
        return bool(name) and len(set(self.seen.values())) > 1 and not self.side_of(name)


class Ending:
    def __init__(self, players: Players, turn: int, over: bool) -> None:
        """`over` is whether the moves end the game. Then only plain claims are held to them."""
        self._players, self._turn, self._over = players, turn, over
        self.tokens: list[Token] = []
        self._reason = ""
        self._offer: Item | None = None
        self._open_offer = False  # Whether it could as well be the result.
        self._unknown: Item | None = None

    def take(self, item: Item) -> bool:
        """Whether the item was a claim or the answer to an offer. If not, it is a remark."""
        text = trimmed(fold(item.text)) or item.text.strip()
        if item.kind == "remark":
            return self._answer(item, text)
        if item.kind == "result":
            return any([self._claim(item, claim, False) for claim in claims_in(text)])  # noqa: C419
        field = field_named(item.name)
        if is_a("unfinished", text):
            return True
        claims = claims_in(text)
        if field != "Result" and not claims:
            claims = [Claim("wins" if field == "Winner" else "loses", text)]
        if not any([self._claim(item, claim, True) for claim in claims]):  # noqa: C419
            if item.kind == "tag" and item.name == "Result" or not (self._over or claims):
                self.tokens.append(Token("result", text, item.line))
        return True

    def finish(self) -> list[Token]:
        if all(token.text == "*" for token in self.tokens) and not self._over:
            if self._unknown:
                raise fault("who-won", self._unknown.line, text=self._unknown.text.strip())
            if self._offer and self._open_offer:
                raise fault("draw-or-offer", self._offer.line, text=self._offer.text.strip())
        drawn = any(token.text == RESULTS[2] for token in self.tokens)
        reason = self._reason if drawn == (self._reason == "agreement") else ""
        return [token._replace(name=reason) if token.text != "*" else token for token in self.tokens]

    def _add(self, result: str, item: Item, reason: str = "") -> bool:
        self.tokens.append(Token("result", result, item.line))
        self._reason = self._reason or reason
        return True

    def _answer(self, item: Item, text: str) -> bool:
        offer = self._offer
        if not offer or not item.speaker or item.speaker == offer.speaker:
            return False
        if has("dissent", text):
            self._offer = None
        elif has("assent", text):
            self._offer = None
            return self._add(RESULTS[2], item, "agreement")
        return False

    def _claim(self, item: Item, claim: Claim, in_field: bool) -> bool:
        asked, spoken = item.odds < Odds.SURE, bool(item.speaker) and not in_field
        if claim.says == "offer" or (claim.says == "draw" and (asked or spoken)):
            if self._over:
                return False
            if self._offer and self._offer.speaker != item.speaker and not asked:
                self._offer = None
                return self._add(RESULTS[2], item, "agreement")
            self._offer, self._open_offer = item, claim.says == "draw" and not asked
            return False
        if asked or (spoken and claim.says == "0-0"):
            return False
        if not claim.says:
            self._reason = self._reason or claim.reason
            return bool(self.tokens)
        if claim.says not in ("wins", "loses"):
            return self._add(RESULTS[2] if claim.says == "draw" else claim.says, item, claim.reason)
        side = self._subject(item, claim, in_field)
        if not side:
            return False
        winner = side if claim.says == "wins" else 3 - side
        return self._add(RESULTS[winner - 1], item, claim.reason)

    def _subject(self, item: Item, claim: Claim, in_field: bool) -> int:
        """The side that the claim is about, or 0 if it is a boast, an opinion or not known."""
        subject, players = claim.subject, self._players
        side = 0 if is_a("me", subject) and item.speaker else players.side_of(subject, not self._over)
        if side or self._over:
            return side
        if not subject and side_named(item.speaker):
            return side_named(item.speaker)
        own, other = not subject or is_a("me", subject), is_a("you", subject)
        if item.speaker and (own or other) and not in_field:
            if own == (claim.says == "wins"):
                return 0
            side = players.side_of(item.speaker, guess=True)
            if not side and len(players.seen) == 1:
                side = 3 - next(iter(players.seen))
            side = 3 - side if side and other else side
        elif own and claim.reason and claim.says == "loses":
            side = self._turn
        elif not (in_field or is_name(subject) or is_a("colour", subject) or claim.reason):
            if not (is_a("me", subject) or is_a("someone", subject)):
                return 0
        if not side:
            self._unknown = self._unknown or item
        return side
