"""Turns what is claimed of a game's end into results, once it is known who played which side."""

from konigsberg.records.format import RESULTS
from konigsberg.records.problems import fault
from konigsberg.records.salvage.claims import Claim, claims_in
from konigsberg.records.salvage.fields import field_named
from konigsberg.records.salvage.items import Item
from konigsberg.records.salvage.words import fold, has, is_a, is_name, pattern, side_named, trimmed
from konigsberg.records.tokens import Token

_DRAW = RESULTS[2]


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

    def note(self, field: Item) -> None:
        side = side_named(field.name) or {"White": 1, "Black": 2}.get(field.name)
        if side:
            (self.named if field.is_sure else self.listed).setdefault(side, field.text.strip())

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

    def finish(self) -> list[Token]:
        results = {token.text for token in self._tokens} - {"*"}
        if not results and not self._over:
            if self._unknown:
                raise fault("who-won", self._unknown.line, text=trimmed(self._unknown.text))
            if self._offer and self._could_be_result:
                raise fault("draw-or-offer", self._offer.line, text=trimmed(self._offer.text))
        fits = results and (_DRAW in results) == (self._reason == "agreement")
        return [token._replace(name=self._reason if fits else "") for token in self._tokens]

    def _add(self, result: str, item: Item, reason: str = "") -> bool:
        self._tokens.append(Token("result", result, item.line))
        self._reason = self._reason or reason
        return True

    def _answer(self, item: Item, text: str) -> bool:
        if not self._offer or item.speaker in ("", self._offer.speaker):
            return False
        agrees = has("assent", text)
        if agrees or has("dissent", text):
            self._offer = None
        return agrees and self._add(_DRAW, item, "agreement")

    def _claim(self, item: Item, claim: Claim) -> bool:
        says, asked, spoken = claim.says, not item.is_sure, item.speaker and not item.has_value
        if says == "offer" or (says == "draw" and (asked or spoken)):
            if self._over:
                return False
            if self._offer and self._offer.speaker != item.speaker and not asked:
                return self._add(_DRAW, item, "agreement")
            self._offer, self._could_be_result = item, says == "draw" and not asked
            return False
        if asked or (spoken and says == "0-0"):
            return False
        if not says:
            self._reason = self._reason or claim.reason
            return bool(self._tokens)
        if says not in ("wins", "loses"):
            return self._add(_DRAW if says == "draw" else says, item, claim.reason)
        side = self._subject(item, claim)
        winner = side if says == "wins" else 3 - side
        return side > 0 and self._add(RESULTS[winner - 1], item, claim.reason)

    def _subject(self, item: Item, claim: Claim) -> int:
        """The side that the claim is about, or 0 if it is a boast, an opinion or not known."""
        subject, players, speaker = claim.subject, self._players, item.speaker
        own, other = not subject or is_a("me", subject), is_a("you", subject)
        side = 0 if own and speaker else players.side_of(subject, guess=not self._over)
        if side or self._over:
            return side
        if not subject and side_named(speaker):
            return side_named(speaker)
        if speaker and (own or other) and not item.has_value:
            if own == (claim.says == "wins"):
                return 0
            side = players.side_of(speaker, guess=True)
            side = side or (3 - min(players.seen) if len(players.seen) == 1 else 0)
            side = 3 - side if side and other else side
        elif own and claim.reason and claim.says == "loses" and item.kind != "tag":
            # After a result it only says why, as in `1-0 (resigned)`.
            if self._tokens and self._tokens[-1].text in RESULTS[:2]:
                return 2 - RESULTS.index(self._tokens[-1].text)
            # Whoever is to move, unless the sentence may be about the other side.
            before = item.row.text[max(0, item.start - 40) : item.start]
            named = pattern("side").findall(before)
            side = 0 if named and side_named(named[-1]) != self._turn else self._turn
        elif not (item.has_value or claim.reason or is_name(subject) or is_a("somebody", subject)):
            return 0
        self._unknown = self._unknown if side else self._unknown or item
        return side
