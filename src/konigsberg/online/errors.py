"""Refusals of online play. `status` is the HTTP status that each is sent with."""

from konigsberg.game.errors import KonigsbergError


class OnlineError(KonigsbergError):
    status = 409


class InvalidNameError(OnlineError):
    code, status = "invalid-name", 400


class InvalidClockError(OnlineError):
    code, status = "invalid-clock", 400


class FinishedStartError(OnlineError):
    code, status = "finished-start", 400


class NoSuchSeatError(OnlineError):
    code, status = "invalid-request", 422


class NoTokenError(OnlineError):
    code, status = "no-token", 401


class WrongTokenError(OnlineError):
    code, status = "wrong-token", 403


class NoSuchGameError(OnlineError):
    code, status = "no-such-game", 404


class NoSuchClubError(OnlineError):
    code, status = "no-such-club", 404


class NoSuchLinkError(OnlineError):
    code, status = "no-such-link", 403


class NotAllowedError(OnlineError):
    code, status = "not-allowed", 403


class LobbyOffError(OnlineError):
    code, status = "lobby-off", 403


class OwnInvitationError(OnlineError):
    code = "own-invitation"


class CalledOffError(OnlineError):
    code = "called-off"


class UnderWayError(OnlineError):
    code = "under-way"


class ClubError(OnlineError):
    """`details["cause"]` tells the kinds of refusal apart."""

    code = "club"


class ContendedError(OnlineError):
    code, status = "busy", 429


class SeatTakenError(OnlineError):
    code = "seat-taken"


class NotStartedError(OnlineError):
    code = "not-started"


class NotYourTurnError(OnlineError):
    code = "not-your-turn"


class OutError(OnlineError):
    code = "out"


class PickedError(OnlineError):
    code = "already-picked"


class StaleMoveError(OnlineError):
    code = "stale"


class GameTooLongError(OnlineError):
    code = "game-too-long"


class OfferError(OnlineError):
    code = "no-offer"


class TooManyGamesError(OnlineError):
    code, status = "too-many-games", 429


class TooManyLinksError(OnlineError):
    code, status = "too-many-links", 429


class TooManySocketsError(OnlineError):
    code, status = "too-many-sockets", 429


class StoreError(OnlineError):
    """The data cannot be read or written. Every error of the API is a 4xx, hence 424."""

    code, status = "storage", 424


class DatabaseAwayError(StoreError):
    code = "database-away"


class OnlineOffError(StoreError):
    code = "online-off"


class DataInUseError(StoreError):
    code = "data-in-use"


class NewerDataError(StoreError):
    code = "newer-data"


class DamagedDataError(StoreError):
    code = "damaged-data"
