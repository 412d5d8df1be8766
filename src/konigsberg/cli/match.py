import random
from contextlib import closing, suppress
from itertools import combinations
from pathlib import Path
from typing import Annotated

from konigsberg import Game, KonigsbergError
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
)
from konigsberg.cli.declare import Argument, Option
from konigsberg.engine import DEFAULT_MEMORY_MB, RATINGS, Engine, Level
from konigsberg.files import append_to_file
from konigsberg.records import write

_OUTSIDE_MOVETIME = 1000
_DAY_MS = 86_400_000
_WHO = f"A level ({LEVELS_HELP}), random, or a command that speaks UGI."


def command(
    one: Annotated[str, Argument(help=_WHO)],
    other: Annotated[str, Argument(help=_WHO)],
    more: Annotated[list[str] | None, Argument(help="More of them, for a round robin.")] = None,
    games: Annotated[int, Option("--games", "-n", min=1, help="For each pair. Best even.")] = 20,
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
        milliseconds = movetime or _OUTSIDE_MOVETIME
        return OutsideContestant(name, split_command(text), milliseconds, margin, startup / 1000)

    def play(pair: tuple[Contestant, Contestant]) -> None:
        # The openings have a generator of their own, so that every pair gets the same ones.
        openings = Openings(engine, start, opening_plies, random.Random(openings_seed))
        score = scores[pair[0].name, pair[1].name] = Score()
        try:
            with closing(play_match(*pair, openings, games, rng)) as match:
                for played in match:
                    score.add(played.outcome, played.side)
                    try:
                        if output:
                            text = f"{write(played.record)}\n"
                            append_to_file(output, text.encode(errors="replace"))
                    finally:
                        _report_game(played, as_json)
        finally:
            if score.games:
                _report_score((pair[0].name, pair[1].name), score, as_json)

    texts = [one, other, *(more or ())]
    field = [
        contestant(text, f"{text} ({place})" if texts.count(text) > 1 else text)
        for place, text in enumerate(texts, 1)
    ]
    if output:
        _prepare_file(output)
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
    number, first, second = int(tags["Round"]), tags["First"], tags["Second"]
    if as_json:
        seats = {"game": number, "first": first, "second": second, "moves": moves}
        ending = {"result": outcome.result, "reason": outcome.reason, "forfeit": played.forfeit}
        print_json(seats | ending)
    else:
        cause = f"forfeit: {played.forfeit}" if played.forfeit else f"{outcome}, {len(moves)} plies"
        print(f"{number:3}. {first} - {second}  {outcome.result}  {cause}", flush=True)


def _report_score(names: tuple[str, str], score: Score, as_json: bool) -> None:
    if as_json:
        tally = {"games": score.games, **vars(score)}
        print_json({"players": names, **tally, "score": score.share, "interval": score.interval})
    else:
        print(f"{names[0]} against {names[1]}: {score}", flush=True)


def _report_standings(table: list[Standing], as_json: bool) -> None:
    if as_json:
        rows = [
            {"player": name, "rating": rating, "games": score.games}
            | {**vars(score), "score": score.share}
            for name, rating, score in table
        ]
        print_json({"standings": rows})
    elif table:
        print("\nRating  Player")
        for name, rating, score in table:
            print(f"{rating:6}  {name}: {score}", flush=True)
