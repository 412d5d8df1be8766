import random
from contextlib import closing, suppress
from itertools import combinations
from pathlib import Path
from typing import Annotated

from konigsberg import Game, KonigsbergError
from konigsberg.adapters.ugi.options import require_two_sides
from konigsberg.arena.match.contestants import (
    Contestant,
    LevelContestant,
    OutsideContestant,
    RandomContestant,
    split_command,
)
from konigsberg.arena.match.openings import Openings
from konigsberg.arena.match.referee import MatchGame, play_match
from konigsberg.arena.match.score import Score
from konigsberg.arena.match.standings import Standing, standings
from konigsberg.cli.common import (
    DEFAULT_RULES,
    LEVELS_HELP,
    START,
    JsonOption,
    MemoryOption,
    RulesOption,
    ThreadsOption,
    print_json,
    read_position,
    warn,
)
from konigsberg.cli.declare import Argument, Option, UsageError
from konigsberg.engine import DEFAULT_MEMORY_MB, RATINGS, Engine, Level
from konigsberg.files import append_to_file
from konigsberg.records import write
from konigsberg.records.format import SEAT_TAGS

_OUTSIDE_MOVETIME = 1000
_DAY_MS = 86_400_000
_WHO = f"A level ({LEVELS_HELP}), random, or a command that speaks UGI."
_NEVER_STARTED = (
    "{} never started, and forfeited every game. Run it by itself: "
    "it must answer ugi with ugiok and isready with readyok, and flush each line"
)


def command(
    one: Annotated[str, Argument(help=_WHO)],
    other: Annotated[str, Argument(help=_WHO)],
    more: Annotated[
        list[str] | None, Argument(help="More, for a round robin. Under players=3, the third.")
    ] = None,
    games: Annotated[
        int,
        Option("--games", "-n", min=1, help="For each pair. Best a multiple of the sides."),
    ] = 20,
    output: Annotated[
        Path | None, Option("--output", "-o", help="Add each game to this .kgn file.")
    ] = None,
    movetime: Annotated[
        int | None,
        Option(
            min=1,
            max=_DAY_MS,
            metavar="MS",
            help=f"Time a move. Default: {_OUTSIDE_MOVETIME} for commands, no limit for levels.",
        ),
    ] = None,
    margin: Annotated[
        int, Option(min=0, max=_DAY_MS, metavar="MS", help="How late a move may come.")
    ] = 1000,
    startup: Annotated[
        int, Option(min=1, max=_DAY_MS, metavar="MS", help="Time for ugiok and readyok.")
    ] = 30_000,
    opening_plies: Annotated[
        int, Option(min=0, max=20, help="Random moves that keep the value, to begin with.")
    ] = 2,
    position: Annotated[str, Option(help="Where every game starts.")] = START,
    rules: RulesOption = DEFAULT_RULES,
    seed: Annotated[int | None, Option(help="Fixes the openings and the levels.")] = None,
    threads: ThreadsOption = None,
    memory: MemoryOption = DEFAULT_MEMORY_MB,
    as_json: JsonOption = False,
) -> None:
    """Play a match between two levels or UGI engines, or a round robin with ratings."""
    start = read_position(position, rules)
    if outcome := Game(start).outcome:
        raise KonigsbergError(f"a match cannot start at {start}: it is over, {outcome}")
    engine, rng = Engine(threads, memory), random.Random(seed)
    openings_seed = rng.random()
    scores: dict[tuple[str, str], Score] = {}

    def contestant(text: str, name: str) -> Contestant:
        if text.strip().lower() == "random":
            return RandomContestant(name)
        with suppress(KonigsbergError):
            return LevelContestant(name, engine, Level.parse(text), movetime)
        words, milliseconds = split_command(text), movetime or _OUTSIDE_MOVETIME
        require_two_sides(start.rules)
        return OutsideContestant(name, words, milliseconds, margin, startup / 1000)

    def play(table: tuple[Contestant, ...], reported: int = 1) -> None:
        """The first `reported` get their scores, and the very first comes last."""
        # The openings have a generator of their own, so that every pair gets the same ones.
        openings = Openings(engine, start, opening_plies, random.Random(openings_seed))
        names, tallies = [each.name for each in table], [Score() for _ in table]
        scores[names[0], names[1]] = tallies[0]
        try:
            with closing(play_match(table, openings, games, rng)) as match:
                for played in match:
                    for tally, side in zip(tallies, played.sides, strict=True):
                        tally.add(played.outcome, side)
                    try:
                        if output:
                            text = f"{write(played.record)}\n"
                            append_to_file(output, text.encode(errors="replace"))
                    finally:
                        _report_game(played, as_json)
        finally:
            for at in reversed(range(reported if tallies[0].games else 0)):
                _report_score(names[at:] + names[:at], tallies[at], as_json)
        for each in table:
            if isinstance(each, OutsideContestant) and not each.has_started:
                warn(_NEVER_STARTED.format(each.name))

    texts = [one, other, *(more or ())]
    field = [
        contestant(text, f"{text} ({place})" if texts.count(text) > 1 else text)
        for place, text in enumerate(texts, 1)
    ]
    three = len(start.rules.lineup.sides) == 3
    if three and len(field) > 3:
        raise UsageError("under players=3, name three, or two of whom the second takes two seats")
    if output:
        _prepare_file(output)
    if three:
        play((field[0], field[1], field[-1]), reported=3 if more else 1)
        return
    try:
        for pair in combinations(field, 2):
            play(pair)
    finally:
        if more:
            levels = (each for each in field if isinstance(each, LevelContestant))
            anchors = {each.name: RATINGS[each.level] for each in levels}
            _report_standings(standings(scores, anchors), as_json)


def _prepare_file(path: Path) -> None:
    """Refuse, before any game is played, a file that cannot be written or would be spoilt."""
    append_to_file(path, b"")
    earlier = path.read_bytes() if path.is_file() else b""
    try:
        if "\0" in earlier.decode():
            raise UnicodeError
    except UnicodeError:
        raise KonigsbergError(f"{path} is not UTF-8 text, so no game can be added to it") from None
    if earlier and not earlier.endswith(b"\n\n"):
        append_to_file(path, b"\n" if earlier.endswith(b"\n") else b"\n\n")


def _report_game(played: MatchGame, as_json: bool) -> None:
    tags, outcome, moves = played.record.tags, played.outcome, played.record.moves
    number, names = int(tags["Round"]), {tag.lower(): tags[tag] for tag in SEAT_TAGS if tag in tags}
    if as_json:
        seats = {"game": number, **names, "moves": moves}
        ending = {"result": outcome.result, "reason": outcome.reason, "forfeit": played.forfeit}
        print_json(seats | ending)
    else:
        cause = f"forfeit: {played.forfeit}" if played.forfeit else f"{outcome}, {len(moves)} plies"
        sides = " - ".join([*names.values()][: len(played.sides)])
        print(f"{number:3}. {sides}  {outcome.result}  {cause}", flush=True)


def _report_score(names: list[str], score: Score, as_json: bool) -> None:
    if as_json:
        shares = {"score": score.share, "interval": score.interval}
        print_json({"players": names, **score.tally, **shares})
    else:
        print(f"{names[0]} against {' and '.join(names[1:])}: {score}", flush=True)


def _report_standings(table: list[Standing], as_json: bool) -> None:
    if as_json:
        rows = [
            {"player": name, "rating": rating, **score.tally, "score": score.share}
            for name, rating, score in table
        ]
        print_json({"standings": rows})
    elif table:
        print("\nRating  Player")
        for name, rating, score in table:
            print(f"{rating:6}  {name}: {score}", flush=True)
