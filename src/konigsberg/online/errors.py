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


class NoTokenError(OnlineError):
    code, status = "no-token", 401


class WrongTokenError(OnlineError):
    code, status = "wrong-token", 403


class NoSuchGameError(OnlineError):
    code, status = "no-such-game", 404


class SeatTakenError(OnlineError):
    code = "seat-taken"


class NotStartedError(OnlineError):
    code = "not-started"


class NotYourTurnError(OnlineError):
    code = "not-your-turn"


class StaleMoveError(OnlineError):
    code = "stale"


class GameTooLongError(OnlineError):
    code = "game-too-long"


class OfferError(OnlineError):
    code = "no-offer"


class TooManyGamesError(OnlineError):
    code, status = "too-many-games", 429


class TooManySocketsError(OnlineError):
    code, status = "too-many-sockets", 429


class StoreError(OnlineError):
    """The data cannot be read or written. Every error of the API is a 4xx, hence 424."""

    code, status = "storage", 424


class OnlineOffError(StoreError):
    code = "online-off"


class DataInUseError(StoreError):
    code = "data-in-use"


class NewerDataError(StoreError):
    code = "newer-data"


class DamagedDataError(StoreError):
    code = "damaged-data"
