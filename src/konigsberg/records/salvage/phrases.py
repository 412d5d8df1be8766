"""Reads each row phrase by phrase: who speaks, what is claimed, and how sure each walk is."""

from collections import Counter
from itertools import pairwise

from konigsberg.records.format import LIMITS, SEAT_TAGS
from konigsberg.records.problems import too_large
from konigsberg.records.salvage import words
from konigsberg.records.salvage.claims import claim_start, claims_in
from konigsberg.records.salvage.fields import is_column_headings, key_of, placing_in, rules_in
from konigsberg.records.salvage.items import KEPT, Item, Odds, Row
from konigsberg.records.salvage.odds import Wording
from konigsberg.records.salvage.pieces import Piece, pieces_of
from konigsberg.records.salvage.punctuation import Phrase, phrases_of
from konigsberg.records.salvage.settings import (
    drop_what_is_declined,
    is_diagram,
    setting_hinted,
    setting_odds,
)
from konigsberg.records.salvage.speakers import author_in, heads_a_message, label_start
from konigsberg.records.salvage.telling import result_hinted
from konigsberg.records.salvage.walks import Boards
from konigsberg.records.salvage.words import has, is_a, is_name, residue, trimmed, without

_SETTINGS = {"position": "Position", "placing": "Position", "rules": "Rules", "option": "Option"}


def items_of(rows: list[Row], boards: Boards) -> list[Item]:
    pieces, count = [], 0
    for row in rows:
        pieces.append(pieces_of(row, boards))
        if (count := count + len(pieces[-1]) + 1) > LIMITS["loose-items"]:
            raise too_large("loose-items", row.line)
    headed = any(map(heads_a_message, (row.text for row in rows), pieces))
    seen, reader = Counter(row.text.strip() for row in rows), _PhraseReader()
    for row, found in zip(rows, pieces, strict=True):
        reader.read(row, found, author_in(row.text, found, headed, seen[row.text.strip()] > 1))
    drop_what_is_declined(reader.items)
    return reader.items


def _has_moves(phrase: Phrase) -> bool:
    """Whether two walks stand side by side in it, as no two names do."""
    walks = [piece for piece in phrase.pieces if piece.form == "walk"]
    return any(other.start - one.end == 1 for one, other in pairwise(walks))


class _PhraseReader:
    def __init__(self) -> None:
        self.items: list[Item] = []
        self._row, self._wording = Row(), Wording()
        self._names: set[str] = set()  # Of all who have spoken or been named so far.
        self._given: set[str] = set()  # The likely moves so far.
        self._author = ""  # Named on a row of their own, above their message.
        self._speaker = ""
        self._number: int | None = None
        self._gap = self._cited = self._opens = False

    def read(self, row: Row, pieces: list[Piece], author: str) -> None:
        self._cited = has("cites", f"{self._row.text[:200]}\n{row.text[:200]}")
        self._row, self._gap, first = row, self._gap or row.gap, len(self.items)
        if author:
            self._introduce(author, 0, len(row.text))
            self._author = self._author if row.quote else author
        elif not is_column_headings(row.text):
            self._speaker = self._author
            self._wording = Wording(self._wording.named, has("aside-label", self._author))
            self._read_phrases(pieces)
            walks = [item for item in self.items[first:] if item.kind == "walk"]
            self._author = "" if walks and not row.quote else self._author
            # One who gives several moves at once is telling the game, and not playing it.
            moves = Counter(item.speaker for item in walks if item.is_move)
            for item in walks:
                if moves[item.speaker] > 1 and not words.side_named(item.speaker):
                    item.speaker = ""

    def _add(self, kind: str, start: int, end: int, name: str = "", text: str = "") -> Item:
        row = self._row
        line = row.line + row.text.count("\n", 0, min(start, 500))
        item = Item(kind, text or row.text[start:end], line, name, start=start, end=end)
        item.speaker = self._speaker
        return self._place(item)

    def _place(self, item: Item) -> Item:
        item.row, item.gap, self._gap = self._row, self._gap, False
        self.items.append(item)
        return item

    def _introduce(self, name: str, start: int, end: int) -> None:
        is_new = name not in self._names and not words.side_named(name)
        if is_new and has("side", name):
            self._speaker = ""  # It may be a title, such as `How Cube won:`.
            self._hint(result_hinted(self._row.text, start, end, False), start, end)
        self._speaker = name
        if is_new:
            self._add("remark", start, end, "skipped", name)
        self._names.add(name)

    def _read_phrases(self, pieces: list[Piece]) -> None:
        text, kept, wording = self._row.text, iter(self._row.kept), self._wording
        for phrase in phrases_of(text, pieces):
            opening, closer = not wording.latest and self._number is None, phrase.closer
            phrase.end = label_start(text, phrase, pieces, opening, self._names)
            phrase.pieces = [piece for piece in phrase.pieces if piece.start < phrase.end]
            wording.aside = phrase.aside
            if phrase.pieces or without("spacing", text[phrase.start : phrase.end]):
                self._read_phrase(phrase)
            if name := trimmed(text[phrase.end : closer.start]):
                wording.supposing |= has("aside-label", name)
                self._introduce(name, phrase.end, closer.start)
            for _ in range(text.count(KEPT, phrase.start, closer.end)):
                self._place(next(kept))
            start = phrase.pieces[-1].end if phrase.pieces else phrase.start
            self._read_closer(closer, text[start : closer.start])

    def _read_closer(self, piece: Piece, before: str) -> None:
        kind, start, end = piece.kind, piece.start, piece.end
        text = self._row.text[start:end]
        if kind == "number":
            self._number = words.number_in(text)
            self._opens = self._number == 1 and ".." not in text
            self._wording.supposing |= not self._wording.aside and has("leads-into", before[-40:])
        if kind in ("number", "heading", "open", "close", "star"):
            item = self._add("result" if kind == "star" else kind, start, end)
            item.odds = Odds.DOUBTFUL if kind == "close" and residue(before) else Odds.SURE
        elif kind == "side":
            self._speaker = key_of(text)
            if piece.value:
                self._names.add(piece.value)
                self._add("field", start, piece.value_end, piece.name, piece.value)
        elif kind == "field":
            self._speaker = ""
            self._wording.supposing &= piece.name != "Result"
            value = rules_in(piece.value) if piece.name == "Rules" else piece.value
            later = piece.name == "Position" and is_diagram(before, bool(self._given))
            other = piece.name in ("Result", "Winner", "Rules") and has("other-game", before)
            self._add("remark" if later or other else kind, start, end, piece.name, value)
        elif kind == "name":
            self._speaker = ""
        elif kind == "colon":
            self._wording.mentioned |= has("other-game", before)
        elif kind in ("stop", "mark"):
            self._wording.supposing = self._wording.mentioned = False

    def _read_phrase(self, phrase: Phrase) -> None:
        text, wording, closer = self._row.text, self._wording, phrase.closer
        whole = text[phrase.start : phrase.end]
        if len(whole) < 60 and self._read_players(whole, phrase):
            return
        if not phrase.pieces and words.pattern("contrast").match(whole):
            wording.supposing = wording.mentioned = False
        pieces = [] if self._is_somebody(phrase) and claims_in(whole) else phrase.pieces
        starts = [phrase.start, *(piece.end for piece in pieces)]
        ends = [*(piece.start for piece in pieces), phrase.end]
        following = text[closer.end : closer.end + 40] if closer.kind in ("comma", "aside") else ""
        # Between any two pieces stand words, and then perhaps the statement of a result.
        cuts = [
            start + claim_start(text[start:end], end == phrase.end, following)
            for start, end in zip(starts, ends, strict=True)
        ]
        said = [text[start:cut] for start, cut in zip(starts, cuts, strict=True)]
        wordy, around = any(map(residue, said)), "\n".join(said)[:1000]
        hedged = wordy and has("hedge", around)
        last = next((piece for piece in reversed(pieces) if piece.kind == "walk"), None)
        asked = closer.kind == "mark" and "?" in text[phrase.end : closer.end][:9]
        doubt = "may-correct" if self._speaker else "apology"
        if (sure := has("corrects", whole)) or has(doubt, whole):
            correction = self._add("correction", phrase.start, phrase.end)
            correction.odds = Odds.SURE if sure else Odds.LIKELY
        for index, (start, cut, end) in enumerate(zip(starts, cuts, ends, strict=True)):
            if (wordy or not pieces) and without("spacing", said[index]):
                self._add("remark", start, cut)
            wording.supposing |= wordy and has("supposes", said[index])
            if cut < end:
                kind = "remark" if wording.supposing or wording.mentioned else "result"
                self._add(kind, cut, end).odds = Odds.DOUBTFUL if asked else Odds.SURE
            if index < len(pieces):
                piece, before, after = pieces[index], said[index][-200:], said[index + 1][:200]
                if piece.kind == "mark":
                    self._add("mark", piece.start, piece.end)
                elif wordy and has("denial", before):
                    self._add("remark", piece.start, piece.end)
                elif piece.kind == "walk":
                    self._read_walk(piece, before, after, hedged, piece is last)
                else:
                    self._read_setting(piece, f"{before}\n{after}", asked)
        if wordy and not (last or phrase.aside):
            self._number = None
        has_words = wordy or not last or last.form != "walk"
        if has_words and not (wording.supposing or has("qualifies", following)):
            span = phrase.start, phrase.end
            named = any(piece.kind in _SETTINGS for piece in pieces)
            if not named and (not asked or has("asks-rules", whole)):
                self._hint(setting_hinted(text, *span), *span)
            if cuts == ends:
                self._hint(result_hinted(text, *span, wording.mentioned), *span, asked)

    def _hint(self, name: str, start: int, end: int, asked: bool = False) -> None:
        if name:
            self._add("hint", start, end, name).odds = Odds.DOUBTFUL if asked else Odds.SURE

    def _is_somebody(self, phrase: Phrase) -> bool:
        """Whether its one word of islands is a name, as in `Ed resigns`."""
        if len(phrase.pieces) != 1 or self._number is not None:
            return False
        piece = phrase.pieces[0]
        word = self._row.text[piece.start : piece.end]
        if residue(self._row.text[phrase.start : piece.start], "courtesy"):
            return False
        looks = piece.form == "letter" or (piece.form != "walk" and is_a("everyday", word))
        return word in self._names or (looks and word != word.lower())

    def _read_players(self, text: str, phrase: Phrase) -> bool:
        """Note who plays which side. True where that is all that the phrase is for."""
        if any(piece.kind != "walk" for piece in phrase.pieces):
            return False
        span = phrase.start, phrase.end
        match = words.pattern("versus").match(text) or words.pattern("han-versus").match(text)
        if match and not _has_moves(phrase):
            self._add("heading", *span, "versus")
            self._add("player", *span, "First", match[1]).odds = Odds.DOUBTFUL
            self._add("player", *span, "Second", match[2]).odds = Odds.DOUBTFUL
            return True
        for name, form in (("First", "plays-first"), ("Second", "plays-second")):
            match = None if phrase.pieces else words.pattern(form).match(text)
            if match and (
                is_name(match[1]) or is_a("pronoun", match[1]) or match[1] in self._names
            ):
                is_own = self._speaker and is_a("me", match[1])
                self._add("player", *span, name, self._speaker if is_own else match[1])
        side = words.side_named(text.strip())
        if side and phrase.aside and self.items:
            before = self.items[-1]
            if before.is_move:
                before.speaker = text.strip()
            elif before.kind in ("remark", "walk"):
                player = before.text.strip().rpartition(" ")[2]
                self._add("player", *span, SEAT_TAGS[side - 1], player)
        return False

    def _read_setting(self, piece: Piece, around: str, asked: bool) -> None:
        name, text = _SETTINGS[piece.kind], self._row.text[piece.start : piece.end]
        odds = setting_odds(self._row.text, piece, around, bool(self._given))
        if odds is Odds.UNLIKELY or self._wording.supposing:
            self._add("remark", piece.start, piece.end)
            if piece.kind == "position" and not (self._given or self._wording.supposing):
                self._hint(name, piece.start, piece.end)
            return
        value = placing_in(text) if piece.kind == "placing" else text
        item = self._add(
            "field", piece.start, piece.end, name, value if name == "Position" else rules_in(text)
        )
        item.odds = Odds.DOUBTFUL if asked else odds

    def _read_walk(self, piece: Piece, before: str, after: str, hedged: bool, last: bool) -> None:
        item = self._add("walk", piece.start, piece.end, piece.form)
        item.letters, item.breaks, item.cited = piece.value, piece.breaks, self._cited
        name = trimmed(without("filler", before, " "))
        known = name in self._names or (is_name(name) and not name.isascii())
        actor = "known" if known else "likely" if is_name(name) else ""
        side = words.pattern("side").search(before)
        item.speaker = side[0] if side else name if actor else item.speaker
        if actor or not residue(before):
            item.number, item.opens = self._number, self._opens and self._number is not None
        self._wording.rate(item, before, after, hedged and last, actor)
        self._wording.mentioned &= item.letters not in self._given
        if item.is_move:
            self._given.add(item.letters)
        if item.name == "walk" or item.number is not None:
            self._number = None
            self._speaker = "" if words.side_named(self._speaker) and not last else self._speaker
