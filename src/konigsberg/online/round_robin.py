"""A club's round robin as plain logic. Like a game, it never changes but has a next version."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from konigsberg.game.errors import UnsupportedRulesError
from konigsberg.online.clock import Clock
from konigsberg.online.errors import ClubError, NotAllowedError
from konigsberg.online.game import OnlineGame, Status
from konigsberg.online.scoresheet import Scoresheet
from konigsberg.online.seats import Seat, clean_name, new_token

_POINTS = {"1-0": (1.0, 0.0), "0-1": (0.0, 1.0), "1/2-1/2": (0.5, 0.5)}


class Member(NamedTuple):
    name: str
    player: str


class Pairing(NamedTuple):
    """`first` and `second` are places in the list of members."""

    round: int
    first: int
    second: int
    game: str


@dataclass(slots=True)
class Standing:
    member: int
    rank: int = 1
    wins: int = 0
    draws: int = 0
    losses: int = 0
    points: float = 0
    tiebreak: float = 0  # Sonneborn-Berger: each opponent's points, times the score against them


@dataclass(frozen=True, slots=True)
class RoundRobin:
    id: str
    created: float
    title: str
    organiser: str
    sheet: Scoresheet
    clock: Clock | None
    twice: bool = False  # each pair plays once with each side
    members: tuple[Member, ...] = ()
    pairings: tuple[Pairing, ...] = ()
    closed: bool = False
    version: int = 0

    def __post_init__(self) -> None:
        if len(self.sheet.lineup.pawns) > 2:
            sentence = "a round robin pairs its players, so its games are for two"
            raise UnsupportedRulesError(sentence, cause="round-robin")

    @property
    def owners(self) -> set[str]:
        return {self.organiser, *(member.player for member in self.members)}

    def place_of(self, player: str | None) -> int | None:
        return next((n for n, member in enumerate(self.members) if member.player == player), None)

    def status(self, games: Iterable[Status]) -> Status:
        if not self.pairings and not self.closed:
            return Status.WAITING
        return Status.PLAYING if Status.PLAYING in games else Status.OVER

    def join(self, player: str, name: str, most: int) -> "RoundRobin":
        if self.place_of(player) is not None:
            return self
        self._require_waiting()
        if not (name := clean_name(name)):
            raise ClubError("a player in a round robin needs a name", cause="no-name")
        if any(member.name.casefold() == name.casefold() for member in self.members):
            raise ClubError("another player here has that name", cause="name-taken")
        if len(self.members) >= most:
            raise ClubError(f"a round robin has at most {most} players", cause="full", limit=most)
        return self._next(members=(*self.members, Member(name, player)))

    def remove(self, asker: str, name: str) -> "RoundRobin":
        """A player may leave, and the organiser may remove anyone, until the start."""
        self._require_waiting()
        if Member(name, asker) not in self.members:
            self._require_organiser(asker)
        return self._next(members=tuple(each for each in self.members if each.name != name))

    def start(
        self, asker: str, today: float, max_plies: int
    ) -> tuple["RoundRobin", list[OnlineGame]]:
        """Make every game at once, so that a slow pair holds nobody else up."""
        self._require_organiser(asker)
        if self.pairings:
            return self, []
        self._require_waiting()
        if len(self.members) < 2:
            raise ClubError("a round robin needs two players or more", cause="too-few")
        games, pairings = [], []
        for number, *pair in schedule(len(self.members), self.twice):
            # Nobody is given these seats' tokens: the players' keys open them.
            members = (self.members[place] for place in pair)
            seats = [Seat.taken_by(name, new_token(), player) for name, player in members]
            seated = dict(zip(self.sheet.pawns, seats, strict=True))
            game = OnlineGame.new(
                self.sheet, seated, today, self.clock, max_plies=max_plies, club=self.id
            )
            games.append(game)
            pairings.append(Pairing(number, pair[0], pair[1], game.id))
        return self._next(pairings=tuple(pairings)), games

    def close(self, asker: str) -> "RoundRobin":
        self._require_organiser(asker)
        return self if self.closed else self._next(closed=True)

    def standings(self, results: Mapping[str, str]) -> list[Standing]:
        """The best first. A game with no result scores nothing for either player."""
        rows = [Standing(place) for place in range(len(self.members))]
        scores = []
        for _, first, second, game in self.pairings:
            if points := _POINTS.get(results.get(game, "*")):
                scores += [(rows[first], rows[second], points[0])]
                scores += [(rows[second], rows[first], points[1])]
        for row, _, score in scores:
            row.points += score
            row.wins += score == 1
            row.draws += 0 < score < 1
            row.losses += score == 0
        for row, opponent, score in scores:
            row.tiebreak += score * opponent.points
        for row in rows:
            row.rank += sum((o.points, o.tiebreak) > (row.points, row.tiebreak) for o in rows)
        return sorted(rows, key=lambda row: row.rank)

    def _require_waiting(self) -> None:
        if self.pairings or self.closed:
            raise ClubError("this round robin's list of players is closed", cause="started")

    def _require_organiser(self, asker: str) -> None:
        if asker != self.organiser:
            raise NotAllowedError("only the organiser can do that")

    def _next(self, **changes: Any) -> "RoundRobin":
        return replace(self, version=self.version + 1, **changes)


def schedule(players: int, twice: bool = False) -> Iterator[tuple[int, int, int]]:
    """Each game's round, first player and second player.

    The players stand in a ring of odd size, and in each round pair off on either side of one of
    them. That one rests, or meets the player who did not fit in the ring. Everyone moves first as
    often as second, to within one game.
    """
    ring = players - 1 + players % 2
    for number in range(ring * (2 if twice else 1)):
        centre = number % ring
        pairs = [((centre + n) % ring, (centre - n) % ring) for n in range(1, ring // 2 + 1)]
        pairs = [pair if n % 2 else pair[::-1] for n, pair in enumerate(pairs)]
        if players > ring:
            pairs.append((centre, ring) if centre % 2 else (ring, centre))
        for first, second in pairs:
            yield (number + 1, first, second) if number < ring else (number + 1, second, first)
