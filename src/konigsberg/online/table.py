"""One online game as plain logic. A table never changes: each action returns the next one.

That lets the caller save the next table first, and keep the old one if the disk refuses.
`now` is always server time (see `clock.ServerTime`).
"""

import secrets
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum
from functools import cached_property

from konigsberg.game.board import Player
from konigsberg.game.game import Game
from konigsberg.game.move import Move
from konigsberg.game.outcome import Outcome
from konigsberg.game.position import Position, game_over
from konigsberg.online import errors
from konigsberg.online.clock import Clock
from konigsberg.online.seats import Seat

# No look-alikes and no punctuation, so that a link survives chat programs and retyping.
_ID_LETTERS = "abcdefghjkmnpqrstuvwxyz23456789"
_ID_LENGTH = 12


class Offer(StrEnum):
    DRAW = "draw"
    TAKEBACK = "takeback"
    REMATCH = "rematch"


class Status(StrEnum):
    WAITING = "waiting"
    PLAYING = "playing"
    OVER = "over"


def new_id() -> str:
    return "".join(secrets.choice(_ID_LETTERS) for _ in range(_ID_LENGTH))


@dataclass(frozen=True, eq=False)
class Table:
    id: str
    created: float  # Unix time
    game: Game
    seats: Mapping[Player, Seat]
    max_plies: int
    clock: Clock | None = None
    offers: Mapping[Offer, Player] = field(default_factory=dict)
    takebacks: int = 0
    rematch: str | None = None  # the next game's id
    version: int = 0  # rises with every change

    @classmethod
    def invite(
        cls,
        host: Seat,
        side: Player,
        start: Position,
        clock: Clock | None,
        *,
        created: float,
        max_plies: int,
    ) -> "Table":
        table = cls(new_id(), created, Game(start), {side: host}, max_plies, clock)
        if table.outcome:
            raise errors.FinishedStartError(f"a game from {start} is over at once: {table.outcome}")
        return table

    @cached_property
    def outcome(self) -> Outcome | None:
        return self.game.outcome

    @property
    def status(self) -> Status:
        if len(self.seats) < len(Player):
            return Status.WAITING
        return Status.OVER if self.outcome else Status.PLAYING

    @property
    def ply(self) -> int:
        return len(self.game.moves)

    @property
    def turn(self) -> Player:
        return self.game.position.turn

    @property
    def at_length_limit(self) -> bool:
        return self.ply >= self.max_plies

    @property
    def deadline(self) -> float | None:
        return self.clock.deadline if self.clock else None

    def side_of(self, token: str) -> Player | None:
        return next((side for side, seat in self.seats.items() if seat.opens_with(token)), None)

    def player(self, token: str) -> Player:
        if side := self.side_of(token):
            return side
        raise errors.WrongTokenError("this token belongs to neither seat of the game")

    def join(self, guest: Seat) -> "Table":
        if any(seat.token_hash == guest.token_hash for seat in self.seats.values()):
            return self
        self.require_free_seat()
        (host,) = self.seats
        return self._next(seats={**self.seats, host.opponent: guest})

    def require_free_seat(self) -> None:
        if self.status is not Status.WAITING:
            raise errors.SeatTakenError("both seats are taken")

    def check_time(self, now: float) -> "Table":
        """End the game if the player to move has no time left. Call this before any action."""
        if self.deadline is None or now < self.deadline:
            return self
        game = self.game.copy()
        game.lose_on_time(self.turn)
        return self._ended(game, now)

    def move(
        self, side: Player, ply: int, move: Move, now: float, takebacks: int | None = None
    ) -> "Table":
        """`ply` and `takebacks` say which board the player saw. A repeat changes nothing."""
        if takebacks not in (None, self.takebacks):
            raise errors.StaleMoveError(f"{move}: a move was taken back after this one was sent")
        if 0 <= ply < self.ply and (self._mover_at(ply), self.game.moves[ply]) == (side, move):
            return self
        self._require_play(move)
        if ply != self.ply:
            raise errors.StaleMoveError(
                f"{move}: it was sent for ply {ply}, and the game is at ply {self.ply}",
                ply=self.ply,
            )
        if side is not self.turn:
            raise errors.NotYourTurnError(f"{move}: it is {self.turn.label}'s turn")
        if self.at_length_limit:
            raise errors.GameTooLongError(
                f"{move}: the game is at its limit of {self.max_plies} moves; "
                "either player may now claim a draw",
                limit=self.max_plies,
            )
        game = self.game.copy()
        game.play(move)
        # A move turns down the other side's draw offer, and outdates any takeback.
        offers = {Offer.DRAW: side} if self.offers.get(Offer.DRAW) is side else {}
        clock = self.clock and self.clock.pressed(side, now)
        after = self._next(game=game, clock=clock, offers=offers)
        if after.outcome or after.at_length_limit:
            return replace(after, clock=clock and clock.stopped(now), offers={})
        return after

    def resign(self, side: Player, now: float) -> "Table":
        self._require_play()
        game = self.game.copy()
        game.resign(side)
        return self._ended(game, now)

    def offer(self, side: Player, kind: Offer, now: float) -> "Table":
        """Offering a draw or a rematch that the other side has offered accepts it."""
        if kind is Offer.REMATCH:
            if not self.outcome:
                raise errors.OfferError("a rematch can be offered once the game is over")
            if self.rematch:
                return self
        else:
            self._require_play()
        if self.offers.get(kind) is side:
            return self
        if kind is Offer.TAKEBACK:
            if self._plies_to_own_move(side) > self.ply:
                raise errors.OfferError(f"{side.label} has no move to take back")
        elif kind in self.offers or (kind is Offer.DRAW and self.at_length_limit):
            return self._grant(kind, side.opponent, now)
        return self._next(offers={**self.offers, kind: side})

    def accept(self, side: Player, kind: Offer, now: float) -> "Table":
        if self.offers.get(kind) is not side.opponent:
            raise errors.OfferError(f"{side.opponent.label} has no {kind} offer standing")
        return self._grant(kind, side.opponent, now)

    def decline(self, kind: Offer) -> "Table":
        """Turn down the other side's offer, or withdraw one's own."""
        if kind not in self.offers:
            return self
        return self._next(offers={each: by for each, by in self.offers.items() if each != kind})

    def successor(self, created: float) -> "Table":
        """The agreed rematch. Sides are swapped, and each player's token opens their new seat."""
        assert self.rematch
        seats = {side.opponent: seat for side, seat in self.seats.items()}
        clock = self.clock and Clock.set_to(self.clock.initial, self.clock.increment)
        return Table(self.rematch, created, Game(self.game.start), seats, self.max_plies, clock)

    def _grant(self, kind: Offer, asker: Player, now: float) -> "Table":
        if kind is Offer.REMATCH:
            return self._next(rematch=new_id(), offers={})
        game = self.game.copy()
        if kind is Offer.DRAW:
            game.agree_draw()
            return self._ended(game, now)
        plies = self._plies_to_own_move(asker)
        for _ in range(plies):
            game.undo()
        clock = self.clock and self.clock.rewound(plies, asker, now)
        return self._next(game=game, clock=clock, offers={}, takebacks=self.takebacks + 1)

    def _plies_to_own_move(self, side: Player) -> int:
        return 2 if side is self.turn else 1

    def _mover_at(self, ply: int) -> Player:
        first = self.game.start.turn
        return first.opponent if ply % 2 else first

    def _require_play(self, move: Move | None = None) -> None:
        if self.status is Status.WAITING:
            raise errors.NotStartedError("the game starts when a second player joins")
        if self.outcome:
            raise game_over(self.outcome, move)

    def _ended(self, game: Game, now: float) -> "Table":
        return self._next(game=game, clock=self.clock and self.clock.stopped(now), offers={})

    def _next(self, **changes: object) -> "Table":
        return replace(self, version=self.version + 1, **changes)  # type: ignore[arg-type]
