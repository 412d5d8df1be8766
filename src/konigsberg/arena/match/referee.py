"""Plays the games of a match, and rules on engines that misbehave."""

import random
from collections.abc import Generator, Sequence
from contextlib import ExitStack
from dataclasses import dataclass
from datetime import date

from konigsberg.adapters.ugi.client import EngineFailedError, EngineTimeoutError
from konigsberg.arena.match.contestants import Contestant
from konigsberg.arena.match.openings import Openings
from konigsberg.game.board import Player
from konigsberg.game.errors import IllegalMoveError, MalformedMoveError
from konigsberg.game.game import Game
from konigsberg.game.outcome import Outcome
from konigsberg.game.text import quoted
from konigsberg.records import Record
from konigsberg.records.format import SEAT_TAGS


@dataclass(frozen=True)
class MatchGame:
    sides: tuple[Player, ...]  # Of the contestants, in the order that they were named.
    outcome: Outcome
    forfeit: str | None
    record: Record


def play_match(
    contestants: Sequence[Contestant], openings: Openings, games: int, rng: random.Random
) -> Generator[MatchGame, None, None]:
    """One contestant for each side. Each opening is played until all have sat in every seat."""
    with ExitStack() as stack:
        for contestant in contestants:
            stack.callback(contestant.close)
        for index in range(games):
            if not (shift := index % len(contestants)):
                opening = openings.draw()
            game, lineup = opening.copy(), opening.rules.lineup
            sides = lineup.sides[shift:] + lineup.sides[:shift]
            seats = dict(zip(sides, contestants, strict=True))
            forfeit = _play_out(game, seats, rng)
            tags = {SEAT_TAGS[pawn - 1]: seats[lineup.side_of(pawn)].name for pawn in lineup.pawns}
            tags |= {"Date": f"{date.today():%Y.%m.%d}", "Round": str(index + 1)}
            record = Record.from_game(game, tags | ({"Forfeit": forfeit} if forfeit else {}))
            if opening.moves:
                record.plies[len(opening.moves) - 1].comment = "end of the given opening"
            assert game.outcome
            yield MatchGame(sides, game.outcome, forfeit, record)


def _play_out(game: Game, seats: dict[Player, Contestant], rng: random.Random) -> str | None:
    """Finish the game, and return the cause if it ends in a forfeit."""
    try:
        for player in sorted(seats):
            seats[player].prepare(game.rules)
        while not game.outcome:
            answers = []
            for player in Player if game.rules.together else [game.position.turn]:
                answers.append(seats[player].move(game, player, rng.getrandbits(32)))
            _play_answer(game, "+".join(answers))
    except EngineFailedError as failure:
        seats[player].close()  # It may be stuck, so its next game gets a new process.
        if isinstance(failure, EngineTimeoutError):
            game.lose_on_time(player)
        else:
            game.resign(player)
        return f"{seats[player].name} {failure}"
    return None


def _play_answer(game: Game, answer: str) -> None:
    try:
        game.play(answer)
    except (IllegalMoveError, MalformedMoveError) as error:
        raise EngineFailedError(
            f"played the illegal move {quoted(answer)} [{error.code}]"
        ) from None
