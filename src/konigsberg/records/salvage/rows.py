"""Cuts text into plain rows, without their markup and with quotations marked."""

import re
from urllib.parse import parse_qsl

from konigsberg.records.format import LIMITS
from konigsberg.records.problems import too_large
from konigsberg.records.salvage.items import KEPT, Row
from konigsberg.records.salvage.lines import lines_of
from konigsberg.records.salvage.words import has, is_a, pattern, rewritten


def rows_of(text: str) -> list[Row]:
    rows: list[Row] = []
    gap = in_picture = False
    depth = level = quotes = 0
    for whole in lines_of(text):
        if len(rows) > LIMITS["loose-items"]:
            raise too_large("loose-items", whole.line)
        prefix = pattern("quote-prefix").match(whole.text)
        rest = whole.text[prefix.end() if prefix else 0 :]
        if has("drawn-slots", rest) and rows and has("drawn-row", rows[-1].text) and not in_picture:
            rows.pop()
        in_picture = has("drawn-slots", rest) or (in_picture and has("drawn-row", rest))
        if in_picture or (is_a("rule-line", rest) and rest.strip() != "*"):
            gap = gap or "|" not in rest
            continue
        earlier, level = level, len(prefix[0].replace(" ", "")) if prefix else 0
        quotes += level != earlier
        kept = iter(whole.kept)
        for part in pattern("parts").split(rest):
            change = is_a("quote-open", part) - is_a("quote-close", part)
            depth, quotes = max(0, depth + change), quotes + abs(change)
            plain, link = _with_link_spelt("" if is_a("parts", part) else rewritten(part))
            # Markup may have taken a comment with it.
            items = [next(kept) for _ in range(part.count(KEPT))][: plain.count(KEPT)]
            if not plain.strip():
                continue
            alone = not (depth or level) and (link or has("quote-line", plain))
            quotes += alone
            row = Row(whole.line, plain, items, quotes if depth or level or alone else 0, gap)
            if rows and not gap and _runs_on(rows[-1], row):
                rows[-1].text += f"\n{plain}"
                rows[-1].kept += items
            else:
                rows.append(row)
            gap = False
        if is_a("drawn-board", "\n".join(row.text[:40] for row in rows[-3:])):
            del rows[-3:]
    return rows


def _with_link_spelt(text: str) -> tuple[str, bool]:
    """A link to a game, as the fields and moves that it holds. Any other is only a word."""
    link = pattern("url").search(text)
    if not link:
        return text, False
    query = dict(parse_qsl(link[0].partition("?")[2].partition("#")[0]))
    leads = {"rules": "Rules: ", "position": "Position: ", "moves": "1. ", "result": "Result: "}
    if "moves" not in query and "position" not in query:
        return text, False
    spelt = " | ".join(lead + query[key] for key, lead in leads.items() if query.get(key))
    spelt = re.sub("[^ -~]", " ", spelt)
    return f"{text[: link.start()]} | {spelt} | {text[link.end() :]}", True


def _runs_on(before: Row, row: Row) -> bool:
    """Whether a walk or a field is broken between the two. Signs down the margin are bullets."""
    if before.quote != row.quote or len(before.text) > 400:
        return False
    if has("open-key", before.text):
        return not has("firm-key", row.text)
    if has("runs-from", row.text):
        bullet = row.text.lstrip().startswith("- ") and " - " not in before.text
        ends = has("ends-in-letter", before.text) or re.search("[A-Z]{2} ?$", before.text)
        return bool(ends) and not bullet and not has("runs-from", before.text)
    unfinished = has("runs-on", before.text) and not has("framed", before.text)
    return unfinished and re.match(r"\s*[A-Za-z]", row.text) is not None
