"""All that a program needs to know of a game, so that it need hold no rules of its own."""

from pydantic import BaseModel, Field

from konigsberg import Game, Pawn, Reason
from konigsberg.game.listing import moves_and_picks


class Supply(BaseModel):
    wood: int
    iron: int


class State(BaseModel):
    position: str
    legal: list[str] | None = Field(
        description="Empty once the game is over. At most 30,000; null if `picks` has more pairs."
    )
    result: str = Field(description="`1-0`, `0-1`, `1/2-1/2`, `*`, or three scores: `0-1-0`.")
    reason: Reason | None
    winner: Pawn | None = Field(description="A side, by its first pawn.")
    turn: Pawn = Field(description="The side to move, likewise.")
    mover: Pawn
    rules: str
    start: str
    moves: list[str]
    positions: list[str] = Field(description="From the start to the present position.")
    supply: Supply = Field(description="The rule set's bridges, laid or not.")
    must_build: bool
    after: dict[str, str] = Field(description="The position after each legal move.")
    captures: list[str] = Field(description="The legal moves that capture, shortest first.")
    risky: list[str] = Field(description="The legal moves that allow a capture.")
    reach: dict[str, str] = Field(description="Where each pawn can walk without building.")
    bars: list[str] = Field(description="What clashes have barred, in simultaneous play.")
    picks: dict[str, list[str]] = Field(
        description="Each side's, in simultaneous play. `after` and `risky` are then empty."
    )


def state_json(game: Game) -> str:
    return describe(game).model_dump_json()


def describe(game: Game) -> State:
    position, outcome = game.position, game.outcome
    legal, picks = ([], {}) if outcome else moves_and_picks(position)
    successors = {move: position.after(move) for move in legal} if legal and not picks else {}
    return State(
        position=str(position),
        legal=None if legal is None else list(legal),
        result=game.result,
        reason=outcome.reason if outcome else None,
        winner=Pawn(outcome.winner) if outcome and outcome.winner else None,
        turn=Pawn(position.turn),
        mover=position.mover,
        rules=str(game.rules),
        start=str(game.start),
        moves=list(game.moves),
        positions=[str(each) for each in game.positions],
        supply=Supply(wood=game.rules.wood, iron=game.rules.iron),
        must_build=position.must_build,
        after={move: str(after) for move, after in successors.items()},
        captures=[] if outcome else list(position.captures()),
        risky=[move for move, after in successors.items() if after.can_capture()],
        reach={
            f"{pawn:d}": "".join(sorted(position.reach(pawn))) for pawn in game.rules.lineup.pawns
        },
        bars=list(position.bars),
        picks={side: list(moves) for side, moves in picks.items()},
    )
