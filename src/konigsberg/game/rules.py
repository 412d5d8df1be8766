"""Rule sets: a name, then options, as in `2025-06,board=4-5-4,early-capture=yes`."""

from collections.abc import Collection
from dataclasses import dataclass, field
from enum import StrEnum

from konigsberg.game.board import STANDARD_BOARD, Board
from konigsberg.game.errors import InvalidRulesError, UnsupportedRulesError
from konigsberg.game.lineup import LINEUPS, TWO, Lineup
from konigsberg.game.text import MAX_LENGTH, NUMBER, clipped, plain_signs, quoted


class Compulsion(StrEnum):
    """When a move must build at least one bridge."""

    NEVER = "never"
    WHILE_WOOD = "while-wood"
    WHILE_EMPTY = "while-empty"


_PRESETS = {
    "2025-01": Compulsion.NEVER,
    "2025-06": Compulsion.WHILE_WOOD,
    "2023": Compulsion.WHILE_EMPTY,
}
NAMES = tuple(_PRESETS)
_TURNS = ("alternate", "together")
_OPTIONS = (
    "board",
    "wood",
    "early-capture",
    "steps",
    "through",
    "players",
    "sudden-death",
    "turns",
)


@dataclass(frozen=True, slots=True, init=False)
class Rules:
    """`wood` defaults to the board's usual supply. `steps` is the most in a walk, or None."""

    name: str
    wood: int
    early_capture: bool
    board: Board
    steps: int | None
    through: bool
    players: str
    sudden_death: bool
    together: bool
    lineup: Lineup = field(init=False, compare=False)
    compulsion: Compulsion = field(init=False, compare=False)
    compulsory_bridges: int = field(init=False, compare=False)
    """Every move must build while fewer bridges than this stand."""

    def __init__(
        self,
        name: str = NAMES[0],
        wood: int | None = None,
        early_capture: bool = False,
        board: Board | str = STANDARD_BOARD,
        steps: int | None = None,
        through: bool = True,
        players: str | int = TWO.name,
        sudden_death: bool = False,
        together: bool = False,
    ) -> None:
        if (name := str(name)) not in NAMES:
            raise _bad_name(name)
        for switch in (early_capture, through, sudden_death, together):
            if isinstance(switch, str):  # "no" would be true.
                raise TypeError(f"a switch is True or False, not {quoted(switch)}")
        board = board if isinstance(board, Board) else Board.parse(board)
        wood = board.wood if wood is None else wood
        if type(wood) is not int or not 0 <= wood <= len(board.slots):
            raise _bad_wood(str(wood), board)
        if steps is not None and (type(steps) is not int or steps < 1):
            raise _bad_steps(str(steps))
        if steps and steps >= len(board.islands) - 1:
            steps = None  # No walk could exceed it.
        lineup, compulsion = _lineup(str(players), sudden_death, together), _PRESETS[name]
        bridges = {Compulsion.WHILE_WOOD: wood, Compulsion.WHILE_EMPTY: len(board.slots)}
        given = (
            name,
            wood,
            early_capture,
            board,
            steps,
            through,
            lineup.name,
            sudden_death,
            together,
        )
        values = (*given, lineup, compulsion, bridges.get(compulsion, 0))
        for attribute, value in zip(self.__dataclass_fields__, values, strict=True):
            object.__setattr__(self, attribute, value)

    @classmethod
    def parse(cls, text: str) -> "Rules":
        if len(text) > MAX_LENGTH:
            sentence = f"a rule set has at most {MAX_LENGTH} characters"
            raise _invalid("length", sentence, limit=MAX_LENGTH)
        name, *options = (part.strip() for part in plain_signs(text).lower().split(","))
        given = _read_options(options)
        board = Board.parse(given["board"]) if "board" in given else STANDARD_BOARD
        wood, steps = given.get("wood", str(board.wood)), given.get("steps", "none")
        if not NUMBER.fullmatch(wood):
            raise _bad_wood(wood, board)
        if steps != "none" and not NUMBER.fullmatch(steps):
            raise _bad_steps(steps)
        return cls(
            name,
            int(wood),
            _read_switch(given, "early-capture", "no"),
            board,
            None if steps == "none" else int(steps),
            _read_switch(given, "through", "yes"),
            given.get("players", TWO.name),
            _read_switch(given, "sudden-death", "no"),
            _chosen("turns", given.get("turns", "alternate"), _TURNS) == "together",
        )

    @property
    def iron(self) -> int:
        return len(self.board.slots) - self.wood

    @property
    def start(self) -> str:
        """The islands where the pawns start."""
        return self.lineup.start(self.board)

    @property
    def unofficial(self) -> bool:
        """Whether it changes more than the wood and the duty to build, as the designer has not."""
        other_walks = self.board != STANDARD_BOARD or self.steps is not None or not self.through
        return other_walks or self.lineup != TWO or self.together

    @property
    def solvable(self) -> bool:
        """Whether two sides take turns, so that each position has one value."""
        return len(self.lineup.sides) == 2 and not self.together

    def require_solvable(self) -> None:
        if not self.solvable:
            cause = "together" if self.together else "three"
            when = "in simultaneous play" if self.together else "with three players"
            raise UnsupportedRulesError(f"{when} a position has no single value", cause=cause)

    def require_two_by_turns(self, what: str) -> None:
        """For a part that is built on two pawns that alternate. `what` begins the sentence."""
        if self.together or self.lineup != TWO:
            option = "turns=together" if self.together else f"players={self.players}"
            sentence = f"{what} two pawns that take turns, so {option} cannot be used"
            raise UnsupportedRulesError(sentence, cause="two-by-turns")

    def __str__(self) -> str:
        options = {
            f"board={self.board}": self.board != STANDARD_BOARD,
            f"wood={self.wood}": self.wood != self.board.wood,
            "early-capture=yes": self.early_capture,
            f"steps={self.steps}": self.steps is not None,
            "through=no": not self.through,
            f"players={self.players}": self.players != TWO.name,
            "sudden-death=yes": self.sudden_death,
            "turns=together": self.together,
        }
        return ",".join([self.name, *(option for option, unusual in options.items() if unusual)])

    def __repr__(self) -> str:
        return f"Rules.parse({str(self)!r})"


def as_rules(rules: Rules | str) -> Rules:
    return rules if isinstance(rules, Rules) else Rules.parse(str(rules))


def _read_options(options: list[str]) -> dict[str, str]:
    given: dict[str, str] = {}
    for option in options:
        key, _, value = (part.strip() for part in option.partition("="))
        if key not in _OPTIONS:
            sentence = f"unknown option {quoted(option)}: choose from {', '.join(_OPTIONS)}"
            raise _invalid("option", sentence, text=clipped(option))
        if key in given:
            raise _invalid("twice", f"the option {key} is given twice", option=key)
        given[key] = value
    return given


def _read_switch(given: dict[str, str], option: str, usual: str) -> bool:
    value = given.get(option, usual)
    if value not in ("yes", "no"):
        sentence = f"{option} is yes or no, not {quoted(value)}"
        raise _invalid("switch", sentence, option=option, text=clipped(value))
    return value == "yes"


def _chosen(option: str, value: str, choices: Collection[str]) -> str:
    if value not in choices:
        sentence = f"{option} is one of {', '.join(choices)}, not {quoted(value)}"
        raise _invalid(option, sentence, text=clipped(value))
    return value


def _lineup(players: str, sudden_death: bool, together: bool) -> Lineup:
    lineup = LINEUPS[_chosen("players", players, LINEUPS)]
    if sudden_death and not lineup.teams:
        sentence = "sudden-death needs teams, players=2v1 or 2v2: other sides have only one pawn"
        raise _invalid("sudden-death", sentence)
    if together and lineup != TWO:
        raise _invalid("together", f"turns=together is for two players, not players={players}")
    return lineup


def _bad_name(name: str) -> InvalidRulesError:
    advice = f"choose from {', '.join(NAMES)}"
    if "," in name:
        advice = "read a name with options by Rules.parse"
    elif "=" in name:
        advice += f", and put options after it, as in {quoted(f'{NAMES[0]},{name}')}"
    return _invalid("name", f"unknown rule set {quoted(name)}: {advice}", text=clipped(name))


def _bad_wood(text: str, board: Board) -> InvalidRulesError:
    sentence = f"wood is a whole number from 0 to {len(board.slots)}, not {quoted(text)}"
    return _invalid("wood", sentence, text=clipped(text), limit=len(board.slots))


def _bad_steps(text: str) -> InvalidRulesError:
    sentence = f"steps is a whole number from 1 up, not {quoted(text)}"
    return _invalid("steps", sentence, text=clipped(text))


def _invalid(cause: str, sentence: str, **details: object) -> InvalidRulesError:
    return InvalidRulesError(sentence, cause=cause, **details)


DEFAULT_RULES = Rules()
