"""Gathers the letters of a walk, across the arrows, words and notes between them."""

import re
from dataclasses import dataclass
from itertools import pairwise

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
        return len(letters) > 2 and slips <= 1 and self.steps_in(letters) >= max(1, len(letters) - 3)


@dataclass(slots=True)
class Spelling:
    """`form` is `walk`; `word`, for a walk that is an everyday word too; `odd`, or `letter`."""

    form: str
    letters: str
    breaks: tuple[int, ...]
    end: int


def spelling_at(text: str, start: int, end: int, boards: Boards, numbered: bool) -> Spelling | None:
    """What begins with the word in this span, unless it is plainly only a word."""
    word = text[start:end]
    if _is_piece(word, boards):
        spelling = _gathered(text, word, end, boards)
        if spelling:
            return spelling
    letters = word.upper()
    if len(word) == 1:
        is_letter = letters in boards.islands and not pattern("article").match(text, start)
        return Spelling("letter", letters, (), end) if is_letter else None
    if word == letters:
        return Spelling("walk" if boards.is_walk(letters) else "odd", letters, (), end)
    is_walk, everyday = boards.is_walk(letters), is_a("everyday", word)
    in_sentence = _is_in_a_sentence(text, start, end, boards)
    if is_walk and not (everyday or in_sentence):
        return Spelling("walk", letters, (), end)
    if in_sentence and not (is_walk and (numbered or not everyday)):
        return None
    if is_walk:
        return Spelling("word", letters, (), end)
    slip = (numbered or boards.is_nearly_walk(letters)) and residue(word) and not has("verdict", word)
    return Spelling("odd", letters, (), end) if slip and not is_a("drawn", word) else None


def _is_piece(word: str, boards: Boards) -> bool:
    return word.isascii() and (len(word) == 1 or word.isupper() or boards.is_walk(word.upper()))


def _is_in_a_sentence(text: str, start: int, end: int, boards: Boards) -> bool:
    before = pattern("english-before").search(text[max(0, start - 22) : start])
    neighbours = [match[1] for match in (before, pattern("english-after").match(text, end)) if match]
    return any(residue(word) and not boards.is_walk(word.upper()) for word in neighbours)


def _gathered(text: str, word: str, end: int, boards: Boards) -> Spelling | None:
    """The walk of several pieces that begins with this word, if one does."""
    letters, piece = word.upper(), word
    breaks: list[int] = []
    usual: str | None = None  # The first joint, which the others are expected to be like.
    linked_any, listing, goal = False, False, 0
    while len(letters) < MAX_LENGTH and (match := pattern("joint").match(text, end)):
        notes, following = pattern("note").findall(match[1]), match[2]
        if not _is_piece(following, boards) or _names_island(notes, letters):
            break
        joint = without("note", match[1])
        linked = has("link", joint) or has("symbol", joint)
        if pattern("article").match(text, match.start(2)) and not (
            joint == usual or (linked and (usual is None and len(piece) == 1 or ">" in joint))
        ):
            break
        goes_on = pattern("joint").match(text, match.end())
        is_last = not (goes_on and len(goes_on[2]) == 1 and has("link", goes_on[1]))
        if following[0].upper() == letters[-1] and (linked or linked_any):
            # As in "D to E, E to F": one step begins where the other ended.
            if len(following) == 1 and is_last:
                break
            letters += following[1:].upper()
        else:
            how = _how_joined(piece, joint, following, usual, bool(notes), linked, is_last)
            how = ("join" if listing and len(following) == 1 and joint.strip() in (",", "and") else how)
            if not how:
                break
            if how == "open":
                breaks.append(len(letters))
            # In "D to F via E" the goal comes before the way there.
            if has("via", joint) and linked_any and not goal and not has("via", usual or ""):
                goal = len(letters) - 1
            elif has("link", without("via", joint)):
                goal = 0
            listing = has("via", joint) or (listing and not linked)
            letters += following.upper()
            usual = joint if usual is None else usual
        piece, end, linked_any = following, match.end(), linked_any or linked
    if len(letters) == len(word):
        return None
    if goal:
        letters = letters[:goal] + letters[goal + 1 :] + letters[goal]
    plausible = all(
        a + b in boards.arrows or (index in breaks and a != b and 1 < index < len(letters) - 1)
        for index, (a, b) in enumerate(pairwise(letters), 1)
    )
    spelt = linked_any and len(word) == 1
    return Spelling("walk" if plausible or spelt else "odd", letters, tuple(breaks), end)


def _names_island(notes: list[str], letters: str) -> bool:
    """Whether a bracket holds a walk or another island, and so is more than a note."""
    words = re.findall(r"\b[A-Z]+\b", " ".join(notes), re.ASCII)
    return any(word not in letters and word[::-1] not in letters for word in words)


def _how_joined(
    piece: str, joint: str, following: str, usual: str | None, noted: bool, linked: bool, last: bool
) -> str:
    """`join`; `open`, where the board must say if a new move begins; or nothing, for a gap."""
    spaced, single = " " in joint, len(following) == 1
    if not single:
        if len(piece) == 1:
            return "open" if linked and not spaced else ""
        return "open" if linked and not re.search("[ ,]", joint) and has("link", joint) else ""
    if linked:
        odd_one = spaced and usual is not None and " " not in usual
        between_moves = odd_one or re.search("[,.\n]", joint) or (len(piece) > 1 and spaced)
        return "open" if between_moves and not last else "join"
    if has("weak-link", joint):
        return "join" if last else "open"
    if noted and last and (not joint or len(piece) == 1 or not joint.strip()):
        return "join" if not joint else "open"
    return "open" if len(piece) == 1 and usual in (None, joint) and joint != ". " else ""
