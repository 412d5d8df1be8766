"""Statements of a result. Only a whole statement is one: "Cube cannot win" is a remark."""

from dataclasses import dataclass

from konigsberg.records.salvage.words import has, is_a, is_name, pattern, residue, trimmed, without

_LONGEST = 80
_SUBJECTS = ("side", "me", "you", "someone", "usually-first", "usually-second", "colour")
_SCORES = {"first-score": "1-0", "second-score": "0-1", "drawn-score": "1/2-1/2"}


@dataclass(frozen=True, slots=True)
class Claim:
    """`says` is a score, `wins`, `loses`, `draw`, `offer`, `unclear`, or nothing but `reason`."""

    says: str
    subject: str = ""
    reason: str = ""

    @property
    def is_whole(self) -> bool:
        """Whether it gives a result, at least to one who knows the players."""
        return bool(self.subject) or self.says == "draw" or "1" in self.says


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


def claim_start(text: str, ends_phrase: bool, following: str) -> int:
    """Where the statement of a result begins that ends the text, or else the text's length."""
    if len(text) > 200 or not without("spacing", text):
        return len(text)
    if not ends_phrase:
        return 0 if is_a("score", text.strip()) else len(text)
    # Chinese parts its phrases with spaces too.
    before, _, last = text.rstrip().rpartition(" ")
    apart = has("ends-in-han", before) and residue(before) and not has("hedge", before)
    start = len(before) if apart and not (is_name(before.strip()) or claims_in(before)) else 0
    claims = claims_in(last if start else text) if not (start and last == "1/2") else []
    doubted = has("qualifies", following) and not any(claim.reason for claim in claims)
    return start if claims and not doubted else len(text)


def _claim_at(text: str, at: int) -> tuple[Claim | None, int] | None:
    if match := pattern("score").match(text, at):
        scores = (score for name, score in _SCORES.items() if is_a(name, match[0]))
        return Claim(
            next(scores, without("half", without("to", match[0], "-"), "1/2"))
        ), match.end()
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
    if not verdict or is_a("word", text[verdict.start() - 1 : verdict.start() + 1]):
        return None
    name = trimmed(text[at : verdict.start()])
    is_subject = is_a("any-name", name) and not has("in-no-name", name)
    return _verdict_on(name, text, verdict.start()) if is_subject else None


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
            # The figures in `Bob won 1-0` do not tell which side he played.
            end = (won or match).end()
            margin = pattern("margin").match(text, end) if subject and not reason else None
            return Claim("wins" if won else says, subject, reason), margin.end() if margin else end
    return None
