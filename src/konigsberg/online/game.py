"""One online game as plain logic. It never changes: each action returns the next version.

That lets the caller save the next version first, and keep the old one if the store refuses.
`now` is always server time (see `clock.ServerTime`), and `today` is Unix time.
"""

import time
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import Any

from konigsberg.game.board import Player
from konigsberg.game.move import Move
from konigsberg.game.outcome import Outcome, Reason
from konigsberg.game.position import game_over
from konigsberg.online import errors
from konigsberg.online.clock import DAY, FREE_PLIES, MAX_DAYS_A_MOVE, Clock
from konigsberg.online.ids import new_id
from konigsberg.online.scoresheet import Scoresheet
from konigsberg.online.seats import Seat

# With no clock running, a player need wait no longer than under the slowest clock.
_LONGEST_WAIT = MAX_DAYS_A_MOVE * DAY


class Offer(StrEnum):
    DRAW = "draw"
    TAKEBACK = "takeback"
    REMATCH = "rematch"


class Status(StrEnum):
    WAITING = "waiting"
    PLAYING = "playing"
    OVER = "over"


@dataclass(frozen=True, slots=True)
class OnlineGame:
    id: str
    created: float  # Unix time
    turn_began: float  # Unix time
    sheet: Scoresheet
    seats: Mapping[Player, Seat]
    max_plies: int
    clock: Clock | None = None
    offers: Mapping[Offer, Player] = field(default_factory=dict)
    takebacks: int = 0
    rematch: str | None = None  # the next game's id
    version: int = 0  # rises with every change
    called_off: bool = False
    public: bool = False
    club: str | None = None
    home: str | None = None  # the address at which the host made the invitation

    @classmethod
    def new(
        cls, sheet: Scoresheet, seats: Mapping[Player, Seat], today: float, **terms: Any
    ) -> "OnlineGame":
        return cls(new_id(), today, today, playable(sheet), seats, **terms)

    @property
    def outcome(self) -> Outcome | None:
        return self.sheet.outcome

    @property
    def result(self) -> str:
        return self.outcome.result if self.outcome else "*"

    @property
    def status(self) -> Status:
        if len(self.seats) == 1:
            return Status.WAITING
        return Status.OVER if self.outcome or self.called_off else Status.PLAYING

    @property
    def ply(self) -> int:
        return len(self.sheet.moves)

    @property
    def turn(self) -> Player:
        return self.sheet.turn

    @property
    def at_length_limit(self) -> bool:
        return self.ply >= self.max_plies

    @property
    def deadline(self) -> float | None:
        return self.clock.deadline if self.clock else None

    @property
    def tags(self) -> dict[str, str]:
        """What a record of the game says besides its moves."""
        tags = {
            "First": self.seats[Player.CUBE].name or "?",
            "Second": self.seats[Player.CYLINDER].name or "?",
            "Date": time.strftime("%Y.%m.%d", time.localtime(self.created)),
            "GameId": self.id,
        }
        if clock := self.clock:
            each = f"{clock.initial:.10g}"
            tags["TimeControl"] = f"1/{each}" if clock.days else f"{each}+{clock.increment:.10g}"
        return tags | ({"CalledOff": "yes"} if self.called_off else {})

    def side_of(self, owner: str) -> Player | None:
        return next((side for side, seat in self.seats.items() if owner in seat.owners), None)

    def player(self, owner: str) -> Player:
        if side := self.side_of(owner):
            return side
        raise errors.WrongTokenError("this token belongs to neither seat of the game")

    def join(self, guest: Seat) -> "OnlineGame":
        if self.side_of(guest.token_hash):
            return self
        self.require_free_seat()
        (host,) = self.seats
        return self._seated(host.opponent, guest)

    def claim(self, token_hash: str, player: str) -> "OnlineGame":
        """Add the seat to a player's games. That takes the seat's own token."""
        side = self.player(token_hash)
        seat = self.seats[side]
        if seat.player == player:
            return self
        if seat.token_hash != token_hash:
            raise errors.NotAllowedError("only a seat's own token can give it to a player")
        return self._seated(side, replace(seat, player=player))

    def require_free_seat(self) -> None:
        if self.status is not Status.WAITING:
            raise errors.SeatTakenError("both seats are taken")

    def check_time(self, now: float) -> "OnlineGame":
        """End the game if the player to move has no time left. Call this before any action."""
        if self.deadline is None or now < self.deadline:
            return self
        return self._ended(now, sheet=self.sheet.declared(Reason.TIME, self.turn.opponent))

    def move(
        self, side: Player, ply: int, text: str, now: float, takebacks: int | None = None
    ) -> "OnlineGame":
        """`ply` and `takebacks` say which board the player saw. A repeat changes nothing."""
        move = self.sheet.read_move(text)
        if takebacks not in (None, self.takebacks):
            raise errors.StaleMoveError(f"{move}: a move was taken back after this one was sent")
        if 0 <= ply < self.ply and (self._mover_at(ply), self.sheet.moves[ply]) == (side, move):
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
        # A move turns down the other side's draw offer, and outdates any takeback.
        offers = {Offer.DRAW: side} if self.offers.get(Offer.DRAW) is side else {}
        clock = self.clock and self.clock.pressed(side, now)
        after = self._next(sheet=self.sheet.played(move), clock=clock, offers=offers)
        if after.outcome or after.at_length_limit:
            return replace(after, clock=clock and clock.stopped(now), offers={})
        return after

    def resign(self, side: Player, now: float) -> "OnlineGame":
        self._require_play()
        return self._ended(now, sheet=self.sheet.declared(Reason.RESIGNATION, side.opponent))

    def may_call_off(self, side: Player, today: float) -> bool:
        """Before both have moved, or after a long wait that no clock will end.

        A club's players are bound to play, so only the long wait lets them off.
        """
        if self.status is not Status.PLAYING or self.deadline is not None:
            return False
        kept_waiting = side is not self.turn and today - self.turn_began >= _LONGEST_WAIT
        return kept_waiting or (self.ply < FREE_PLIES and not self.club)

    def call_off(self, side: Player, now: float, today: float) -> "OnlineGame":
        if not self.called_off:
            self._require_play()
            if not self.may_call_off(side, today):
                raise errors.UnderWayError(
                    "a game can be called off before both sides have moved, or once an opponent "
                    f"with no clock has not moved for {MAX_DAYS_A_MOVE} days"
                )
        return self.closed(now)

    def closed(self, now: float) -> "OnlineGame":
        """Called off with no result, if it is still being played."""
        return self._ended(now, called_off=True) if self.status is Status.PLAYING else self

    def offer(self, side: Player, kind: Offer, now: float) -> "OnlineGame":
        """Offering a draw or a rematch that the other side has offered accepts it."""
        if kind is Offer.REMATCH:
            if self.status is not Status.OVER:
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

    def accept(self, side: Player, kind: Offer, now: float) -> "OnlineGame":
        if self.offers.get(kind) is not side.opponent:
            raise errors.OfferError(f"{side.opponent.label} has no {kind} offer standing")
        return self._grant(kind, side.opponent, now)

    def decline(self, kind: Offer) -> "OnlineGame":
        """Turn down the other side's offer, or withdraw one's own."""
        if kind not in self.offers:
            return self
        return self._next(offers={each: by for each, by in self.offers.items() if each != kind})

    def successor(self, today: float) -> "OnlineGame":
        """The agreed rematch. Sides are swapped, and each player's token opens their new seat."""
        assert self.rematch
        seats = {side.opponent: seat for side, seat in self.seats.items()}
        sheet, clock = self.sheet.rewound(self.ply), self.clock and self.clock.reset()
        return OnlineGame(
            self.rematch, today, today, sheet, seats, self.max_plies, clock, public=self.public
        )

    def dated(self, earlier: "OnlineGame", today: float) -> "OnlineGame":
        same_turn = (self.ply, self.status) == (earlier.ply, earlier.status)
        return self if same_turn else replace(self, turn_began=today)

    def _seated(self, side: Player, seat: Seat) -> "OnlineGame":
        if seat.player and self.side_of(seat.player) is side.opponent:
            raise errors.OwnInvitationError("this player already holds the other seat")
        return self._next(seats={**self.seats, side: seat})

    def _grant(self, kind: Offer, asker: Player, now: float) -> "OnlineGame":
        if kind is Offer.REMATCH:
            return self._next(rematch=new_id(), offers={})
        if kind is Offer.DRAW:
            return self._ended(now, sheet=self.sheet.declared(Reason.AGREEMENT))
        plies = self._plies_to_own_move(asker)
        sheet = self.sheet.rewound(plies)
        clock = self.clock and self.clock.rewound(plies, asker, now)
        return self._next(sheet=sheet, clock=clock, offers={}, takebacks=self.takebacks + 1)

    def _plies_to_own_move(self, side: Player) -> int:
        return 2 if side is self.turn else 1

    def _mover_at(self, ply: int) -> Player:
        return self.turn.opponent if (self.ply - ply) % 2 else self.turn

    def _require_play(self, move: Move | None = None) -> None:
        if self.status is Status.WAITING:
            raise errors.NotStartedError("the game starts when a second player joins")
        if self.called_off:
            raise errors.CalledOffError("the game was called off")
        if self.outcome:
            raise game_over(self.outcome, move)

    def _ended(self, now: float, **changes: Any) -> "OnlineGame":
        return self._next(clock=self.clock and self.clock.stopped(now), offers={}, **changes)

    def _next(self, **changes: Any) -> "OnlineGame":
        return replace(self, version=self.version + 1, **changes)


def playable(sheet: Scoresheet) -> Scoresheet:
    if sheet.outcome:
        raise errors.FinishedStartError(
            f"a game from {sheet.start} is over at once: {sheet.outcome}"
        )
    return sheet
