"""One game while it is being read: its tags, its tree of moves and what it says of its result."""

from konigsberg import KonigsbergError, Move, Outcome, Player, Position, Reason, Rules
from konigsberg.game.text import quoted
from konigsberg.records.problems import Notices, RecordError
from konigsberg.records.record import MARKS, Ply, Record, check_declared
from konigsberg.records.trail import Trail
from konigsberg.records.vocabulary import fold, reason_named, result_named

_WINNERS = {"1-0": Player.CUBE, "0-1": Player.CYLINDER, "1/2-1/2": None}


class Draft:
    def __init__(self, rules: Rules, notices: Notices) -> None:
        self.record = Record(Position(rules=rules))
        self.closed = False  # By a result after the moves.
        self._notices = notices
        self._trail: Trail | None = None
        self._tag_lines: dict[str, int | None] = {}
        self._result, self._result_line = "*", notices.line
        # The main line, then each open variation with the line of its bracket.
        self._lines: list[tuple[list[Ply], int | None]] = [(self.record.plies, None)]
        self._comments: list[str] = []  # Those that have yet to find their place.
        self._placed: dict[int, tuple[Ply | Record, list[str]]] = {}  # Joined once, at the end.
        self._number: int | None = None
        self._misnumbered = False

    @property
    def trail(self) -> Trail:
        if not self._trail:
            self.record.start = self._start()
            self._trail = Trail(self.record.start)
        return self._trail

    @property
    def depth(self) -> int:
        """How many variations are open."""
        return len(self._lines) - 1

    @property
    def in_variation(self) -> bool:
        return self.depth > 0

    @property
    def is_blank(self) -> bool:
        return not (self.record.tags or self.record.plies or self.closed)

    @property
    def under_way(self) -> bool:
        """Whether the moves have begun and another could follow."""
        if self.in_variation:
            return True
        return bool(self.record.plies) and not self.closed and not self.trail.outcome

    def add_tag(self, name: str, value: str) -> None:
        if (earlier := self.record.tags.setdefault(name, value)) != value:
            sentence = f"the tag {name} is both {quoted(earlier)} and {quoted(value)}"
            raise RecordError(sentence, "ambiguous")
        self._tag_lines[name] = self._notices.line
        if name in ("Rules", "Position"):
            self._trail = None
        elif name == "Result":
            self._claim(value)

    def add_number(self, number: int) -> None:
        self._place_comments()
        self._number = number

    def add_move(self, move: Move) -> None:
        plies = self._lines[-1][0]
        if self._number is None:
            self._place_comments()
        else:
            self._check_number(self._number, move)
        self.trail.play(move, self._notices.line)
        plies.append(Ply(move, intro=" ".join(self._comments)))
        self._comments, self._number = [], None

    def add_mark(self, text: str) -> None:
        plies = self._lines[-1][0]
        if text.startswith("$") and 1 <= int(text[1:]) <= len(MARKS):
            text = MARKS[int(text[1:]) - 1]
        if plies and text in MARKS and not plies[-1].mark:
            plies[-1].mark = text
        else:
            self.add_comment(text)

    def add_comment(self, text: str) -> None:
        if text:
            self._comments.append(text)

    def open_variation(self) -> None:
        plies = self._lines[-1][0]
        if not plies:
            raise RecordError("a variation must follow the move that it replaces")
        self._place_comments()
        self.trail.enter_variation()
        self._lines.append(([], self._notices.line))

    def close_variation(self) -> None:
        if not self.in_variation:
            raise RecordError("this ) closes no variation")
        self._place_comments()
        self.trail.leave_variation()
        variation, _ = self._lines.pop()
        if variation:
            self._lines[-1][0][-1].variations.append(variation)
        self._number = None

    def add_result(self, text: str) -> None:
        if self.in_variation:
            self.add_comment(text)
        else:
            self._claim(text)
            self.closed = True

    def finish(self) -> Record:
        if self.in_variation:
            sentence = "the variation that opens here is not closed with )"
            raise RecordError(sentence, line=self._lines[-1][1])
        self._place_comments()
        for owner, comments in self._placed.values():
            owner.comment = " ".join(comments)
        self.trail.end_line()
        if not (self.record.plies or self.closed or "Position" in self.record.tags):
            self._notices.add("no-moves", "this game has tags and no moves")
        try:
            self.record.declared = self._declared_ending()
        except RecordError as error:
            raise RecordError(error.sentence, error.code, line=self._result_line) from None
        return self.record

    def _start(self) -> Position:
        tags, name = self.record.tags, "Rules"
        try:
            given = fold(tags.get(name, "")).strip(" ?")
            rules = Rules.parse(given) if given else self.record.rules
            name = "Position"
            given = fold(tags.get(name, "")).strip()
            return Position.parse(given, rules) if given else Position(rules=rules)
        except KonigsbergError as error:
            line = self._tag_lines[name]
            raise RecordError(str(error), error.code, line=line, **error.details) from None

    def _place_comments(self) -> None:
        """Give them to the move before. At the head of a variation they wait for its first move."""
        plies = self._lines[-1][0]
        if self._comments and (plies or not self.in_variation):
            owner = plies[-1] if plies else self.record
            self._placed.setdefault(id(owner), (owner, []))[1].extend(self._comments)
            self._comments = []

    def _check_number(self, number: int, move: Move) -> None:
        trail = self.trail
        if not self.record.plies and "Position" in self.record.tags:
            trail.first_number = number
        # Some people number every move, and not every pair.
        expected = (trail.number(trail.length), trail.first_number + trail.length)
        if number not in expected and not self._misnumbered:
            self._misnumbered = True
            sentence = f"{move} is numbered {number}, but it is move {expected[0]}"
            self._notices.add("move-number", f"{sentence}: is a move missing, or one too many?")

    def _claim(self, text: str) -> None:
        result = result_named(text)
        if result is None:
            raise RecordError(f"a result is 1-0, 0-1, 1/2-1/2 or *, not {quoted(text)}", "result")
        if result != "*":
            if self._result not in ("*", result):
                raise RecordError(f"the result is both {self._result} and {result}", "result")
            self._result, self._result_line = result, self._notices.line

    def _declared_ending(self) -> Outcome | None:
        result, reason = self._result, reason_named(self.record.tags.get("Termination", ""))
        if result == "*":
            self._result_line = self._tag_lines.get("Termination")
        if outcome := self.trail.outcome:
            if result in ("*", outcome.result) and reason in (None, outcome.reason):
                return None
            claim = reason if result in ("*", outcome.result) else result
            sentence = f"the record says {claim}, but the moves give {outcome.result}: {outcome}"
            raise RecordError(sentence, "result")
        if reason in (Reason.CAPTURE, Reason.TRAPPED, Reason.DEAD, Reason.REPETITION):
            sentence = f"the record says {reason}, but after its last move the game goes on"
            raise RecordError(sentence, "result")
        if reason is Reason.AGREEMENT and result == "*":
            return Outcome(reason)
        if result == "*":
            if reason:
                raise RecordError(f"the record says {reason}, but not who won", "result")
            return None
        winner = _WINNERS[result]
        outcome = Outcome(reason or (Reason.RESIGNATION if winner else Reason.AGREEMENT), winner)
        check_declared(outcome)
        if not reason:
            sentence = f"the moves do not end the game, so {result} is read as: {outcome}"
            self._notices.add("ending-assumed", sentence)
        return outcome
