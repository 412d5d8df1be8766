"""All that a program needs to know of a game, so that it need hold no rules of its own."""

from pydantic import BaseModel, Field

from konigsberg import Game, Player, Reason


class Supply(BaseModel):
    wood: int
    iron: int


class State(BaseModel):
    position: str
    legal: list[str] = Field(description="Empty once the game is over. At most 30,000.")
    result: str = Field(description="`1-0`, `0-1`, `1/2-1/2` or `*`.")
    reason: Reason | None
    winner: Player | None
    turn: Player
    rules: str
    start: str
    moves: list[str]
    positions: list[str] = Field(description="From the start to the present position.")
    supply: Supply = Field(description="The rule set's bridges, laid or not.")
    must_build: bool
    after: dict[str, str] = Field(description="The position after each legal move.")
    captures: list[str] = Field(description="The legal moves that capture, shortest first.")
    risky: list[str] = Field(description="The legal moves that allow a capture.")
    reach: dict[str, str] = Field(description="Where each player can walk without building.")


def state_json(game: Game) -> str:
    return describe(game).model_dump_json()


def describe(game: Game) -> State:
    position, outcome = game.position, game.outcome
    successors = {} if outcome else dict(position.successors())
    return State(
        position=str(position),
        legal=list(successors),
        result=game.result,
        reason=outcome.reason if outcome else None,
        winner=outcome.winner if outcome else None,
        turn=position.turn,
        rules=str(game.rules),
        start=str(game.start),
        moves=list(game.moves),
        positions=[str(each) for each in game.positions],
        supply=Supply(wood=game.rules.wood, iron=game.rules.iron),
        must_build=position.must_build,
        after={move: str(after) for move, after in successors.items()},
        captures=[] if outcome else list(position.captures()),
        risky=[move for move, after in successors.items() if after.can_capture()],
        reach={f"{player:d}": "".join(sorted(position.reach(player))) for player in Player},
    )
