"""Reads each line phrase by phrase: who speaks, what is claimed, and how sure each walk is."""

from collections import Counter

from konigsberg.records.salvage.claims import claims_in
from konigsberg.records.salvage.fields import is_column_headings, key_of, option_in, rules_in
from konigsberg.records.salvage.items import Item, Odds
from konigsberg.records.salvage.lines import KEPT, Line
from konigsberg.records.salvage.odds import Setting, odds_of
from konigsberg.records.salvage.pieces import Piece, pieces_of
from konigsberg.records.salvage.speakers import heads_messages, is_label, speaker_line
from konigsberg.records.salvage.walks import Boards
from konigsberg.records.salvage.words import (
    has,
    is_a,
    is_name,
    number_in,
    pattern,
    residue,
    trimmed,
    without,
)

_IN_PHRASE = ("walk", "mark", "rules", "option", "position")


def items_of(lines: list[Line], boards: Boards) -> list[Item]:
    reader = _PhraseReader()
    pieces = [pieces_of(line, boards) for line in lines]
    stamped = any(map(heads_messages, lines, pieces))
    counts = Counter(line.text.strip() for line in lines if len(line.text) < 20)
    for line, found in zip(lines, pieces, strict=True):
        reader.read(line, found, speaker_line(line, found, stamped, counts[line.text.strip()] > 1))
    return reader.items


class _PhraseReader:
    def __init__(self) -> None:
        self.items: list[Item] = []
        self._line = Line(0, "", [])
        self._setting = Setting()
        self._names: set[str] = set()  # Of all who have spoken or been named so far.
        self._author = ""  # Named on a line of their own, above their message.
        self._speaker = ""
        self._number: int | None = None
        self._gap = self._cited = self._opens = False

    def read(self, line: Line, pieces: list[Piece], author: str) -> None:
        self._cited = has("cites", self._line.text[:200]) or has("cites", line.text[:200])
        self._line, self._gap, first = line, self._gap or line.gap, len(self.items)
        if author:
            self._introduce(author, 0, len(line.text))
            self._author = author if not line.quote else self._author
        elif not is_column_headings(line.text):
            self._speaker = self._author
            self._setting = Setting(named=self._setting.named, supposing=has("aside-label", self._author))
            self._read_pieces(pieces)
            walks = [item for item in self.items[first:] if item.kind == "walk"]
            self._author = "" if walks and not line.quote else self._author
            # One who gives several moves at once is telling the game, and not playing it.
            sure = Counter(item.speaker for item in walks if item.odds >= Odds.LIKELY and item.name == "walk")
            for item in walks:
                if sure[item.speaker] > 1 and not is_a("field", item.speaker):
                    item.speaker = ""

    def _add(self, kind: str, start: int, end: int, name: str = "", text: str | None = None) -> Item:
        line = self._line
        text = line.text[start:end] if text is None else text
        item = Item(kind, text, line.number + line.text.count("\n", 0, min(start, 400)), name)
        item.source, item.start, item.end, item.speaker = line.text, start, end, self._speaker
        return self._place(item)

    def _place(self, item: Item) -> Item:
        item.quote, item.gap, self._gap = self._line.quote, self._gap, False
        self.items.append(item)
        return item

    def _introduce(self, name: str, start: int, end: int) -> None:
        self._speaker = name
        if name not in self._names and not is_a("field", name):
            self._add("remark", start, end, "skipped", name)
        self._names.add(name)

    def _read_pieces(self, pieces: list[Piece]) -> None:
        text, kept = self._line.text, iter(self._line.kept)
        start, asides = 0, 0
        phrase: list[Piece] = []
        for index, piece in enumerate([*pieces, Piece("stop", len(text), len(text))]):
            asks = piece.kind == "mark" and not _follows_walk(phrase, piece, text)
            if piece.kind in _IN_PHRASE and not (asks and self.items[-1:] and not _is_glyph(piece, text)):
                phrase.append(piece)
                continue
            label = self._label_start(phrase, start, pieces, index)
            self._setting.aside = asides > 0
            inside = [each for each in phrase if label is None or each.start < label]
            self._read_phrase(inside, start, piece.start if label is None else label, piece)
            if label is not None and (name := trimmed(text[label : piece.start])):
                self._setting.supposing |= has("aside-label", name)
                self._introduce(name, label, piece.start)
            for _ in range(text.count(KEPT, start, piece.end)):
                self._place(next(kept))
            if piece.kind == "open" and (asides or _opens_aside(pieces, index, text)):
                asides += 1
            elif piece.kind == "close" and asides:
                asides -= 1
            else:
                self._read_piece(piece, text[phrase[-1].end if phrase else start : piece.start])
            phrase, start = [], piece.end

    def _label_start(self, phrase: list[Piece], start: int, pieces: list[Piece], index: int) -> int | None:
        """Where a speaker's name begins, if the phrase ends in one."""
        text = self._line.text
        if index == len(pieces) or any(each.kind not in ("walk", "mark") for each in phrase):
            return None
        opening = not self._setting.walks and self._number is None
        if is_label(text, start, phrase, pieces, index, opening, self._names):
            return start
        if pieces[index].kind != "colon" or not phrase:
            return None
        last = phrase[-1]
        if residue(text[last.end : pieces[index].start]) and text[last.end] == " ":
            return last.end
        return last.start if last.spelling and last.spelling.form == "odd" else None

    def _read_piece(self, piece: Piece, before: str) -> None:
        text = self._line.text[piece.start : piece.end]
        if piece.kind == "number":
            self._number, self._opens = number_in(text), number_in(text) == 1 and ".." not in text
            self._add("number", piece.start, piece.end)
        elif piece.kind == "side":
            self._speaker = key_of(text)
            if piece.value:
                self._names.add(piece.value)
                self._add("field", piece.start, piece.value_end, piece.name, piece.value)
        elif piece.kind == "field":
            value = rules_in(piece.value) if piece.name == "Rules" else piece.value
            item = self._add("field", piece.start, piece.end, piece.name, value)
            if piece.name == "Position" and has("later-position", before):
                item.kind, item.name = "remark", ""
            self._speaker = ""
        elif piece.kind in ("heading", "open") or (piece.kind == "close" and not residue(before)):
            self._add(piece.kind, piece.start, piece.end)
        elif piece.kind == "star":
            self._add("result", piece.start, piece.end)
        elif piece.kind == "close":
            self._add("close", piece.start, piece.end).odds = Odds.DOUBTFUL
        elif piece.kind in ("stop", "mark"):
            self._setting.end_sentence()

    def _read_phrase(self, phrase: list[Piece], start: int, end: int, closer: Piece) -> None:
        text, setting = self._line.text, self._setting
        whole = text[start:end]
        if not phrase and not without("spacing", whole):
            return
        if len(whole) < 60 and self._read_players(whole, start, end, phrase):
            return
        if len(phrase) == 1 and self._is_named(phrase[0], start) and claims_in(whole):
            phrase = []
        phrase = _with_letters_gathered(phrase, text, start, end)
        walks = [piece for piece in phrase if piece.kind == "walk"]
        edges = [start, *(at for piece in phrase for at in (piece.start, piece.end)), end]
        spans = list(zip(edges[::2], edges[1::2], strict=True))
        claimed = [
            self._claim_start(a, b, closer) if b == end or is_a("score", text[a:b].strip()) else None
            for a, b in spans
        ]
        words = [text[a : b if at is None else at] for (a, b), at in zip(spans, claimed, strict=True)]
        wordy = any(map(residue, words))
        hedged = wordy and any(has("hedge", each) for each in words)
        if has("corrects", whole) or (self._speaker and has("may-correct", whole)):
            self._add("correction", start, end).odds = Odds.SURE if has("corrects", whole) else Odds.LIKELY
        for index, (a, b) in enumerate(spans):
            if without("spacing", words[index]) and (wordy or not (phrase or claimed[index] is not None)):
                self._add("remark", a, a + len(words[index]))
            setting.supposing |= wordy and has("supposes", words[index])
            if (at := claimed[index]) is not None:
                asked = b == end and closer.kind == "mark" and "?" in text[closer.start : closer.end]
                item = self._add("result", at, b)
                if setting.supposing or setting.mentioned:
                    item.kind = "remark"
                item.odds = Odds.DOUBTFUL if asked else Odds.SURE
            if index == len(phrase):
                break
            piece = phrase[index]
            if piece.kind == "walk":
                self._read_walk(piece, words[index], words[index + 1], hedged, piece is walks[-1])
            elif piece.kind == "mark":
                self._add("mark", piece.start, piece.end)
            else:
                self._read_setting(piece, words, hedged)
        setting.supposing |= closer.kind == "number" and not setting.aside and has("leads-into", whole[-40:])
        if not walks and wordy and not has("field", whole):
            self._number = None

    def _is_named(self, piece: Piece, start: int) -> bool:
        """Whether a word of islands that begins a phrase is somebody, as in `Ed resigns`."""
        text, spelling = self._line.text, piece.spelling
        if not spelling or self._number is not None or residue(text[start : piece.start], "courtesy"):
            return False
        word = text[piece.start : piece.end]
        return word in self._names or (spelling.form != "walk" and (is_a("everyday", word) or len(word) == 1) and not word.islower())

    def _claim_start(self, start: int, end: int, closer: Piece) -> int | None:
        """Where a statement of a result begins, if the span ends in one."""
        text = self._line.text[start:end]
        if not without("spacing", text) or len(text) > 200:
            return None
        following = self._line.text[closer.end : closer.end + 40].strip()
        if closer.kind == "comma" and pattern("supposes").match(following):
            return start if any(claim.reason for claim in claims_in(text)) else None
        # Chinese parts its phrases with spaces too.
        before, _, last = text.rstrip().rpartition(" ")
        apart = before.strip() and not before[-1].isascii() and not has("hedge", before)
        if apart and not is_name(before.strip()) and not claims_in(before) and claims_in(last):
            return start + len(before) if residue(before) else start
        return start if claims_in(text) else None

    def _read_players(self, text: str, start: int, end: int, phrase: list[Piece]) -> bool:
        """Take `Ann vs Bob` or `Ann goes first`."""
        if any(piece.kind != "walk" for piece in phrase):
            return False
        if match := pattern("versus").match(text) or pattern("han-versus").match(text):
            self._add("heading", start, end)
            for name, player in (("First", match[1]), ("Second", match[2])):
                self._add("player", start, end, name, player).odds = Odds.DOUBTFUL
            return True
        for name, form in (("First", "plays-first"), ("Second", "plays-second")):
            match = pattern(form).match(text)
            if match and not phrase and (is_name(match[1]) or match[1] in self._names):
                self._add("player", start, end, name, match[1])
        if is_a("side", text.strip()) and self._setting.aside and self.items:
            before = self.items[-1]
            if before.kind == "walk" and before.name == "walk":
                before.speaker = text.strip()
            elif before.kind == "remark":
                player = before.text.strip().rpartition(" ")[2]
                self._add("player", start, end, "First" if is_a("cube", text.strip()) else "Second", player)
        return False

    def _read_setting(self, piece: Piece, words: list[str], hedged: bool) -> None:
        """Rules or a position that the phrase names. It is sure where it says nothing else."""
        text = self._line.text[piece.start : piece.end]
        name = {"position": "Position", "rules": "Rules", "option": "Option"}[piece.kind]
        value = {"Position": str, "Rules": rules_in, "Option": option_in}[name](text)
        around = "".join(words)
        denied = any(has("denial", each[-20:]) for each in words[:-1])
        later = name == "Position" and has("later-position", around)
        if later or denied or (hedged and name != "Position") or self._setting.supposing:
            self._add("remark", piece.start, piece.end)
            return
        plain = not residue(around, "rules-filler") and (name != "Option" or "=" in text)
        self._add("field", piece.start, piece.end, name, value).odds = (
            Odds.LIKELY if plain else Odds.DOUBTFUL
        )

    def _read_walk(self, piece: Piece, before: str, after: str, hedged: bool, last: bool) -> None:
        assert piece.spelling
        before, after, setting = before[-200:], after[:200], self._setting
        if residue(before) and has("denial", before):
            self._add("remark", piece.start, piece.end)
            return
        item = self._add("walk", piece.start, piece.end, piece.spelling.form)
        item.letters, item.breaks = piece.spelling.letters, piece.spelling.breaks
        item.leads, item.cited = not setting.walks, self._cited
        item.follows = setting.in_run(piece.start - len(before)) and not without("blank", before)
        actor = trimmed(without("filler", before, " "))
        named = actor in self._names or is_name(actor)
        if side := pattern("side").search(before):
            item.speaker = side[0]
        elif named:
            item.speaker = actor
        if named or not residue(before):
            item.number, item.opens = self._number, self._opens and self._number is not None
        known = named and (actor in self._names or not actor.isascii())
        item.odds = odds_of(item, before, after, setting, hedged and last, named, known)
        item.supposed = setting.supposing or setting.aside or (item.odds is Odds.UNLIKELY and has("regret", before + after))
        setting.note(item, named)
        if item.name == "walk" or item.number is not None:
            self._number = None
            self._speaker = "" if is_a("field", self._speaker) and not last else self._speaker


def _follows_walk(phrase: list[Piece], mark: Piece, text: str) -> bool:
    return bool(phrase) and not text[phrase[-1].end : mark.start].strip()


def _is_glyph(mark: Piece, text: str) -> bool:
    return text[mark.start] == "$"


def _opens_aside(pieces: list[Piece], index: int, text: str) -> bool:
    """Whether the bracket holds words, such as (time trouble), and not a variation."""
    at, played = pieces[index].end, False
    for piece in pieces[index + 1 : index + 200]:
        words = text[at : piece.start]
        if residue(words) and not (played and claims_in(words)):
            return not (played and _is_never_closed(pieces, index))
        if piece.kind in ("open", "close"):
            return not played and (piece.kind == "close" or bool(without("blank", words)))
        if piece.kind not in ("walk", "number", "mark", "kept", "comma", "stop"):
            return not played
        if piece.spelling:
            played = played or piece.spelling.form == "walk" or pieces[index + 1].kind == "number"
        at = piece.end
    return not played and bool(without("blank", text[at : at + 200]))


def _is_never_closed(pieces: list[Piece], index: int) -> bool:
    return all(piece.kind != "close" for piece in pieces[index : index + 200])


def _with_letters_gathered(phrase: list[Piece], text: str, start: int, end: int) -> list[Piece]:
    """Lone letters among words, as in "from F round to B", may spell a walk between them."""
    letters = [p for p in phrase if p.spelling and p.spelling.form == "letter"]
    if len(letters) < 2 or len(letters) < len(phrase) or not (spelling := letters[0].spelling):
        return phrase
    spelling.form, spelling.letters = "scattered", "".join(text[p.start] for p in letters).upper()
    return [Piece("walk", letters[0].start, letters[-1].end, spelling)]
