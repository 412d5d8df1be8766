"""Statements of a result. Only a whole statement is one: "Cube cannot win" is a remark."""

from dataclasses import dataclass

from konigsberg.records.salvage.words import has, is_a, pattern, trimmed

_LONGEST = 80
_SUBJECTS = ("side", "me", "you", "someone", "usually-first", "usually-second", "colour")
_SCORES = {"first-score": "1-0", "second-score": "0-1", "drawn-score": "1/2-1/2"}


@dataclass(frozen=True, slots=True)
class Claim:
    """`says` is a score, `wins`, `loses`, `draw`, `offer`, or nothing if only `reason` is given."""

    says: str
    subject: str = ""
    reason: str = ""


def claims_in(text: str) -> list[Claim]:
    """What the text claims, if it holds nothing else but courtesies."""
    text = text.strip(" \t\"'_=#|<>[]-~`,;.!")
    if text == "*":
        return [Claim("*")]
    if not 0 < len(text) <= _LONGEST:
        return []
    if is_a("offer", text):
        return [Claim("offer")]
    claims, at = [], 0
    while at < len(text):
        found = _claim_at(text, at)
        if not found:
            return []
        claim, at = found
        claims += [claim] if claim else []
    return claims


def _claim_at(text: str, at: int) -> tuple[Claim | None, int] | None:
    if match := pattern("score").match(text, at):
        scores = (score for name, score in _SCORES.items() if is_a(name, match[0]))
        return Claim(next(scores, match[0])), match.end()
    if match := pattern("agreed").match(text, at):
        return Claim("1/2-1/2", reason="agreement"), match.end()
    if match := pattern("drawn").match(text, at):
        return Claim("draw"), match.end()
    for name in _SUBJECTS:
        subject = pattern(name).match(text, at)
        if subject and (found := _verdict_on(subject[0], text, subject.end())):
            return found
    if found := _verdict_on("", text, at):
        return found
    for name, reason in (("by-time", "time"), ("by-resignation", "resignation"), ("by-play", "")):
        if match := pattern(name).match(text, at):
            return (Claim("", reason=reason) if reason else None), match.end()
    if match := pattern("courtesy").match(text, at) or pattern("blank").match(text, at):
        return None, match.end()
    verdict = pattern("verdict").search(text, at + 1)
    if not verdict or (text[verdict.start() - 1].isalpha() and verdict[0].isascii()):
        return None
    name = trimmed(text[at : verdict.start()])
    if has("hedge", name) or has("doubt", name) or has("negation", name) or has("side", name):
        return None
    return _verdict_on(name, text, verdict.start())


def _verdict_on(subject: str, text: str, at: int) -> tuple[Claim, int] | None:
    at += text.startswith(" ", at)
    for name, says, reason in (
        ("times-out", "loses", "time"),
        ("resigns", "loses", "resignation"),
        ("wins", "wins", ""),
        ("loses", "loses", ""),
    ):
        if match := pattern(name).match(text, at):
            won = pattern("wins").match(text, match.end()) if reason == "time" else None
            return Claim("wins" if won else says, subject, reason), (won or match).end()
    return None
