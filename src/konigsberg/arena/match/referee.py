"""Plays the games of a match, and rules on engines that misbehave."""

import random
from collections.abc import Generator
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


@dataclass(frozen=True)
class MatchGame:
    side: Player  # That of the contestant who was named first.
    outcome: Outcome
    forfeit: str | None
    record: Record


def play_match(
    one: Contestant, other: Contestant, openings: Openings, games: int, rng: random.Random
) -> Generator[MatchGame, None, None]:
    """Each opening is played twice, with the colours swapped."""
    try:
        for index in range(games):
            side = Player.CYLINDER if index % 2 else Player.CUBE
            if side is Player.CUBE:
                opening = openings.draw()
            game, seats = opening.copy(), {side: one, side.opponent: other}
            forfeit = _play_out(game, seats, rng)
            tags = {
                "First": seats[Player.CUBE].name,
                "Second": seats[Player.CYLINDER].name,
                "Date": f"{date.today():%Y.%m.%d}",
                "Round": str(index + 1),
            }
            record = Record.from_game(game, tags | ({"Forfeit": forfeit} if forfeit else {}))
            if opening.moves:
                record.plies[len(opening.moves) - 1].comment = "end of the given opening"
            assert game.outcome
            yield MatchGame(side, game.outcome, forfeit, record)
    finally:
        try:
            one.close()
        finally:
            other.close()


def _play_out(game: Game, seats: dict[Player, Contestant], rng: random.Random) -> str | None:
    """Finish the game, and return the cause if it ends in a forfeit."""
    try:
        for player in Player:
            seats[player].prepare(game.rules)
        while not game.outcome:
            player = game.position.turn
            _play_answer(game, seats[player].move(game, rng.getrandbits(32)))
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
