"""Turns what is claimed of a game's end into results, once it is known who played which side."""

from konigsberg.records.format import DRAW
from konigsberg.records.problems import fault
from konigsberg.records.salvage.claims import Claim, claims_in
from konigsberg.records.salvage.fields import field_named
from konigsberg.records.salvage.items import Item
from konigsberg.records.salvage.players import Players
from konigsberg.records.salvage.telling import claim_told, lead_of, subject_in
from konigsberg.records.salvage.words import fold, has, is_a, residue, side_named, trimmed, without
from konigsberg.records.tokens import Token


def _claims_of(item: Item) -> list[Claim]:
    text = trimmed(fold(item.text)) or item.text.strip()
    claims = claims_in(text) if item.kind != "hint" else []
    is_told = item.kind == "hint" or (not claims and item.kind == "field" and item.name == "Result")
    return [told] if is_told and (told := claim_told(text[:400])) else claims


class Ending:
    def __init__(self, players: Players, turn: int, sides: tuple[int, ...], over: bool) -> None:
        """`sides` are still in. If the moves end the game, only plain claims are held to them."""
        self._players, self._turn, self._sides, self._over = players, turn, sides, over
        self._tokens: list[Token] = []
        self._told: list[Token] = []  # Among other words. They count where there is no other.
        self._reason = ""
        self._offer: Item | None = None
        self._could_be_result = False  # Of that offer.
        self._doubts: list[Item] = []  # What may give a result, and does not show which.

    def take(self, item: Item) -> bool:
        """Whether the item was a claim or the answer to an offer. If not, it is a remark."""
        text = trimmed(fold(item.text)) or item.text.strip()
        if item.kind == "remark":
            return self._answer(item, text)
        if item.has_value and is_a("unfinished", text):
            return True
        claims, field = _claims_of(item), field_named(item.name)
        if not claims and (field in ("Winner", "Loser") or side_named(text)):
            claims = [Claim("loses" if field == "Loser" else "wins", text)]
        taken = [self._claim(item, claim) for claim in claims]
        if item.has_value and not any(taken):
            is_tag = item.kind == "tag" and item.name == "Result"
            if is_tag or not (self._over or claims):
                self._add(text, item)  # The builder will refuse it.
        return any(taken)

    def withdrawal(self, item: Item) -> str:
        """The move, if the item says that one of three resigns or runs out of time."""
        for claim in _claims_of(item) if item.is_sure else ():
            if claim.says == "loses" and claim.reason and (side := self._subject(item, claim)):
                word = "time" if claim.reason == "time" else "resign"
                return f"{word}:{side:d}" if side in self._sides else ""
        if self._doubts:
            raise fault("who-left", item.line, text=trimmed(item.text))
        return ""

    def finish(self) -> list[Token]:
        tokens = self._tokens or ([] if self._over else self._told)
        results = {token.text for token in tokens} - {"*"}
        if not results and not self._over:
            for item in self._doubts:
                if item.kind != "hint" or not tokens:
                    cause = "result-or-remark" if item.kind == "hint" else "who-won"
                    raise fault(cause, item.line, text=trimmed(item.text))
            if self._offer and self._could_be_result:
                raise fault("draw-or-offer", self._offer.line, text=trimmed(self._offer.text))
        fits = results and any("/" in each for each in results) == (self._reason == "agreement")
        return [token._replace(name=self._reason if fits else "") for token in tokens]

    def _add(self, result: str, item: Item, reason: str = "") -> bool:
        tokens = self._told if item.kind == "hint" else self._tokens
        tokens.append(Token("result", result, item.line))
        self._reason = self._reason or reason
        return True

    def _answer(self, item: Item, text: str) -> bool:
        if not self._offer or (item.speaker and item.speaker == self._offer.speaker):
            return False
        agrees = has("assent" if item.speaker else "accepts", text) and not has("dissent", text)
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
        if says == "unclear" or is_a("page-mark", item.row.text):
            self._doubts.append(item)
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
            if not self._other(side):
                self._doubts.append(item)
        winner = side if says == "wins" else self._other(side)
        result = "-".join("01"[each == winner] for each in sides)
        return winner > 0 and self._add(result, item, claim.reason)

    def _subject(self, item: Item, claim: Claim) -> int:
        """The side that the claim is about, or 0 if it is a boast, an opinion or not known."""
        players, subject = self._players, claim.subject
        is_own = item.speaker and (not subject or is_a("me", subject))
        side = 0 if is_own else players.side_of(subject, guess=not self._over)
        if side or self._over:
            return side
        idle = is_a("of-a-move", trimmed(item.text)) or has("no-report", lead_of(item))
        if idle and not (subject or item.speaker or item.has_value):
            return 0
        nameless = not (item.speaker or without("someone", subject))
        if nameless and claim.says == "loses" and self._loser():
            return self._loser()  # After a result it only says why, as in `1-0 (resigned)`.
        lead = subject if item.has_value else lead_of(item) + subject
        party = subject_in(lead, players.names)
        if party == "" and residue(subject, "courtesy") and not (item.speaker and claim.reason):
            happened = item.has_value or claim.reason or has("past", item.text)
            if not (happened or is_a("short", subject)):
                return 0  # It is of nobody, as in `Capturing the other pawn wins`.
            party = None
        found = 0 if party is None else self._side_meant(item, claim, party)
        if found == 0:
            self._doubts.append(item)
        return found or 0

    def _side_meant(self, item: Item, claim: Claim, party: str) -> int | None:
        """0 if it is not known, and None if the claim is idle."""
        players, speaker = self._players, "" if item.has_value else item.speaker
        own, other = not party or is_a("me", party), is_a("you", party)
        if not party and side_named(speaker):
            return players.side_of(speaker)
        if speaker and (own or other):
            if own == (claim.says == "wins"):
                return None
            side = players.side_of(speaker, guess=True)
            side = side or (self._other(min(players.seen)) if len(players.seen) == 1 else 0)
            return self._other(side) if other else side
        if side := players.side_of(party, guess=True):
            return side
        if own and claim.reason and claim.says == "loses" and item.kind != "tag":
            return self._loser() or self._turn
        return 0

    def _loser(self) -> int:
        """By the latest result, if there is one."""
        scores = self._tokens[-1].text.split("-") if self._tokens else []
        return self._other(scores.index("1") + 1) if "1" in scores else 0
