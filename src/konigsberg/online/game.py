"""One online game as plain logic. It never changes: each action returns the next version.

That lets the caller save the next version first, and keep the old one if the store refuses.
Each pawn has a seat. `now` is server time (see `clock.ServerTime`), and `today` is Unix time.
"""

import time
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import Any

from konigsberg.game.lineup import Pawn
from konigsberg.game.move import Move
from konigsberg.game.outcome import Outcome, Reason
from konigsberg.game.position import game_over
from konigsberg.online import errors
from konigsberg.online.clock import DAY, MAX_DAYS_A_MOVE, Clock
from konigsberg.online.ids import new_id
from konigsberg.online.scoresheet import Scoresheet
from konigsberg.online.seats import Seat

# With no clock running, a player need wait no longer than under the slowest clock.
_LONGEST_WAIT = MAX_DAYS_A_MOVE * DAY
_NAME_TAGS = ("First", "Second", "Third", "Fourth")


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
    seats: Mapping[Pawn, Seat]  # in the order taken, so the host's is first
    max_plies: int
    clock: Clock | None = None
    offers: Mapping[Offer, tuple[Pawn, ...]] = field(default_factory=dict)  # maker, then who agreed
    # In simultaneous play, until all are in. Only its own seat may ever be shown a pick.
    picks: Mapping[Pawn, str] = field(default_factory=dict, repr=False)
    takebacks: int = 0
    rematch: str | None = None  # the next game's id
    version: int = 0  # rises with every change
    called_off: bool = False
    public: bool = False
    club: str | None = None
    home: str | None = None  # the address at which the host made the invitation
    status: Status = field(init=False)  # Worked out once, as each move asks a dozen times.

    def __post_init__(self) -> None:
        if len(self.seats) < len(self.sheet.pawns):
            status = Status.WAITING
        else:
            status = Status.OVER if self.sheet.outcome or self.called_off else Status.PLAYING
        object.__setattr__(self, "status", status)

    @classmethod
    def new(
        cls,
        sheet: Scoresheet,
        seats: Mapping[Pawn, Seat],
        today: float,
        clock: Clock | None = None,
        **terms: Any,
    ) -> "OnlineGame":
        clock = clock and clock.reset(len(sheet.lineup.pawns))
        return cls(new_id(), today, today, playable(sheet), seats, clock=clock, **terms)

    @property
    def outcome(self) -> Outcome | None:
        return self.sheet.outcome

    @property
    def result(self) -> str:
        return self.outcome.result if self.outcome else "*"

    @property
    def ply(self) -> int:
        return len(self.sheet.moves)

    @property
    def host(self) -> Pawn:
        return next(iter(self.seats))

    @property
    def free_seats(self) -> list[Pawn]:
        return [pawn for pawn in self.sheet.pawns if pawn not in self.seats]

    @property
    def awaited(self) -> list[Pawn]:
        """Who has yet to move or pick."""
        movers = self.sheet.movers if self.status is Status.PLAYING else ()
        return [pawn for pawn in movers if pawn not in self.picks]

    @property
    def at_length_limit(self) -> bool:
        return self.ply >= self.max_plies

    @property
    def deadline(self) -> float | None:
        return self.clock.deadline if self.clock else None

    @property
    def tags(self) -> dict[str, str]:
        """What a record of the game says besides its moves."""
        tags = {_NAME_TAGS[pawn - 1]: seat.name or "?" for pawn, seat in sorted(self.seats.items())}
        tags |= {"Date": time.strftime("%Y.%m.%d", time.localtime(self.created)), "GameId": self.id}
        if clock := self.clock:
            each = f"{clock.initial:.10g}"
            tags["TimeControl"] = f"1/{each}" if clock.days else f"{each}+{clock.increment:.10g}"
        return tags | ({"CalledOff": "yes"} if self.called_off else {})

    # Seats

    def seat_of(self, owner: str) -> Pawn | None:
        return next((pawn for pawn, seat in self.seats.items() if owner in seat.owners), None)

    def player(self, owner: str) -> Pawn:
        if pawn := self.seat_of(owner):
            return pawn
        raise errors.WrongTokenError("this token belongs to no seat of the game")

    def join(self, guest: Seat, pawn: int | None = None) -> "OnlineGame":
        """Take that pawn's seat, or else the first that is free."""
        if self.seat_of(guest.token_hash):
            return self
        self.require_free_seat()
        pawn = seat_in(self.sheet, pawn) if pawn else self.free_seats[0]
        if pawn in self.seats:
            raise errors.SeatTakenError(f"{pawn.label}'s seat is taken", cause="chosen")
        return self._seated(pawn, guest)

    def leave(self, pawn: Pawn) -> "OnlineGame":
        """A guest frees their seat again, while the game still waits for others."""
        self.require_free_seat()
        return self._next(seats={each: by for each, by in self.seats.items() if each != pawn})

    def claim(self, token_hash: str, player: str) -> "OnlineGame":
        """Add the seat to a player's games. That takes the seat's own token."""
        pawn = self.player(token_hash)
        seat = self.seats[pawn]
        if seat.player == player:
            return self
        if seat.token_hash != token_hash:
            raise errors.NotAllowedError("only a seat's own token can give it to a player")
        return self._seated(pawn, replace(seat, player=player))

    def require_free_seat(self) -> None:
        if self.status is not Status.WAITING:
            raise errors.SeatTakenError("every seat is taken")

    # Play

    def check_time(self, now: float) -> "OnlineGame":
        """Take out a side that has no time left. Call this before any action."""
        if not self.clock or (deadline := self.clock.deadline) is None or now < deadline:
            return self
        late, *as_late = self.clock.first_to_fall
        if as_late:  # Neither has picked, and neither lasted longer.
            return self.closed(now)
        return self._turned(self.sheet.without(late, Reason.TIME), self.clock, now)

    def move(
        self, pawn: Pawn, ply: int, text: str, now: float, takebacks: int | None = None
    ) -> "OnlineGame":
        """`ply` and `takebacks` say which board the player saw. A repeat changes nothing."""
        sheet = self.sheet
        walk = sheet.read_walk(text)
        if takebacks not in (None, self.takebacks):
            raise errors.StaleMoveError(f"{walk}: a move was taken back after this one was sent")
        if self.picks.get(pawn) == walk if ply == self.ply else sheet.has(pawn, ply, walk):
            return self
        self._require_turn(pawn, ply, walk)
        # A move turns down a draw that its maker has not agreed to, and outdates any takeback.
        agreed = self.offers.get(Offer.DRAW, ())
        offers = {Offer.DRAW: agreed} if pawn in agreed else {}
        clock, picks = self.clock and self.clock.pressed(pawn, now), {**self.picks, pawn: walk}
        if len(sheet.movers) > 1:  # Judged alone, so that no refusal can quote the other pick.
            sheet = sheet.check_pick(pawn, walk)
        if len(picks) < len(sheet.movers):
            return self._next(sheet=sheet, clock=clock, offers=offers, picks=picks)
        move = "+".join([picks[each] for each in sheet.movers])
        return self._turned(sheet.played(move), clock, now, offers)

    def resign(self, pawn: Pawn, now: float) -> "OnlineGame":
        """For the pawn's whole side."""
        self._require_part(pawn)
        return self._turned(self.sheet.without(pawn, Reason.RESIGNATION), self.clock, now)

    def may_call_off(self, today: float) -> list[Pawn]:
        """Who can: all until everyone has moved, and those kept waiting long with no clock.

        A club's players are bound to play, so only the long wait lets them off.
        """
        if (self.clock and self.clock.running) or self.status is not Status.PLAYING:
            return []
        if not self.sheet.all_have_moved and not self.club:
            return list(self.sheet.standing)
        kept_waiting = self.sheet.standing if today - self.turn_began >= _LONGEST_WAIT else ()
        return [pawn for pawn in kept_waiting if pawn not in self.awaited]

    def call_off(self, pawn: Pawn, now: float, today: float) -> "OnlineGame":
        if not self.called_off:
            self._require_part(pawn)
            if pawn not in self.may_call_off(today):
                raise errors.UnderWayError(
                    "a game can be called off before everyone has moved, or once another player "
                    f"with no clock has not moved for {MAX_DAYS_A_MOVE} days"
                )
        return self.closed(now)

    def closed(self, now: float) -> "OnlineGame":
        """Called off with no result, if it is still being played."""
        return self._ended(now, called_off=True) if self.status is Status.PLAYING else self

    def dated(self, earlier: "OnlineGame", today: float) -> "OnlineGame":
        same_turn = self.ply == earlier.ply and self.status is earlier.status
        return self if same_turn else replace(self, turn_began=today)

    # Offers

    def yet_to_agree(self, kind: Offer) -> list[Pawn]:
        """A rematch needs every seat, and the rest everyone still in."""
        asked = self.sheet.pawns if kind is Offer.REMATCH else self.sheet.standing
        return [pawn for pawn in asked if pawn not in self.offers.get(kind, ())]

    def offer(self, pawn: Pawn, kind: Offer, now: float) -> "OnlineGame":
        """Offering a draw or a rematch that another has offered agrees to it."""
        if kind is not Offer.REMATCH:
            self._require_part(pawn)
        elif self.status is not Status.OVER:
            raise errors.OfferError("a rematch can be offered once the game is over")
        elif self.rematch:
            return self
        if kind is Offer.DRAW and self.at_length_limit:
            return self._grant(kind, pawn, now)
        agreed = self.offers.get(kind, ())
        if kind is Offer.TAKEBACK and agreed[:1] != (pawn,):
            self._require_own_turn_to_return_to(pawn)
            agreed = ()
        return self._agree(pawn, kind, agreed, now)

    def accept(self, pawn: Pawn, kind: Offer, now: float) -> "OnlineGame":
        agreed = self.offers.get(kind)
        if not agreed or agreed[0] == pawn:
            raise errors.OfferError(f"no other player has a {kind} offer standing")
        if kind is not Offer.REMATCH:
            self._require_part(pawn)
        return self._agree(pawn, kind, agreed, now)

    def decline(self, pawn: Pawn, kind: Offer) -> "OnlineGame":
        """Turn down another's offer, or withdraw one's own. Either ends it for all."""
        if kind not in self.offers:
            return self
        if kind is not Offer.REMATCH:
            self._require_part(pawn)
        return self._next(offers={each: by for each, by in self.offers.items() if each != kind})

    def successor(self, today: float) -> "OnlineGame":
        """The agreed rematch. Everyone moves on to the next seat, which their token opens."""
        sheet, pawns = self.sheet.rewound(self.ply), self.sheet.pawns
        seats = {pawn: self.seats[pawns[place - 1]] for place, pawn in enumerate(pawns)}
        game = self.new(
            sheet, seats, today, self.clock, max_plies=self.max_plies, public=self.public
        )
        assert self.rematch
        return replace(game, id=self.rematch)

    def _agree(self, pawn: Pawn, kind: Offer, agreed: tuple[Pawn, ...], now: float) -> "OnlineGame":
        if pawn in agreed:
            return self
        agreed += (pawn,)
        after = self._next(offers={**self.offers, kind: agreed})
        return after if after.yet_to_agree(kind) else self._grant(kind, agreed[0], now)

    def _grant(self, kind: Offer, asker: Pawn, now: float) -> "OnlineGame":
        if kind is Offer.REMATCH:
            return self._next(rematch=new_id(), offers={})
        if kind is Offer.DRAW:
            return self._ended(now, sheet=self.sheet.drawn())
        plies = self.sheet.last_turns[asker]
        sheet, takebacks = self.sheet.rewound(plies), self.takebacks + 1
        clock = self.clock and self.clock.rewound(plies, self._timed(sheet), now)
        return self._next(sheet=sheet, clock=clock, offers={}, picks={}, takebacks=takebacks)

    def _seated(self, pawn: Pawn, seat: Seat) -> "OnlineGame":
        if seat.player and self.seat_of(seat.player) not in (None, pawn):
            raise errors.OwnInvitationError("this player already holds another seat")
        return self._next(seats={**self.seats, pawn: seat})

    def _turned(
        self,
        sheet: Scoresheet,
        clock: Clock | None,
        now: float,
        offers: Mapping[Offer, tuple[Pawn, ...]] | None = None,
    ) -> "OnlineGame":
        """On to the next turn, or to the end. No offer outlasts the leaving of a pawn."""
        if len(sheet.moves) == self.ply:
            return self._ended(now, sheet=sheet)
        if not (offers and self._goes_on(sheet) and sheet.standing == self.sheet.standing):
            offers = {}
        clock = clock and clock.next_turn(self._timed(sheet), now)
        return self._next(sheet=sheet, clock=clock, offers=offers, picks={})

    def _timed(self, sheet: Scoresheet) -> tuple[Pawn, ...]:
        """A guest may join hours after the invitation, so no clock runs until all have moved."""
        return sheet.movers if self._goes_on(sheet) and sheet.all_have_moved else ()

    def _goes_on(self, sheet: Scoresheet) -> bool:
        return not sheet.outcome and len(sheet.moves) < self.max_plies

    def _ended(self, now: float, **changes: Any) -> "OnlineGame":
        clock = self.clock and self.clock.stopped(now)
        return self._next(clock=clock, offers={}, picks={}, **changes)

    def _next(self, **changes: Any) -> "OnlineGame":
        return replace(self, version=self.version + 1, **changes)

    def _require_part(self, pawn: Pawn, walk: Move | None = None) -> None:
        """The game is being played, and the pawn is still in it."""
        if self.status is Status.WAITING:
            raise errors.NotStartedError("the game starts when every seat is taken")
        if self.called_off:
            raise errors.CalledOffError("the game was called off")
        if self.outcome:
            raise game_over(self.outcome, walk)
        if pawn not in self.sheet.standing:
            raise errors.OutError(f"{pawn.label} has left the board, and the others play on")

    def _require_turn(self, pawn: Pawn, ply: int, walk: Move) -> None:
        self._require_part(pawn, walk)
        if ply != self.ply:
            raise errors.StaleMoveError(
                f"{walk}: it was sent for ply {ply}, and the game is at ply {self.ply}",
                ply=self.ply,
            )
        if pawn in self.picks:
            raise errors.PickedError(f"{walk}: {pawn.label} has picked another walk this round")
        if pawn not in self.sheet.movers:
            raise errors.NotYourTurnError(f"{walk}: it is {self.sheet.movers[0].label}'s turn")
        if self.at_length_limit:
            raise errors.GameTooLongError(
                f"{walk}: the game is at its limit of {self.max_plies} moves; "
                "any player may now claim a draw",
                limit=self.max_plies,
            )

    def _require_own_turn_to_return_to(self, pawn: Pawn) -> None:
        if pawn not in self.sheet.last_turns:
            raise errors.OfferError(f"{pawn.label} has no move to take back")
        if not self.sheet.last_turns[pawn]:
            sentence = "a pawn has left the board since that move, and no takeback brings one back"
            raise errors.OfferError(sentence, cause="pawn-left")


def playable(sheet: Scoresheet) -> Scoresheet:
    if sheet.outcome:
        raise errors.FinishedStartError(
            f"a game from {sheet.start} is over at once: {sheet.outcome}"
        )
    return sheet


def seat_in(sheet: Scoresheet, number: int) -> Pawn:
    if number not in sheet.pawns:
        seats = ", ".join(f"{pawn:d}" for pawn in sheet.pawns)
        sentence = f"this game has no seat {number}: choose from {seats}"
        raise errors.NoSuchSeatError(sentence, field="side")
    return Pawn(number)
