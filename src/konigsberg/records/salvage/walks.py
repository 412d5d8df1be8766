"""Gathers the letters of a walk, across the arrows, words and notes between them."""

import re
from itertools import pairwise
from typing import NamedTuple

from konigsberg import Board, KonigsbergError
from konigsberg.game.text import MAX_LENGTH
from konigsberg.records.salvage.words import has, is_a, pattern, residue, without


class Boards:
    """The boards that a text may be about: the one assumed, and each one that it names."""

    def __init__(self, assumed: Board, texts: list[str]) -> None:
        boards = {assumed, Board()}
        for rows in {rows for text in texts for rows in pattern("rows").findall(text)}:
            try:
                boards.add(Board.parse(rows))
            except KonigsbergError:
                continue
        self.islands = max((board.islands for board in boards), key=len)
        self.arrows = {arrow for board in boards for arrow in board.arrows}

    def steps_in(self, letters: str) -> int:
        return sum(a + b in self.arrows for a, b in pairwise(letters))

    def is_walk(self, letters: str) -> bool:
        return 1 < len(letters) == len(set(letters)) == self.steps_in(letters) + 1

    def is_nearly_walk(self, letters: str) -> bool:
        """Whether one slip of the hand could have made it from a walk."""
        slips = sum(letter not in self.islands for letter in letters)
        return (
            len(letters) > 2 and slips <= 1 and self.steps_in(letters) >= max(1, len(letters) - 3)
        )


class Spelling(NamedTuple):
    end: int
    form: str  # `walk`; `word`, for a walk that is a word too; `odd`, for a near miss; or `letter`.
    letters: str
    breaks: tuple[int, ...] = ()


def spelling_at(text: str, start: int, end: int, boards: Boards, numbered: bool) -> Spelling | None:
    """What begins with the word in this span, unless it is plainly only a word."""
    word = text[start:end]
    if word.islower() and (match := pattern("withdrawal").match(text, start)):
        return Spelling(match.end(), "walk", match[0])
    if _is_piece(word, boards) and (spelling := _gathered(text, word, end, boards)):
        return spelling
    letters = word.upper()
    if len(word) == 1:
        is_letter = letters in boards.islands and not _is_article(text, start)
        return Spelling(end, "letter", letters) if is_letter else None
    is_walk = boards.is_walk(letters)
    if not is_walk and (is_a("verdict", word) or is_a("drawn", word) or is_a("side", word)):
        return None
    if word == letters:
        return Spelling(end, "walk" if is_walk else "odd", letters)
    if not numbered and pattern("conjunction").match(text, start):
        return None
    if not (is_walk or numbered or boards.is_nearly_walk(letters)):
        return None
    everyday, in_sentence = is_a("everyday", word), _is_in_a_sentence(text, start, end, boards)
    if is_walk and (numbered or not (everyday and in_sentence)):
        return Spelling(end, "word" if everyday or in_sentence else "walk", letters)
    return None if in_sentence or not residue(word) else Spelling(end, "odd", letters)


def _is_article(text: str, at: int) -> bool:
    """Whether the letter may be the English "a" or "I"."""
    return bool(pattern("article").match(text, at)) and not re.match(
        ". [A-Z]{2}", text[at : at + 4]
    )


def _is_piece(word: str, boards: Boards) -> bool:
    return re.fullmatch("[a-z]|[A-Z]+", word) is not None or boards.is_walk(word.upper())


def _is_in_a_sentence(text: str, start: int, end: int, boards: Boards) -> bool:
    before = pattern("english-before").search(text[max(0, start - 22) : start])
    neighbours = [each[1] for each in (before, pattern("english-after").match(text, end)) if each]
    return any(residue(word) and not boards.is_walk(word.upper()) for word in neighbours)


def _gathered(text: str, word: str, end: int, boards: Boards) -> Spelling | None:
    """The walk of several pieces that begins with this word, if one does."""
    letters, piece, linked, listing, goal = word.upper(), word, False, False, 0
    stood = 1  # Its length when an island was last named twice.
    breaks: list[int] = []
    usual: str | None = None  # The first joint, which the others are expected to be like.
    while len(letters) < MAX_LENGTH and (joint := _joint_at(text, end, letters, boards)):
        fits = joint.sign == usual or (joint.links and (len(letters) == 1 or ">" in joint.sign))
        parts_round = "+" in joint.sign and len(letters) > 1 and "+" not in (usual or "")
        if parts_round or (joint.is_article and not fits):
            break
        if joint.piece[0] == letters[-1] and (joint.links or linked):
            # As in "D to E, E to F": one step begins where the other ended.
            if len(joint.piece) == 1 and (joint.is_last or len(letters) == stood):
                break
            stood, letters = len(letters), letters + joint.piece[1:]
        else:
            listed = listing and len(joint.piece) == 1 and joint.sign.strip() in (",", "and")
            how = "join" if listed else _how_joined(piece, joint, usual)
            if not how:
                break
            breaks += [len(letters)] if how == "open" else []
            via = has("via", joint.sign)
            # In "D to F via E" the goal comes before the way there.
            if via and linked and not goal and not has("via", usual or ""):
                goal = len(letters) - 1
            elif has("link", without("via", joint.sign)):
                goal = 0
            letters, listing = letters + joint.piece, via or listed
            usual = joint.sign if usual is None else usual
        piece, end, linked = joint.piece, joint.end, linked or joint.links
    if len(letters) == len(word):
        return None
    if goal:
        letters = letters[:goal] + letters[goal + 1 :] + letters[goal]
    plausible = all(
        a + b in boards.arrows or (at in breaks and a != b and 1 < at < len(letters) - 1)
        for at, (a, b) in enumerate(pairwise(letters), 1)
    )
    form = "walk" if plausible or (linked and len(word) == 1) else "odd"
    return Spelling(end, form, letters, tuple(breaks))


class _Joint(NamedTuple):
    """What stands between two pieces of a walk, and the second piece."""

    sign: str  # Without its notes.
    noted: bool
    links: bool  # Whether it is an arrow, or a word such as "to".
    piece: str
    end: int
    is_article: bool
    is_last: bool  # Whether no arrow leads on from the piece.


def _joint_at(text: str, at: int, letters: str, boards: Boards) -> _Joint | None:
    match = pattern("joint").match(text, at)
    if not match or not _is_piece(match[2], boards):
        return None
    # A bracket that names other islands is more than a note.
    named = re.findall(r"\b[A-Z]+\b", " ".join(pattern("note").findall(match[1])), re.ASCII)
    if any(word not in letters and word[::-1] not in letters for word in named):
        return None
    sign, onward = without("note", match[1]), pattern("joint").match(text, match.end())
    return _Joint(
        sign,
        noted=sign != match[1],
        links=has("link", sign) or has("symbol", sign),
        piece=match[2].upper(),
        end=match.end(),
        is_article=_is_article(text, match.start(2)),
        is_last=not (onward and len(onward[2]) == 1 and has("link", onward[1])),
    )


def _how_joined(piece: str, joint: _Joint, usual: str | None) -> str:
    """`join`; `open`, where the board must say if a new move begins; or nothing, for a gap."""
    sign, spaced = joint.sign, " " in joint.sign
    if len(joint.piece) > 1:
        return "open" if has("link", sign) and not spaced and "," not in sign else ""
    if joint.links:
        odd_one = spaced and (len(piece) > 1 or " " not in (usual or " "))
        return "open" if (odd_one or re.search("[,.\n]", sign)) and not joint.is_last else "join"
    if has("weak-link", sign):
        return "join" if joint.is_last else "open"
    if joint.noted and joint.is_last and (len(piece) == 1 or not sign.strip()):
        return "open" if sign else "join"
    return "open" if len(piece) == 1 and usual in (None, sign) and sign != ". " else ""
