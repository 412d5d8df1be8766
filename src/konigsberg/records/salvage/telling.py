"""Results that are told among other words, and whom they are about.

Such words are understood or refused. Only what is denied, supposed, wished, asked or said of
another game is let go.
"""

import re

from konigsberg.records.format import DRAW
from konigsberg.records.salvage.claims import Claim, claims_in
from konigsberg.records.salvage.items import Item
from konigsberg.records.salvage.words import (
    after_last,
    has,
    is_a,
    pattern,
    residue,
    source,
    without,
)

_REACH = 120  # Characters.


def sentence_before(text: str, at: int) -> str:
    return after_last("sentence-end", text[max(0, at - _REACH) : at])


def lead_of(item: Item) -> str:
    return sentence_before(item.row.text, item.start)


def is_of_another_game(row: str, start: int, clause: str) -> bool:
    lead = "" if pattern("contrast").match(clause) else sentence_before(row, start)
    return has("other-game", lead + without("outlook", clause))


def result_hinted(row: str, start: int, end: int, in_analysis: bool) -> str:
    """`Result` if the clause may tell this game's. In analysis, only a resignation or time does."""
    clause = row[start:end][:400]
    claim = claim_told(clause)
    counts = claim and (claim.reason or not in_analysis)
    return "Result" if counts and not is_of_another_game(row, start, clause) else ""


def claim_told(clause: str) -> Claim | None:
    """The result that a clause tells among other words. Its subject is all that leads up to it."""
    if not has("outcome", clause):
        return None
    text = without("emphasis", without("idiom", clause, " ~ "), " ")
    if has("offering", text) and not has("agreed", text):
        answer = Claim(DRAW, reason="agreement") if has("accepts", text) else Claim("offer")
        return None if has("dissent", text) else answer
    for match in pattern("outcome").finditer(text):
        lead, tail = text[: match.start()], text[match.end() :]
        near = after_last("connective", lead)
        # What is told as done is undone only by a word straight before it.
        past = has("past", match[0] + tail[:1])
        done = past or is_a("resigns", match[0])
        scope = close[0] if done and (close := pattern("last-words").search(near)) else near
        if has("unreal", scope) or has("no-player", near) or has("reported", lead):
            continue
        if inverted := pattern("went-to").match(text, match.start()):
            return Claim("wins", text[inverted.end() :])
        if has("unreal-after", tail):
            continue
        claim = next((each for each in claims_in(match[0]) if each.says), Claim("unclear"))
        is_plain = (past or has("outcome-lead", near)) and has("outcome-tail", tail)
        if not is_plain or has("negation", near) or has("unreal", near):
            if done or has("anybody", text) or claim.says not in ("wins", "loses"):
                return Claim("unclear")
            continue
        reason = "time" if has("on-time", text) and not claim.reason else claim.reason
        if claim.says in ("1-0", "0-1") and (has("party", near) or is_a("name", near.strip())):
            # In `Bob 1-0 Ann` the first figure is Bob's, whichever side he played.
            return Claim("wins" if claim.says == "1-0" else "loses", lead, reason)
        side = pattern("as-side").match(tail)
        return Claim(claim.says, side[1] if side else lead, reason)
    return None


def subject_in(lead: str, names: list[str]) -> str | None:
    """Whom the words before a verdict are about: nothing for nobody, and None if it is unclear."""
    known = (rf"\b{re.escape(name)}\b" if name.isascii() else re.escape(name) for name in names)
    party = re.compile("|".join([*known, source("party")]), re.IGNORECASE | re.ASCII)
    for text in (after_last("connective", lead), lead):
        if is_a("name", text.strip()) and residue(text, "courtesy") and not has("not-a-name", text):
            return text.strip()
        if not (found := list(party.finditer(text))):
            continue
        before, after = text[: found[0].start()], text[found[-1].end() :]
        if not (residue(after, "courtesy") or "," in after):
            return found[-1][0]
        between = party.sub("", text[found[0].start() : found[-1].end()])
        alone = not between.strip() or len({each[0].lower() for each in found}) == 1
        opens = not residue(after_last("connective", before), "courtesy")
        return found[-1][0] if alone and opens and not has("possessive", after) else None
    return ""
